//! The general search: enumerates terms and conditions on a sample, and joins them into cases.

mod atoms;
mod bank;
mod cases;
mod items;
mod linear;
mod lists;
mod mirror;
mod sample;
mod scores;
mod sums;
mod useful;

use std::array;

use itertools::Itertools;

use super::familiar;
use crate::guess::expr::{Expr, Op, Type, number};
use crate::guess::study::Study;
use atoms::{Atoms, WORDS, pack};
use bank::{Bank, Term};
use cases::{Cases, Leaf};

pub use sample::Sample;
pub use sums::formulas as sums;

/// More answers than this are not told apart by cases alone.
const MAX_ANSWERS: usize = 8;

/// How many of each thing one search may make.
#[derive(Clone, Copy, PartialEq)]
pub struct Effort {
    pub terms: usize,
    pub comparisons: usize,
    pub lists: usize,
    /// Terms in the items of the shortest list.
    pub items: usize,
    /// Terms in an item whose xor over a list is tried.
    pub xors: usize,
    /// Terms of a weighted sum.
    pub features: usize,
}

#[derive(Default)]
pub struct Findings {
    pub formulas: Vec<Expr>,
    /// Terms of which the answer is some function.
    pub measures: Vec<Expr>,
    /// Numbers and lists for the next search to start from.
    pub useful: Vec<Expr>,
}

/// Where a useful term stands in the next search.
fn useful_bits(expr: &Expr) -> u32 {
    (2 + expr.bits() / 8).clamp(3, 5)
}

fn is_text(study: &Study, expr: &Expr) -> bool {
    match expr {
        Expr::Field(index) => study.fields.numbers[*index].is_text,
        Expr::List(index) => study.fields.lists[*index].is_text,
        Expr::Op(op, operands) => op.picks_items() && is_text(study, &operands[0]),
        _ => false,
    }
}

/// The fields, and the numbers among the views and the `useful` terms.
fn context(study: &Study, sample: &Sample, useful: &[Expr]) -> Vec<Term> {
    let fields = (0..study.fields.numbers.len()).map(|index| (Expr::Field(index), 2));
    let others = study.views.iter().chain(useful).filter(|expr| expr.gives() == Type::Number);
    let all = fields.chain(others.map(|expr| (expr.clone(), useful_bits(expr))));
    all.filter_map(|(expr, bits)| {
        Some(sample.term(expr.clone(), bits)?.text(is_text(study, &expr)))
    })
    .collect()
}

/// `tests` are conditions that other proposers found.
pub fn search(
    study: &Study,
    sample: &Sample,
    tests: &[Expr],
    useful: &[Expr],
    effort: Effort,
) -> Findings {
    if sample.len() < 2 {
        return Findings::default();
    }
    let mut formulas = Vec::new();
    let mut seeds = context(study, sample, useful);
    let harvest = lists::harvest(study, sample, &seeds, useful, effort);
    seeds.extend(harvest.terms);
    let letters =
        seeds.iter().filter(|seed| seed.is_text && seed.bits <= 4).flat_map(|seed| &seed.column);
    let letters =
        familiar::kinds(letters.filter(|&&code| code > 0).map(|&code| code.into()), true, 6);
    seeds.extend(letters.iter().map(|letter| Term::constant(letter.clone(), sample.len())));
    let bank = Bank::grow(seeds, sample.len(), effort.terms);

    let answers = sample.examples.iter().map(|example| example.answer).collect_vec();
    let kinds = answers.iter().copied().unique().collect_vec();
    let classes = answers
        .iter()
        .filter_map(|answer| kinds.iter().position(|kind| kind == answer))
        .collect_vec();
    let mut covers = Vec::new();
    if kinds.len() <= MAX_ANSWERS {
        let leaf = |&kind| {
            let right = pack(answers.iter().map(|&answer| answer == kind), WORDS);
            Leaf { expr: number(kind), right: array::from_fn(|word| right[word]) }
        };
        covers.push(kinds.iter().map(leaf).collect_vec());
    }
    let scores: Option<Vec<i32>> = answers.iter().map(|&answer| answer.try_into().ok()).collect();
    let mut tests = tests.to_vec();
    if let Some(scores) = scores.filter(|_| study.answers.are_numbers() && kinds.len() > 2) {
        formulas.extend(scores::exact(&bank, &scores));
        formulas.extend(linear::fit(
            &bank,
            &scores,
            &(0..scores.len()).collect_vec(),
            effort.features,
        ));
        for cover in scores::covers(&bank, &scores) {
            formulas.extend(scores::extremes(&cover));
            let pairs = cover.iter().array_combinations();
            tests.extend(pairs.map(|[a, b]| Op::Greater.of([a.expr.clone(), b.expr.clone()])));
            covers.push(cover);
        }
    } else {
        tests.extend(useful::ties(&bank, &classes));
    }

    let tests = tests.into_iter().filter_map(|test| sample.atom(test.clone(), test.bits() * 2 / 3));
    let tests = tests.chain(harvest.tests).chain(mirror::tests(study, &bank, &letters));
    let atoms = Atoms::new(&bank, tests.collect(), effort.comparisons);
    let mut telling = Vec::new();
    for leaves in &covers {
        let (trees, tests) = Cases::new(&atoms, leaves).search();
        telling.extend(trees.first().cloned().into_iter().chain(tests));
        formulas.extend(trees);
    }
    let terms = useful::telling(&bank, &classes, 3);
    let useful = useful::parts(terms.iter().interleave(&telling));
    Findings { formulas, measures: useful::measures(&bank, &classes, 2), useful }
}
