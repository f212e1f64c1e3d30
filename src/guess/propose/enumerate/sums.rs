//! The xor or the sum over a list of a function of each item and of the parameters.
//!
//! A few short examples refute nearly every function, so this reaches far longer ones than the
//! search for all terms does.

use std::sync::LazyLock;

use itertools::{Itertools, iproduct};
use rayon::prelude::*;

use super::atoms::Atoms;
use super::bank::{Bank, Term};
use super::items::{Items, List};
use super::sample::Sample;
use super::{Effort, context};
use crate::guess::expr::{Expr, Int, Op, X, number};
use crate::guess::propose::familiar::{self, every};
use crate::guess::study::{Example, Study};

/// How many examples of each answer are kept, and their longest list.
const EXAMPLES: usize = 56;
const LONGEST: usize = 6;
/// How many functions are also tried on only the items that meet a condition.
const FILTERED: usize = 150;
const MAX_FILTERS: usize = 40_000;
const PROPOSED: usize = 6;
/// How many terms are also tried inside each of the [`OUTER`] functions, and those functions' domain.
const MAX_INNER: usize = 10_000;
const DOMAIN: i32 = 128;
const OUTER_QUOTA: usize = 8000;

/// The shortest functions of one number, as tables.
static OUTER: LazyLock<Bank> = LazyLock::new(|| {
    let number = Term::new(X, 1, (0..DOMAIN).map(|n| Some(n.into())));
    Bank::grow(number.into_iter().collect(), DOMAIN as usize, OUTER_QUOTA)
});

/// How the items' values give the answer.
#[derive(Clone, Copy)]
enum Reading {
    /// The answers for a xor of 0, and for any other.
    Verdict([Int; 2]),
    Xor,
    Sum,
}

pub fn formulas(study: &Study, sample: &Sample, effort: Effort) -> Vec<Expr> {
    let is_short = |example: &&&Example| (1..=LONGEST).contains(&example.longest());
    let short = sample
        .examples
        .iter()
        .filter(is_short)
        .copied()
        .sorted_by_key(|e| e.size)
        .rev()
        .collect_vec();
    let mut readings = study.polarities().into_iter().map(Reading::Verdict).collect_vec();
    let mut summaries = Vec::new();
    let examples = match readings.first() {
        Some(&Reading::Verdict(answers)) => {
            let [a, b] = answers.map(|answer| {
                let own =
                    short.iter().copied().filter(|example| example.answer == answer).collect_vec();
                own.iter().copied().step_by(own.len().div_ceil(EXAMPLES).max(1)).collect_vec()
            });
            a.into_iter().interleave(b).collect()
        }
        _ if study.answers.are_numbers() => {
            readings.extend([Reading::Xor, Reading::Sum]);
            let totals =
                iproduct!(numeric_lists(study), [Op::XorOf, Op::SumOf, Op::Smallest, Op::Largest]);
            summaries.extend(totals.map(|(list, op)| list.then(op)));
            short.into_iter().step_by(4).collect()
        }
        _ => Vec::new(),
    };
    let sample = &Sample { examples };
    if sample.len() < EXAMPLES / 2 {
        return Vec::new();
    }
    let (context, mut formulas) = (context(study, sample, &summaries), Vec::new());
    for (lists, share) in families(study) {
        let lists: Option<Vec<List>> =
            lists.into_iter().map(|list| List::new(sample, list, 0, false)).collect();
        let quota = effort.xors / share;
        let Some(items) = lists.and_then(|lists| {
            Items::new(&lists.iter().collect_vec(), 0, &context.iter().collect_vec(), quota)
        }) else {
            continue;
        };
        formulas
            .extend(readings.iter().flat_map(|reading| search(&items, sample, *reading, quota)));
    }
    formulas
}

fn numeric_lists(study: &Study) -> Vec<Expr> {
    study.fields.lists.iter().positions(|field| !field.is_text).map(Expr::List).collect()
}

