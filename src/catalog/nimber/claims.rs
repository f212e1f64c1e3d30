//! What is claimed of the `nimber` snippet.

use itertools::{Itertools, iproduct};
use proptest::prelude::*;

use super::super::sizes::any_size;
use crate::oracle::Oracle;
use crate::rules::nimber::{Rectangle, Rectangles};
use crate::snippets::nimber::{inverse, power, product, sqrt};
use crate::verify::{Check, Claim, Layer, agree};

/// The snippet as it runs on a processor without carry-less multiplication.
#[allow(unused_macros)]
#[clippy::msrv = "1.56"]
mod portable {
    macro_rules! is_x86_feature_detected {
        ($feature:tt) => {
            false
        };
    }
    include!("../../../snippets/nimber.rs");
}

/// The table by the definition has this many rows and columns.
const SIDE: usize = 80;

/// The claims that need only products.
pub fn about_products(product: &'static (dyn Fn(u64, u64) -> u64 + Sync)) -> Vec<Claim> {
    vec![
        Claim::exhaustive(
            "every set of rectangles up to 4 × 3, played out in full",
            || iproduct!(1..=4, 1..=3).map(Rectangle::from).powerset(),
            move || {
                let mut oracle = Oracle::new(Rectangles);
                move |position: &Vec<Rectangle>| {
                    let xor = position.iter().fold(0, |xor, &[a, b]| xor ^ product(a, b));
                    agree("xor of the products", oracle.grundy(position)?, xor)
                }
            },
        ),
        Claim::exhaustive(
            format!("every product below {SIDE}, by the mex definition"),
            || iproduct!(0..SIDE, 0..SIDE),
            move || {
                let table = products_by_mex();
                move |&(a, b): &(usize, usize)| {
                    agree("product", table[a][b], product(a as u64, b as u64))
                }
            },
        ),
        Claim::exhaustive(
            "every pair of powers of two, by the rules for Fermat powers",
            || iproduct!(0..64, 0..64),
            move || {
                move |&(i, j): &(u32, u32)| {
                    agree("product", by_fermat_powers(i, j), product(1 << i, 1 << j))
                }
            },
        )
        .in_layer(Layer::FullRange),
    ]
}

pub fn claims() -> Vec<Claim> {
    let mut claims = about_products(&|a, b| {
        assert_eq!(product(a, b), portable::nimber::product(a, b), "the portable path differs");
        product(a, b)
    });
    let any_nimber = || prop_oneof![any_size(), any::<u64>()];
    claims.push(Claim::sampled(
        Layer::FullRange,
        "the laws of a field, with powers, inverses and square roots",
        10_000,
        move || [any_nimber(), any_nimber(), any_nimber()],
        || |&[a, b, c]: &[u64; 3]| check_laws(a, b, c),
    ));
    claims
}

fn products_by_mex() -> Vec<[u64; SIDE]> {
    let mut table = vec![[0; SIDE]; SIDE];
    for (a, b) in iproduct!(0..SIDE, 0..SIDE) {
        let mut seen = [false; 257];
        iproduct!(0..a, 0..b)
            .for_each(|(x, y)| seen[(table[x][b] ^ table[a][y] ^ table[x][y]) as usize] = true);
        table[a][b] = seen.iter().take_while(|&&seen| seen).count() as u64;
    }
    table
}

/// 2^i ⊗ 2^j: distinct Fermat powers multiply as numbers do, and F ⊗ F = F ⊕ F / 2.
fn by_fermat_powers(i: u32, j: u32) -> u64 {
    let Some(shared) = (i & j).checked_ilog2().map(|bit| 1 << bit) else { return 1 << (i + j) };
    let rest = by_fermat_powers(i - shared, j - shared);
    let times_square = |bit| by_fermat_powers(bit, shared) ^ by_fermat_powers(bit, shared - 1);
    (0..64).filter(|bit| rest >> bit & 1 == 1).fold(0, |sum, bit| sum ^ times_square(bit))
}

fn check_product(a: u64, b: u64, expected: u64) -> Check {
    agree("product", expected, product(a, b))?;
    agree("product by the portable path", expected, portable::nimber::product(a, b))
}

fn check_laws(a: u64, b: u64, c: u64) -> Check {
    check_product(a, b, product(b, a))?;
    check_product(a, b ^ c, product(a, b) ^ product(a, c))?;
    check_product(a, product(b, c), product(product(a, b), c))?;
    agree("a times its inverse", (a != 0).then_some(1), inverse(a).map(|other| product(a, other)))?;
    agree("the square of the root", a, product(sqrt(a), sqrt(a)))?;
    agree("powers 0 and 1", (1, a), (power(a, 0), power(a, 1)))?;
    let part = c.min(b);
    agree("power", product(power(a, part), power(a, b - part)), power(a, b))
}
