//! Singles out the terms that tell most about the answers, so that the next search starts from them.

use std::collections::HashMap;

use itertools::Itertools;
use rayon::prelude::*;

use super::bank::{Bank, Term, fingerprint};
use super::cases::entropy;
use crate::guess::expr::{Expr, Op, Type};

/// How many of the shortest terms are rated.
const RATED: usize = 40_000;
const MAX_NUMBERS: usize = 14;
const MAX_LISTS: usize = 5;
/// Two terms are compared if they agree on this many rows with one answer.
const AGREEING: usize = 48;

/// What it saves to know a term, when each of its values must learn its answers anew.
fn saving(term: &Term, classes: &[usize], class_count: usize) -> f64 {
    let mut keys =
        term.column.iter().zip(classes).map(|(&value, &class)| (value, class)).collect_vec();
    keys.sort_unstable();
    let costs = keys.chunk_by(|a, b| a.0 == b.0).map(|group| {
        let counts = group.chunk_by(|a, b| a.1 == b.1).map(<[_]>::len);
        entropy(counts) + (class_count as f64).log2() + 0.5 * (group.len() as f64).log2()
    });
    -costs.sum::<f64>()
}

/// The terms that say most about the answers, the best first. `classes` numbers the answers from 0.
pub fn telling(bank: &Bank, classes: &[usize], count: usize) -> Vec<Expr> {
    let class_count = classes.iter().max().map_or(1, |last| last + 1);
    let nothing = saving(&bank.terms[0], classes, class_count);
    let rated = bank.terms.par_iter().take(RATED).filter(|term| !term.expr.operands().is_empty());
    let rated = rated.map(|term| {
        (saving(term, classes, class_count) - nothing - 2.0 * f64::from(term.bits), term)
    });
    let best = rated.filter(|(saved, _)| *saved > 0.0).collect::<Vec<_>>().into_iter();
    let best = best.k_largest_by_key(20 * count, |(saved, _)| *saved as u64);
    // Terms that split the rows alike, such as t and t + 1, say the same.
    let split = |term: &Term| {
        let mut firsts = HashMap::new();
        fingerprint((0..).zip(&term.column).map(|(row, value)| *firsts.entry(value).or_insert(row)))
    };
    best.unique_by(|(_, term)| split(term)).take(count).map(|(_, term)| term.expr.clone()).collect()
}

/// The shortest terms of which the answer is a function, although many rows share their values.
pub fn measures(bank: &Bank, classes: &[usize], count: usize) -> Vec<Expr> {
    let decides = |term: &&Term| {
        let mut answers = HashMap::new();
        let mut rows = term.column.iter().zip(classes);
        rows.all(|(&value, class)| value >= 0 && *answers.entry(value).or_insert(class) == class)
            && 2 * answers.len() < classes.len()
            && answers.len() > 8
    };
    bank.terms
        .iter()
        .take(RATED)
        .filter(decides)
        .take(count)
        .map(|term| term.expr.clone())
        .collect()
}

/// Comparisons of two terms that are equal wherever one answer is, as two scores are in a draw.
pub fn ties(bank: &Bank, classes: &[usize]) -> Vec<Expr> {
    let mut tests = Vec::new();
    for class in classes.iter().copied().unique().take(4) {
        let rows = classes.iter().positions(|&own| own == class).collect_vec();
        let print = |term: &Term| {
            fingerprint(rows.iter().take(4 * AGREEING).map(|&row| term.column[row] as u64))
        };
        let prints: Vec<u64> = bank.terms.par_iter().map(print).collect();
        let groups = prints.into_iter().zip(&bank.terms).into_group_map().into_values();
        let pairs = groups
            .flat_map(|group| group.into_iter().take(4).array_combinations().collect_vec())
            .filter(|[a, b]: &[&Term; 2]| a.is_text == b.is_text);
        let rated = pairs.filter(|_| rows.len() >= AGREEING).map(|[b, a]: [&Term; 2]| {
            let equal = a.column.iter().zip(&b.column).filter(|(a, b)| a == b).count();
            ((equal + 2 * (a.bits + b.bits) as usize, super::bank::column_print(&a.column)), a, b)
        });
        for (_, a, b) in rated.k_smallest_by_key(4, |pair| pair.0) {
            tests.extend(
                [Op::Equal, Op::Greater, Op::Less]
                    .map(|op| op.of([a.expr.clone(), b.expr.clone()])),
            );
        }
    }
    tests
}

/// The numbers and lists inside these expressions, the first ones' first.
pub fn parts<'a>(exprs: impl Iterator<Item = &'a Expr>) -> Vec<Expr> {
    let (mut numbers, mut lists) = (Vec::new(), Vec::new());
    for expr in exprs {
        for part in
            expr.parts().into_iter().filter(|part| !part.is_open() && !part.operands().is_empty())
        {
            let is_choice = matches!(part.as_op(), Some((Op::If, _)));
            match part.gives() {
                Type::Number if !is_choice => numbers.push(part.clone()),
                Type::List => lists.push(part.clone()),
                _ => {}
            }
            lists.extend(inside_loop(part));
        }
    }
    let numbers = numbers.into_iter().unique().take(MAX_NUMBERS);
    numbers.chain(lists.into_iter().unique().take(MAX_LISTS)).collect()
}

/// The items that a loop counts are a list too, and so is what it works out for each item.
fn inside_loop(expr: &Expr) -> Vec<Expr> {
    let Some((op, [list, body])) = expr.as_op().filter(|(op, _)| op.is_loop()) else {
        return Vec::new();
    };
    let is_in_inner_loop = |term: &Expr| {
        body.has(|part| part.as_op().is_some_and(|(op, _)| op.is_loop()) && part.has(|p| p == term))
    };
    let terms = body.parts().into_iter().skip(usize::from(op == Op::Each)).filter(|part| {
        let is_term = part.gives() == Type::Number && !part.operands().is_empty();
        is_term && part.is_open() && !is_in_inner_loop(part)
    });
    let counted = (op == Op::Count).then(|| Op::Keep.of([list.clone(), body.clone()]));
    counted.into_iter().chain(terms.map(|term| list.each(term))).collect()
}
