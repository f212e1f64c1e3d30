//! The examples on which terms are told apart: the hard ones, the smallest, and some of each answer.

use itertools::Itertools;
use rand::seq::SliceRandom;

use super::atoms::{Extra, WORDS};
use super::bank::Term;
use crate::guess::expr::Expr;
use crate::guess::study::{Example, Study};

const SIZE: usize = 64 * WORDS;
const SMALLEST: usize = 96;
/// Examples with larger numbers or longer lists come last: their squares overflow, and they are slow.
const MODEST_NUMBER: u128 = 30_000;
const MODEST_LENGTH: usize = 16;
const MAX_NUMBER: u128 = 1 << 24;
const MAX_LENGTH: usize = 100;

pub struct Sample<'a> {
    pub examples: Vec<&'a Example>,
}

impl<'a> Sample<'a> {
    /// `pinned` are the places of examples that earlier formulas got wrong, the latest last.
    pub fn new(study: &'a Study, pinned: &[usize], seed: u64) -> Self {
        let mut random = crate::random::generator(seed, "sample", 0);
        let example = |place: &usize| &study.examples[*place];
        let fits = |e: &Example| e.largest() <= MAX_NUMBER && e.longest() <= MAX_LENGTH;
        let mut others = study.examples.iter().positions(|e| e.is_seen && fits(e)).collect_vec();
        others.shuffle(&mut random);
        let smallest =
            others.iter().copied().k_smallest_by_key(SMALLEST, |place| example(place).size);
        let smallest = smallest.collect_vec();
        others.sort_by_key(|p| {
            example(p).largest() > MODEST_NUMBER || example(p).longest() > MODEST_LENGTH
        });
        // The rare answer carries the information, so each answer takes its turn.
        let mut turns = std::collections::HashMap::new();
        let is_balanced = study.few_answers(8).is_some();
        let turn = |place: &usize| {
            let key = if is_balanced { example(place).answer } else { 0 };
            *turns.entry(key).and_modify(|turn| *turn += 1).or_insert(0)
        };
        others.sort_by_cached_key(turn);
        let pinned =
            pinned.iter().rev().copied().filter(|place| fits(example(place))).take(SIZE / 3);
        let places = pinned.chain(smallest).chain(others).unique().take(SIZE);
        let mut examples = places.map(|place| example(&place)).collect_vec();
        // In a shuffled sample, the first word already tells most conditions apart.
        examples.shuffle(&mut random);
        Self { examples }
    }

    pub fn len(&self) -> usize {
        self.examples.len()
    }

    pub fn term(&self, expr: Expr, bits: u32) -> Option<Term> {
        let values = self.examples.iter().map(|example| expr.number(&example.position));
        Term::new(expr.clone(), bits, values)
    }

    pub fn atom(&self, test: Expr, bits: u32) -> Option<Extra> {
        let truths = self.examples.iter().map(|example| Some(test.number(&example.position)? != 0));
        Some((test.clone(), bits, truths.collect::<Option<_>>()?))
    }
}
