//! A score as a weighted sum of terms, found exactly, by elimination modulo a prime.

use itertools::Itertools;

use super::bank::Bank;
use crate::guess::expr::{Expr, Int, Op, linear};

const PRIME: u64 = (1 << 31) - 1;
const MAX_WEIGHT: Int = 30;
const DIVISORS: [Int; 5] = [1, 2, 3, 4, 6];

/// Values on the rows, followed by the weights of the terms that give them.
type Row = Vec<u64>;

fn inverse(number: u64) -> u64 {
    let square_and_multiply = |power: u64, place: u32| {
        power * power % PRIME * if (PRIME - 2) >> place & 1 == 1 { number } else { 1 } % PRIME
    };
    (0..31).rev().fold(1, square_and_multiply)
}

fn reduce(row: &mut Row, pivots: &[(usize, Row)]) {
    for (place, pivot) in pivots {
        let factor = (PRIME - row[*place]) % PRIME;
        row.iter_mut().zip(pivot).for_each(|(own, other)| *own = (*own + factor * other) % PRIME);
    }
}

/// Uses the first `count` terms that are no sums themselves, on the given rows.
pub fn fit(bank: &Bank, answers: &[i32], rows: &[usize], count: usize) -> Option<Expr> {
    let is_feature = |expr: &Expr| match (expr, expr.as_op()) {
        (Expr::Number(value), _) => *value == 1,
        (_, Some((op, _))) => !matches!(op, Op::Add | Op::Subtract),
        _ => true,
    };
    // Far more rows than terms are needed, or anything would fit.
    let count = count.min(rows.len() / 2);
    let features = bank.terms.iter().filter(|term| !term.is_text && is_feature(&term.expr));
    // Summaries of lists are likelier parts of a score than arithmetic of the same length.
    let is_summary = |expr: &Expr| {
        expr.operands().first().is_some_and(|list| list.gives() == crate::guess::expr::Type::List)
    };
    let features = features
        .take(200 * count)
        .sorted_by_key(|term| term.bits + if is_summary(&term.expr) { 0 } else { 3 });
    let row_of = |column: &[i32]| -> Row {
        let values = rows.iter().map(|&row| i64::from(column[row]).rem_euclid(PRIME as i64) as u64);
        values.chain(std::iter::repeat_n(0, count)).collect()
    };
    let (mut pivots, mut used, mut rest) = (Vec::new(), Vec::new(), row_of(answers));
    for term in features.take(3 * count) {
        let mut row = row_of(&term.column);
        row[rows.len() + used.len()] = 1;
        reduce(&mut row, &pivots);
        let Some(place) = row[..rows.len()].iter().position(|&value| value != 0) else { continue };
        let scale = inverse(row[place]);
        pivots.push((place, row.into_iter().map(|value| value * scale % PRIME).collect()));
        used.push(term.expr.clone());
        reduce(&mut rest, &pivots[pivots.len() - 1..]);
        if rest[..rows.len()].iter().all(|&value| value == 0) {
            return weighted(&used, &rest[rows.len()..]);
        } else if used.len() == count {
            break;
        }
    }
    None
}

/// `negated` are the weights, times −1 and modulo the prime.
fn weighted(terms: &[Expr], negated: &[u64]) -> Option<Expr> {
    DIVISORS.into_iter().find_map(|divisor| {
        let whole = |&weight: &u64| {
            let shifted = (MAX_WEIGHT - Int::from(weight) * divisor).rem_euclid(PRIME.into());
            (shifted <= 2 * MAX_WEIGHT).then_some(shifted - MAX_WEIGHT)
        };
        let weights: Vec<Int> = negated.iter().map(whole).collect::<Option<_>>()?;
        let (constant, terms): (Vec<_>, Vec<_>) = weights
            .into_iter()
            .zip(terms.iter().cloned())
            .partition(|(_, term)| matches!(term, Expr::Number(_)));
        Some(linear(terms, constant.first().map_or(0, |one| one.0)).with(Op::Divide, divisor))
    })
}
