//! Compares a term with its mirror image: what one player has with what the other has.

use std::collections::HashMap;

use itertools::Itertools;

use super::atoms::Extra;
use super::bank::{Bank, Term};
use crate::guess::expr::{Expr, Int, Op, Type};
use crate::guess::study::Study;

/// How many of the shortest terms are mirrored, and how many pairs are kept.
const MIRRORED: usize = 30_000;
const MAX_PAIRS: usize = 2000;
/// What the second side of such a comparison adds to its place in the search.
const MIRROR_BITS: u32 = 3;

pub fn tests(study: &Study, bank: &Bank, letters: &[Expr]) -> Vec<Extra> {
    let numbers = (0..study.fields.numbers.len()).map(Expr::Field).collect_vec();
    let lists = (0..study.fields.lists.len()).map(Expr::List).collect_vec();
    let roles = [&numbers[..], &lists, letters].map(|kind| kind.iter().array_combinations());
    let roles: Vec<[&Expr; 2]> = roles.into_iter().flatten().collect();
    // Arithmetic is short enough for the ordinary comparisons; summaries of lists are not.
    let is_summary =
        |term: &&Term| term.expr.operands().iter().any(|part| part.gives() == Type::List);
    let terms = bank.terms.iter().filter(is_summary).take(MIRRORED).collect_vec();
    let places: HashMap<&Expr, usize> = terms.iter().map(|term| &term.expr).zip(0..).collect();
    let pairs = terms.iter().enumerate().flat_map(|(place, &term)| {
        let images = roles.iter().filter_map(|pair| places.get(&exchanged(&term.expr, *pair)));
        images.filter(move |&&image| image > place).map(|&image| [term, terms[image]]).collect_vec()
    });
    let compared = pairs.take(MAX_PAIRS).flat_map(|[own, other]| {
        let orders =
            own.column.iter().zip(&other.column).map(|(a, b)| a.cmp(b) as i8).collect_vec();
        [(Op::Equal, 0), (Op::Greater, 1), (Op::Less, -1)].map(|(op, wanted)| {
            let test = op.of([own.expr.clone(), other.expr.clone()]);
            (test, own.bits + MIRROR_BITS, orders.iter().map(|&order| order == wanted).collect())
        })
    });
    compared.collect()
}

fn exchanged(expr: &Expr, [a, b]: [&Expr; 2]) -> Expr {
    match (expr, a, b) {
        _ if expr == a => b.clone(),
        _ if expr == b => a.clone(),
        (Expr::Text(text), &Expr::Letter(a), &Expr::Letter(b)) => {
            let [a, b] = [a, b].map(Int::from);
            let other =
                |&letter: &Int| if letter == a || letter == b { a + b - letter } else { letter };
            Expr::Text(text.iter().map(other).collect())
        }
        _ => expr.with_operands(|_, operand| exchanged(operand, [a, b])),
    }
}
