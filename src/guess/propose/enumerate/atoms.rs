//! Single conditions on the terms of a bank, from the shortest up, each as the set of its rows.

use itertools::Itertools;
use rayon::prelude::*;

use super::bank::{Bank, Index, MAX_BITS, fingerprint};
use crate::guess::expr::{Expr, Meaning, Op};

/// Sets are padded to this many words, which is the size of a sample.
pub const WORDS: usize = 8;
/// Every term is compared with the constants up to this length, whatever the quota.
const SHORT_CONSTANT: u32 = 2;
const PROPERTIES: [Op; 3] = [Op::IsPowerOfTwo, Op::IsPrime, Op::IsSquare];

/// A condition that no bank gives, with its place in the search and its truth on each row.
pub type Extra = (Expr, u32, Vec<bool>);

#[derive(Clone, Copy)]
enum Recipe {
    Test(Op, u32),
    Comparison(Op, u32, u32),
    Extra(u32),
}

/// No two split the rows alike, and none leaves them whole.
pub struct Atoms<'a> {
    bank: &'a Bank,
    extras: Vec<Extra>,
    recipes: Vec<Recipe>,
    pub bits: Vec<u8>,
    /// The sets, end to end.
    pub sets: Vec<u64>,
    /// The first word of each set, which settles most searches.
    pub heads: Vec<u64>,
    pub all_rows: Vec<u64>,
    index: Index,
}

/// One bit for each row.
pub fn pack(truths: impl Iterator<Item = bool>, words: usize) -> Vec<u64> {
    let mut set = vec![0; words];
    truths.enumerate().for_each(|(row, holds)| set[row / 64] |= u64::from(holds) << (row % 64));
    set
}

/// [`pack`] for two columns, in a form that compilers turn into vector instructions.
#[inline(always)]
fn compare(left: &[i32], right: &[i32], set: &mut [u64], holds: impl Fn(i32, i32) -> bool) {
    for ((left, right), word) in left.chunks(64).zip(right.chunks(64)).zip(set) {
        let mut bytes = [0; 64];
        (bytes.iter_mut().zip(left).zip(right))
            .for_each(|((byte, &a), &b)| *byte = holds(a, b).into());
        let gathered =
            |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        *word = bytes.as_chunks().0.iter().rfold(0, |word, eight| word << 8 | gathered(eight));
    }
}

impl<'a> Atoms<'a> {
    /// `quota` bounds the comparisons between two terms.
    pub fn new(bank: &'a Bank, extras: Vec<Extra>, mut quota: usize) -> Self {
        let words = bank.rows.div_ceil(64).max(WORDS);
        let all_rows = pack((0..bank.rows).map(|_| true), words);
        let (recipes, bits, sets, heads, index) = Default::default();
        let mut atoms = Self { bank, extras, recipes, bits, sets, heads, all_rows, index };
        atoms.index.insert(atoms.print(&atoms.all_rows), u32::MAX);
        for bits in 1..=MAX_BITS + 2 * SHORT_CONSTANT {
            let recipes = atoms.recipes_of(bits, &mut quota);
            for batch in recipes.chunks(1 << 16) {
                let mut sets = vec![0; batch.len() * words];
                let made =
                    sets.par_chunks_mut(words).zip(batch).with_min_len(64).map(|(set, recipe)| {
                        atoms.fill(*recipe, set);
                        atoms.print(set)
                    });
                let prints: Vec<u64> = made.collect();
                for ((print, set), recipe) in prints.into_iter().zip(sets.chunks(words)).zip(batch)
                {
                    let place = atoms.len() as u32;
                    if *atoms.index.entry(print).or_insert(place) == place {
                        atoms.recipes.push(*recipe);
                        atoms.bits.push(bits as u8);
                        atoms.heads.push(set[0]);
                        atoms.sets.extend(set);
                    }
                }
            }
        }
        atoms
    }

    pub fn len(&self) -> usize {
        self.recipes.len()
    }

