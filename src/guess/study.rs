//! Examples with named, typed fields: what every source of a game becomes.

use std::collections::HashSet;

use itertools::Itertools;

use super::evidence::{UNSEEN, surprise};
use super::expr::words::Answers;
use super::expr::{Expr, Fields, Formula, Int, Op, Position};

#[derive(Clone)]
pub struct Example {
    pub position: Position,
    pub answer: Int,
    /// Orders the examples of a group from the smallest.
    pub size: u64,
    /// Sizes are compared within one group, such as the positions of three heaps.
    pub group: usize,
    /// Whether formulas may be fitted on it.
    pub is_seen: bool,
    /// How many rows of a table it stands for.
    pub rows: usize,
}

pub struct Study {
    pub fields: Fields,
    pub answers: Answers,
    pub examples: Vec<Example>,
    /// Whether no answer is wrong, so that odd ones are special cases.
    pub is_trusted: bool,
    /// Whether the order of the first list is known, or taken, not to matter.
    pub is_unordered: bool,
    /// Whether one answer nearly everywhere is a fact about the game, not about what was listed.
    pub is_unbiased: bool,
    /// Lists and numbers that the input's format suggests, such as the ends of a tree's edges.
    pub views: Vec<Expr>,
    /// Positions that the problem allows and the source cannot answer.
    pub beyond: Vec<Position>,
}

impl Example {
    pub fn longest(&self) -> usize {
        self.position.lists.iter().map(Vec::len).max().unwrap_or(0)
    }

    pub fn largest(&self) -> u128 {
        let all = self.position.numbers.iter().chain(self.position.lists.iter().flatten());
        all.map(|number| number.unsigned_abs()).max().unwrap_or(0)
    }
}

impl Study {
    /// Hides the larger examples, and more until those are evidence by themselves.
    pub fn hold_out(&mut self) {
        let groups = self.examples.iter().map(|e| (e.group, e.size)).sorted_unstable().dedup();
        let groups = groups.into_group_map();
        for share in (0..20).map(|step| 0.67 * 0.85f64.powi(step)).chain([0.5]) {
            for example in &mut self.examples {
                let sizes = &groups[&example.group];
                example.is_seen =
                    example.size <= sizes[((sizes.len() - 1) as f64 * share) as usize];
            }
            if surprise(self.by_size().filter(|e| !e.is_seen).map(|e| e.answer)) >= UNSEEN {
                return;
            }
        }
    }

    pub fn seen(&self) -> impl Iterator<Item = &Example> {
        self.examples.iter().filter(|example| example.is_seen)
    }

    /// In their own order, unless a position is one number.
    pub fn by_size(&self) -> impl Iterator<Item = &Example> {
        let key = |e: &&Example| if self.is_one_number() { e.position.numbers[0] } else { 0 };
        self.examples.iter().sorted_by_key(key)
    }

    pub fn largest_size(&self) -> u64 {
        self.examples.iter().map(|example| example.size).max().unwrap_or(0)
    }

    pub fn is_one_number(&self) -> bool {
        self.fields.numbers.len() == 1 && self.fields.lists.is_empty()
    }

    /// The answers that occur, in rising order, unless they are more than `most`.
    pub fn few_answers(&self, most: usize) -> Option<Vec<Int>> {
        let mut answers = HashSet::new();
        let are_few =
            self.examples.iter().all(|e| !answers.insert(e.answer) || answers.len() <= most);
        are_few.then(|| answers.into_iter().sorted_unstable().collect())
    }

    /// With two answers: each as the loss, with the other as the win.
    pub fn polarities(&self) -> Vec<[Int; 2]> {
        match (self.few_answers(2).as_deref(), &self.answers) {
            (Some(&[loss, win]), Answers::Outcome) => vec![[loss, win]],
            (Some(&[a, b]), _) => vec![[a, b], [b, a]],
            _ => Vec::new(),
        }
    }

    /// If a position is two numbers: the ways to call them x and y.
    pub fn coordinates(&self) -> Vec<[Expr; 2]> {
        let [a, b] = [0, 1].map(Expr::Field);
        let is_pair = |e: &Example| matches!(&e.position.lists[..], [list] if list.len() == 2);
        let has_pairs = self.examples.iter().all(is_pair);
        match self.fields.numbers.len() {
            0 if has_pairs => vec![[Op::Smallest, Op::Largest].map(|op| Expr::List(0).then(op))],
            2 if has_pairs || self.fields.lists.is_empty() => {
                let sorted = [Op::Min, Op::Max].map(|op| op.of([a.clone(), b.clone()]));
                vec![[a.clone(), b.clone()], [b, a], sorted]
            }
            _ => Vec::new(),
        }
    }

    /// The places of the examples that `formula` gets wrong.
    pub fn misses<'a>(&'a self, formula: &'a Formula) -> impl Iterator<Item = usize> + 'a {
        self.examples.iter().positions(|example| {
            let is_wrong = |position: &Position| formula.value(position) != Some(example.answer);
            // One order stands for all, and a formula may not lean on it.
            let reversed = || {
                let mut position = example.position.clone();
                position.lists[0].reverse();
                position
            };
            is_wrong(&example.position) || example.rows > 1 && is_wrong(&reversed())
        })
    }
}
