//! Terms from the shortest up, each with its value on every row. Terms that agree are kept once.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::ops::Range;

use itertools::{Itertools, iproduct};
use rayon::prelude::*;

use crate::guess::expr::{Expr, Int, Meaning, Op, number};

/// No term is longer.
pub const MAX_BITS: u32 = 48;
const LARGEST_CONSTANT: Int = 10;

/// With whether the order of the operands matters.
const BINARY: [(Op, bool); 12] = [
    (Op::Add, false),
    (Op::Subtract, true),
    (Op::Modulo, true),
    (Op::Divide, true),
    (Op::Multiply, false),
    (Op::Min, false),
    (Op::Max, false),
    (Op::Distance, false),
    (Op::Xor, false),
    (Op::BitAnd, false),
    (Op::BitOr, false),
    (Op::Gcd, false),
];

/// With a base, if the operator needs one.
const UNARY: [(Op, Option<Int>); 13] = [
    (Op::Square, None),
    (Op::SquareRoot, None),
    (Op::TriangleRoot, None),
    (Op::PrimeFactors, None),
    (Op::DigitSum, Some(2)),
    (Op::DigitCount, Some(2)),
    (Op::TrailingZeros, Some(2)),
    (Op::LowestPower, Some(2)),
    (Op::HighestPower, Some(2)),
    (Op::DigitSum, Some(10)),
    (Op::DigitCount, Some(10)),
    (Op::TrailingZeros, Some(10)),
    (Op::TrailingZeros, Some(3)),
];

fn is_in_any_order(op: Op) -> bool {
    BINARY.contains(&(op, false))
}

pub struct Term {
    pub expr: Expr,
    /// Its place in the search: its length, or less if it has been found useful.
    pub bits: u32,
    pub column: Box<[i32]>,
    /// Letters are compared, and never added.
    pub is_text: bool,
    pub is_constant: bool,
}

/// From a fingerprint to a place.
pub type Index = HashMap<u64, u32, BuildHasherDefault<AsItIs>>;

#[derive(Default)]
pub struct AsItIs(u64);

impl Hasher for AsItIs {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, _: &[u8]) {
        unreachable!("a fingerprint is written whole")
    }

    fn write_u64(&mut self, fingerprint: u64) {
        self.0 = fingerprint;
    }
}

/// A hash that is quick enough for millions of columns.
pub fn fingerprint(words: impl Iterator<Item = u64>) -> u64 {
    words.fold(0x9e37_79b9_7f4a_7c15, |hash, word| {
        let product = u128::from(hash ^ word) * 0xd6e8_feb8_6659_fd93;
        (product >> 64) as u64 ^ product as u64
    })
}

pub fn column_print(column: &[i32]) -> u64 {
    let (pairs, rest) = column.as_chunks::<2>();
    let pairs = pairs.iter().map(|[a, b]| u64::from(*a as u32) << 32 | u64::from(*b as u32));
    fingerprint(pairs.chain(rest.iter().map(|&last| last as u64)))
}

impl Term {
    /// `None` if a value is undefined or too large.
    pub fn new(expr: Expr, bits: u32, values: impl Iterator<Item = Option<Int>>) -> Option<Self> {
        let column = values.map(|value| value?.try_into().ok()).collect::<Option<_>>()?;
        Some(Self { expr, bits, column, is_text: false, is_constant: false })
    }

    /// `expr` is a number or a letter.
    pub fn constant(expr: Expr, rows: usize) -> Self {
        let column = vec![expr.value_at(0).unwrap_or(0) as i32; rows].into();
        let is_text = matches!(expr, Expr::Letter(_));
        Self { bits: expr.bits(), expr, column, is_text, is_constant: true }
    }

    pub fn text(self, is_text: bool) -> Self {
        Self { is_text, ..self }
    }
}

pub struct Bank {
    /// The shortest first.
    pub terms: Vec<Term>,
    pub rows: usize,
    /// Where the terms of each length start.
    starts: Vec<usize>,
    index: Index,
}

/// An operator, and the places of its operands or else its base.
type Recipe = (Op, usize, Result<usize, Option<Int>>);