    pub fn set(&self, atom: usize) -> &[u64] {
        &self.sets[atom * self.all_rows.len()..][..self.all_rows.len()]
    }

    /// The atom that holds on just these rows, or on just the others.
    pub fn find(&self, set: &[u64]) -> Option<usize> {
        self.index
            .get(&self.print(set))
            .map(|&atom| atom as usize)
            .filter(|&atom| atom < self.len())
    }

    pub fn expr(&self, atom: usize) -> Expr {
        let term = |place: u32| &self.bank.terms[place as usize];
        match self.recipes[atom] {
            Recipe::Test(op, a) => term(a).expr.then(op),
            Recipe::Comparison(op, a, b) if term(a).is_constant => {
                op.mirrored().of([b, a].map(|side| term(side).expr.clone()))
            }
            Recipe::Comparison(op, a, b) => op.of([a, b].map(|side| term(side).expr.clone())),
            Recipe::Extra(place) => self.extras[place as usize].0.clone(),
        }
    }

    /// The same for a set and for its complement.
    fn print(&self, set: &[u64]) -> u64 {
        let flip = (set[0] & 1).wrapping_neg();
        fingerprint(set.iter().zip(&self.all_rows).map(|(word, all)| (word ^ flip) & all))
    }

    fn recipes_of(&self, bits: u32, quota: &mut usize) -> Vec<Recipe> {
        let bank = self.bank;
        let extras = self.extras.iter().positions(|extra| extra.1.min(MAX_BITS) == bits);
        let mut recipes = extras.map(|place| Recipe::Extra(place as u32)).collect_vec();
        let tests = [Op::Odd].iter().chain(if *quota > 0 { &PROPERTIES[..] } else { &[] });
        for &op in tests {
            let numbers =
                bank.level(bits.saturating_sub(op.bits())).filter(|&a| !bank.terms[a].is_text);
            recipes.extend(numbers.map(|a| Recipe::Test(op, a as u32)));
        }
        let sides = bits.saturating_sub(Op::Equal.bits());
        let mut pairs = bank.pairs(sides, false).take(*quota / 3).collect_vec();
        *quota = if pairs.len() < *quota / 3 { *quota - 3 * pairs.len() } else { 0 };
        for constant in (0..bank.level(SHORT_CONSTANT).end).filter(|_| *quota == 0) {
            let term = &bank.terms[constant];
            let others = bank.level(sides.saturating_sub(term.bits)).filter(|_| term.is_constant);
            pairs.extend(
                others.filter(|&a| bank.terms[a].is_text == term.is_text).map(|a| (a, constant)),
            );
        }
        for op in [Op::Equal, Op::Greater, Op::Less] {
            recipes.extend(pairs.iter().map(|&(a, b)| Recipe::Comparison(op, a as u32, b as u32)));
        }
        recipes
    }

    /// The common comparisons are spelled out here for speed; the referee uses the table's meaning.
    fn fill(&self, recipe: Recipe, set: &mut [u64]) {
        let column = |place: u32| &self.bank.terms[place as usize].column[..];
        match recipe {
            Recipe::Comparison(Op::Equal, a, b) => {
                compare(column(a), column(b), set, |a, b| a == b)
            }
            Recipe::Comparison(Op::Less, a, b) => compare(column(a), column(b), set, |a, b| a < b),
            Recipe::Comparison(_, a, b) => compare(column(a), column(b), set, |a, b| a > b),
            Recipe::Test(Op::Odd, a) => compare(column(a), column(a), set, |a, _| a & 1 == 1),
            Recipe::Test(op, a) => {
                let Meaning::Arithmetic(test, _) = op.row().meaning else { return };
                compare(column(a), column(a), set, |a, _| test(a.into(), 0) == Some(1));
            }
            Recipe::Extra(place) => {
                set.copy_from_slice(&pack(
                    self.extras[place as usize].2.iter().copied(),
                    set.len(),
                ));
            }
        }
    }
}
