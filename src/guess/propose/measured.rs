//! Answers that are a function of one number: the only field, or a term such as the sum.

use itertools::Itertools;

use super::sequence::{self, as_function};
use crate::guess::evidence::Point;
use crate::guess::expr::{Expr, Function, Int, Op, number};
use crate::guess::study::Study;

pub fn formulas(study: &Study, measure: &Expr) -> Vec<Expr> {
    let pairs = study.examples.iter().map(|e| Some((measure.number(&e.position)?, e.answer)));
    let Some(points) = pairs.collect::<Option<Vec<Point>>>().and_then(as_function) else {
        return Vec::new();
    };
    let explain = if study.is_one_number() { sequence::explain } else { sequence::explain_part };
    let largest_seen = study.seen().filter_map(|e| measure.number(&e.position)).max().unwrap_or(0);
    let mut formulas = Vec::new();
    // Sampled numbers thin out, and most fitters need a stretch without holes.
    let dense = points.iter().tuple_windows().take_while(|(a, b)| b.0 - a.0 <= 2).count() + 1;
    let ends = [largest_seen, points[dense - 1].0.min(largest_seen)];
    for end in ends.into_iter().unique() {
        for [loss, win] in study.polarities() {
            let outcomes = points.iter().map(|&(n, answer)| (n, Int::from(answer == win)));
            let fits = explain(&outcomes.collect_vec(), end);
            let tests = fits.iter().map(|fit| sequence::is_zero(fit, measure));
            formulas.extend(tests.map(|test| test.choose(number(loss), number(win))));
        }
        if study.few_answers(2).is_none() {
            let fits = explain(&points, end);
            formulas.extend(fits.iter().filter_map(|fit| of_many_answers(study, fit, measure)));
        }
    }
    formulas
}

/// Words are no numbers to work with, so each but the last gets a case.
fn of_many_answers(study: &Study, fit: &Function, measure: &Expr) -> Option<Expr> {
    let value = fit.of(measure);
    if study.answers.are_numbers() {
        return Some(value);
    }
    let words = study.few_answers(usize::MAX)?;
    let (last, others) = words.split_last()?;
    let case = |rest, &word| value.with(Op::Equal, word).choose(number(word), rest);
    Some(others.iter().rfold(number(*last), case))
}