impl Bank {
    /// All the seeds, and what the first `quota` ways to combine them give.
    pub fn grow(mut seeds: Vec<Term>, rows: usize, mut quota: usize) -> Self {
        let numbers = (0..=LARGEST_CONSTANT).chain([-1]);
        seeds.extend(numbers.map(|value| Term::constant(number(value), rows)));
        seeds.sort_by_key(|seed| (seed.bits, !seed.is_constant));
        let mut seeds = seeds.into_iter().peekable();
        let mut bank =
            Self { terms: Vec::new(), rows, starts: Vec::new(), index: Index::default() };
        for bits in 0..=MAX_BITS {
            bank.starts.push(bank.terms.len());
            for seed in seeds.peeking_take_while(|seed| seed.bits == bits) {
                if seed.is_constant || !seed.column.iter().all_equal() {
                    bank.insert(column_print(&seed.column), seed);
                }
            }
            let recipes = bank.recipes(bits).take(quota).collect_vec();
            quota -= recipes.len();
            // In batches, since the terms of one may repeat each other and take up memory.
            for batch in recipes.chunks(1 << 13) {
                let made = batch.par_iter().with_min_len(16).map_init(
                    || (vec![0; rows], vec![0; rows]),
                    |room, recipe| bank.make(*recipe, bits, room),
                );
                let made: Vec<_> = made.flatten_iter().collect();
                made.into_iter().for_each(|(print, term)| bank.insert(print, term));
            }
        }
        bank.starts.push(bank.terms.len());
        bank
    }

    /// The places of the terms of one length.
    pub fn level(&self, bits: u32) -> Range<usize> {
        let start = |bits: u32| self.starts.get(bits as usize).copied().unwrap_or(self.terms.len());
        start(bits)..start(bits + 1)
    }

    /// The pairs of terms whose lengths add up to `bits`, in one order or in both.
    pub fn pairs(&self, bits: u32, both: bool) -> impl Iterator<Item = (usize, usize)> {
        let pairs = (1..bits).rev().filter(move |left| both || 2 * left >= bits);
        let pairs =
            pairs.flat_map(move |left| iproduct!(self.level(left), self.level(bits - left)));
        pairs.filter(move |&(a, b)| {
            let (left, right) = (&self.terms[a], &self.terms[b]);
            (a > b || both && a < b)
                && left.is_text == right.is_text
                && !(left.is_constant && right.is_constant)
        })
    }

    pub fn find(&self, column: &[i32]) -> Option<&Term> {
        self.index.get(&column_print(column)).map(|&place| &self.terms[place as usize])
    }

    fn insert(&mut self, print: u64, term: Term) {
        if *self.index.entry(print).or_insert(self.terms.len() as u32) as usize == self.terms.len()
        {
            self.terms.push(term);
        }
    }

    fn recipes(&self, bits: u32) -> impl Iterator<Item = Recipe> {
        let unary = UNARY.into_iter().flat_map(move |(op, base)| {
            let own = op.bits() + base.map_or(0, |base| number(base).bits());
            let places =
                self.level(bits.saturating_sub(own)).filter(|&a| !self.terms[a].is_constant);
            places.map(move |a| (op, a, Err(base)))
        });
        let binary = BINARY.into_iter().flat_map(move |(op, both)| {
            self.pairs(bits.saturating_sub(op.bits()), both).map(move |(a, b)| (op, a, Ok(b)))
        });
        unary.chain(binary).filter(|&(_, a, _)| !self.terms[a].is_text)
    }

    fn make(
        &self,
        recipe: Recipe,
        bits: u32,
        room: &mut (Vec<i32>, Vec<i32>),
    ) -> Option<(u64, Term)> {
        let ((op, a, second), (results, bases)) = (recipe, room);
        let Meaning::Arithmetic(_, apply) = op.row().meaning else { return None };
        let left = &self.terms[a];
        let right = match second {
            Ok(b) => &self.terms[b].column[..],
            Err(base) => {
                bases.fill(base.unwrap_or(0) as i32);
                bases
            }
        };
        // Factoring is slow, and large numbers rarely need it.
        let is_slow = op == Op::PrimeFactors && left.column.iter().any(|&n| n > 1 << 20);
        if is_slow || !apply(&left.column, right, results) || results.iter().all_equal() {
            return None;
        }
        let print = Some(column_print(results)).filter(|print| !self.index.contains_key(print))?;
        let first = left.expr.clone();
        let expr = match second.map(|b| &self.terms[b]) {
            // People write n + 1, 2·n and a + b.
            Ok(right)
                if op == Op::Multiply && right.is_constant
                    || op == Op::Add && left.is_constant
                    || is_in_any_order(op)
                        && !right.is_constant
                        && !left.is_constant
                        && right.bits == left.bits =>
            {
                op.of([right.expr.clone(), first])
            }
            Ok(right) => op.of([first, right.expr.clone()]),
            Err(Some(base)) => first.with(op, base),
            Err(None) => first.then(op),
        };
        Some((
            print,
            Term { expr, bits, column: results[..].into(), is_text: false, is_constant: false },
        ))
    }
}