/// One list or two, and by how much the work on them is divided.
fn families(study: &Study) -> Vec<(Vec<Expr>, usize)> {
    let numeric = numeric_lists(study);
    let pairs = numeric.iter().cloned().array_combinations().map(|[a, b]| vec![a, b]);
    let ordered = || numeric.iter().filter(|_| !study.is_unordered);
    let halves = ordered().map(|list| [0, 1].map(|skip| every(list, 2, skip)).into());
    let with_places = ordered().take(1).map(|list| (vec![list.clone(), list.then(Op::Places)], 12));
    let others = familiar::lists(study).into_iter().filter(|list| !numeric.contains(list));
    let alone = numeric.iter().map(|list| (vec![list.clone()], 2 * numeric.len()));
    // Heaps that may not be emptied count from 1, and their formulas from 0.
    let and_from_zero = |two: Vec<Expr>| {
        [(two.iter().map(|list| list.each(&X.with(Op::Add, -1))).collect(), 12), (two, 3)]
    };
    alone
        .chain(pairs.chain(halves).take(3).flat_map(and_from_zero))
        .chain(with_places)
        .chain(others.map(|list| (vec![list], 400)))
        .collect()
}

fn search(items: &Items, sample: &Sample, reading: Reading, quota: usize) -> Vec<Expr> {
    let fits = |value: &dyn Fn(usize) -> i32| {
        items.spans().zip(&sample.examples).all(|(span, example)| {
            let xor = || span.clone().fold(0, |xor, row| xor ^ value(row));
            let answer = match reading {
                Reading::Verdict(answers) => answers[usize::from(xor() != 0)],
                Reading::Xor => xor().into(),
                Reading::Sum => span.map(|row| Int::from(value(row))).sum(),
            };
            answer == example.answer
        })
    };
    let terms = &items.bank.terms;
    let plain = terms.iter().filter(|term| fits(&|row| term.column[row]));
    let mut lists = plain.take(PROPOSED).map(|term| items.each(&term.expr)).collect_vec();
    if lists.is_empty() {
        let is_small = |term: &&Term| term.column.iter().all(|value| (0..DOMAIN).contains(value));
        let inner = terms.iter().filter(is_small).take((quota / 12).min(MAX_INNER)).collect_vec();
        let composed = inner.par_iter().filter_map(|inner| {
            let fitting = |f: &&Term| fits(&|row| f.column[inner.column[row] as usize]);
            Some(items.each(&OUTER.terms.iter().find(fitting)?.expr.at(&inner.expr)))
        });
        lists = composed.collect();
    }
    if lists.is_empty() {
        let atoms = Atoms::new(&items.bank, Vec::new(), quota.min(MAX_FILTERS));
        let trials =
            iproduct!(0..atoms.len().min(quota / 4).min(MAX_FILTERS), [1, 0]).collect_vec();
        let filtered = trials.par_iter().filter_map(|&(atom, sense)| {
            let set = atoms.set(atom);
            let kept = |row: usize| i32::from(set[row / 64] >> (row % 64) & 1 == sense);
            let term = terms
                .iter()
                .take(FILTERED)
                .find(|term| fits(&|row| kept(row) * term.column[row]))?;
            let test = if sense == 1 { atoms.expr(atom) } else { atoms.expr(atom).negated() };
            Some(items.each(&test.choose(term.expr.clone(), number(0))))
        });
        lists = filtered.collect();
    }
    let formula = |list: Expr| match reading {
        Reading::Verdict([loss, win]) => {
            list.then(Op::XorOf).with(Op::Equal, 0).choose(number(loss), number(win))
        }
        Reading::Xor => list.then(Op::XorOf),
        Reading::Sum => total(&list),
    };
    lists.into_iter().k_smallest_by_key(PROPOSED, Expr::bits).map(formula).collect()
}

/// A sum of ones is a count.
fn total(list: &Expr) -> Expr {
    if let Some((Op::Each, [source, body])) = list.as_op()
        && let Some((Op::If, [test, Expr::Number(1), Expr::Number(0)])) = body.as_op()
    {
        return Op::Count.of([source.clone(), test.clone()]);
    }
    list.then(Op::SumOf)
}
