//! Finds a function of one number from its values: of a heap, a gap, a sum or anything else.

mod beatty;
mod digits;
mod families;
mod halving;
pub mod periodic;
mod sparse;

use std::collections::BTreeMap;

use itertools::Itertools;
use rayon::prelude::*;

use crate::guess::evidence::{MARGIN, MAX_MISSES, Point, have_ended, rivals, surprise};
use crate::guess::expr::{Expr, Function, Int, Op, number, table};

pub use beatty::{Slope, slopes};

/// Any rule may have exceptions below this: the base cases.
const HEAD: Int = 4;
/// Rules that the first points settle are fitted on this many.
const ENOUGH_POINTS: usize = 4096;
/// How many functions that fit are passed on, and how many that nearly do.
const PASSED_ON: usize = 5;

/// The rule, with the points below `head` that break it as exceptions.
fn patched(rule: Expr, head: Int, points: &[Point]) -> Function {
    let head = points.iter().take_while(|(n, _)| *n < head);
    let exceptions = head.filter(|(n, value)| rule.value_at(*n) != Some(*value)).copied().collect();
    Function::new(rule, exceptions)
}

/// Counts no further than is needed to tell a near miss from a plain one.
fn misses(function: &Function, points: &[Point]) -> usize {
    let wrong = points.iter().filter(|(n, value)| function.value_at(*n) != Some(*value));
    wrong.take(MAX_MISSES + 1).count()
}

fn value_at(points: &[Point], n: Int) -> Option<Int> {
    points.binary_search_by_key(&n, |point| point.0).ok().map(|index| points[index].1)
}

fn is_binary(points: &[Point]) -> bool {
    points.iter().all(|(_, value)| matches!(value, 0 | 1))
}

/// `value` where the test holds, and 1 − `value` elsewhere.
fn marking(test: Expr, value: Int) -> Expr {
    Op::If.of([test, number(value), number(1 - value)])
}

/// Whether `subject` is among the rising values.
pub fn is_among(subject: &Expr, values: &[Int]) -> Expr {
    match values {
        &[only] => subject.with(Op::Equal, only),
        _ => Op::Contains.of([table(values.iter().copied()), subject.clone()]),
    }
}

/// The shortest functions that fit the points or nearly do, and are shorter than the points.
/// Only the points up to `largest_seen` are used to build them.
pub fn explain(points: &[Point], largest_seen: Int) -> Vec<Function> {
    let seen = &points[..points.partition_point(|(n, _)| *n <= largest_seen)];
    if seen.len() < 3 || seen[0].0 < 0 {
        return Vec::new();
    }
    let first = &seen[..seen.len().min(ENOUGH_POINTS)];
    // A typo near the end of the seen points hides a period that their first half shows.
    type Fitter = fn(&[Point]) -> Vec<Function>;
    let fitters: [(Fitter, &[Point]); 7] = [
        (periodic::fits, seen),
        (periodic::fits, &seen[..seen.len() / 2]),
        (digits::fits, first),
        (sparse::fits, seen),
        (halving::fits, first),
        (beatty::fits, first),
        (families::fits, first),
    ];
    let fits: Vec<Function> = fitters.par_iter().flat_map(|(fit, points)| fit(points)).collect();
    let worth = surprise(points.iter().map(|point| point.1));
    let short = fits.into_iter().unique().filter(|fit| worth - rivals(fit.bits()) >= MARGIN);
    let rated = short.sorted_by_cached_key(Function::bits).map(|fit| (misses(&fit, points), fit));
    let (exact, near): (Vec<_>, Vec<_>) =
        rated.filter(|(misses, _)| *misses <= MAX_MISSES).partition(|(misses, _)| *misses == 0);
    [exact, near]
        .into_iter()
        .flat_map(|fits| fits.into_iter().take(PASSED_ON))
        .map(|f| f.1)
        .collect()
}

/// Those of [`explain`] that are safe where the referee cannot see the points: inside a formula.
pub fn explain_part(points: &[Point], largest_seen: Int) -> Vec<Function> {
    let mut fits = explain(points, largest_seen);
    fits.retain(|fit| {
        let exceptions = fit.exceptions.iter().map(|pair| pair.0).collect_vec();
        fit.origin.is_some() || have_ended(&exceptions, points[points.len() - 1].0)
    });
    fits
}

/// Whether the function is 0 at `argument`, with its exceptions as cases of their own.
pub fn is_zero(function: &Function, argument: &Expr) -> Expr {
    if function.origin.is_some() || function.is_recursive() {
        return function.of(argument).with(Op::Equal, 0);
    }
    let mut test = match function.rule.as_op() {
        Some((Op::If, [test, Expr::Number(0), Expr::Number(1)])) => test.at(argument),
        Some((Op::If, [test, Expr::Number(1), Expr::Number(0)])) => test.negated().at(argument),
        _ => Function::new(function.rule.clone(), Vec::new()).of(argument).with(Op::Equal, 0),
    };
    let (zeros, others): (Vec<Point>, Vec<Point>) =
        function.exceptions.iter().partition(|e| e.1 == 0);
    let among = |points: &[Point]| is_among(argument, &points.iter().map(|p| p.0).collect_vec());
    if !others.is_empty() {
        test = Op::And.of([test, among(&others).negated()]);
    }
    if zeros.is_empty() { test } else { Op::Or.of([test, among(&zeros)]) }
}

/// The pairs as points, unless one number has two values.
pub fn as_function(pairs: impl IntoIterator<Item = Point>) -> Option<Vec<Point>> {
    let mut values = BTreeMap::new();
    let agree = pairs.into_iter().all(|(n, value)| *values.entry(n).or_insert(value) == value);
    agree.then(|| values.into_iter().collect())
}
