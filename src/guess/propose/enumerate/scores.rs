//! Answers that are numbers: a term, two terms joined, or a few terms that share the rows.

use std::array;

use itertools::{Itertools, iproduct};
use rayon::prelude::*;

use super::atoms::{WORDS, pack};
use super::bank::{Bank, Term};
use super::cases::{Leaf, Set, size};
use crate::guess::expr::{Expr, Op};

/// How many of the shortest terms are tried as one side of a sum, a difference or a xor.
const JOINED: usize = 30_000;
/// How many terms are tried as the first of two that share the rows.
const FIRSTS: usize = 200;
const MAX_LEAVES: usize = 5;

/// Terms that equal the answers: one of the bank, or two joined by an operator that can be undone.
pub fn exact(bank: &Bank, answers: &[i32]) -> Vec<Expr> {
    type Inverse = fn(i32, i32) -> i32;
    let undone: [(Op, Inverse); 3] =
        [(Op::Add, i32::wrapping_sub), (Op::Subtract, i32::wrapping_add), (Op::Xor, |a, b| a ^ b)];
    let terms = bank.terms.par_iter().take(JOINED).filter(|term| !term.is_text);
    let joined = terms.flat_map_iter(|second| {
        undone.iter().filter_map(|(op, undo)| {
            let rest = answers.iter().zip(&second.column).map(|(&a, &b)| undo(a, b)).collect_vec();
            Some(op.of([bank.find(&rest)?.expr.clone(), second.expr.clone()]))
        })
    });
    let joined = joined.collect::<Vec<_>>().into_iter().k_smallest_by_key(3, Expr::bits);
    bank.find(answers).map(|term| term.expr.clone()).into_iter().chain(joined).collect()
}

/// Sets of terms that are right on all the rows between them, or on as many as can be.
pub fn covers(bank: &Bank, answers: &[i32]) -> Vec<Vec<Leaf>> {
    let right = |term: &Term| -> Set {
        let set = pack(term.column.iter().zip(answers).map(|(a, b)| a == b), WORDS);
        array::from_fn(|word| set[word])
    };
    let terms = bank.terms.par_iter().filter(|term| !term.is_text).map(|term| (term, right(term)));
    let terms: Vec<(&Term, Set)> = terms.filter(|(_, right)| size(right) > 0).collect();
    let all = pack(answers.iter().map(|_| true), WORDS);
    let all: Set = array::from_fn(|word| all[word]);
    let rest =
        |rows: &Set, right: &Set| -> Set { array::from_fn(|word| rows[word] & !right[word]) };
    let loss = |rows: &Set, (term, right): &(&Term, Set), thrift: usize| {
        2 * size(&rest(rows, right)) + thrift * term.bits as usize
    };
    let mut covers: Vec<Vec<&(&Term, Set)>> = Vec::new();
    let firsts = terms.iter().k_smallest_by_key(FIRSTS, |term| loss(&all, term, 8)).collect_vec();
    let pairs = firsts.par_iter().filter_map(|&first| {
        let left = rest(&all, &first.1);
        terms
            .iter()
            .find(|second| rest(&left, &second.1) == [0; WORDS])
            .map(|second| vec![first, second])
    });
    let pairs = pairs.collect::<Vec<_>>().into_iter();
    covers.extend(pairs.k_smallest_by_key(2, |pair| pair[0].0.bits + pair[1].0.bits));
    for thrift in [2, 12] {
        let (mut cover, mut left) = (Vec::new(), all);
        while size(&left) > 0 && cover.len() < MAX_LEAVES {
            let helps = terms.iter().filter(|term| rest(&left, &term.1) != left);
            let Some(next) = helps.min_by_key(|term| loss(&left, term, thrift)) else { break };
            left = rest(&left, &next.1);
            cover.push(next);
        }
        // Where most rows are left, no cases will mend it.
        covers.extend(Some(cover).filter(|_| 4 * size(&left) < answers.len()));
    }
    let names =
        |cover: &Vec<&(&Term, Set)>| cover.iter().map(|term| term.0.expr.clone()).collect_vec();
    let leaf = |&&(term, right): &&(&Term, Set)| Leaf { expr: term.expr.clone(), right };
    covers.into_iter().unique_by(names).map(|cover| cover.iter().map(leaf).collect()).collect()
}

/// The larger and the smaller of each two leaves.
pub fn extremes(leaves: &[Leaf]) -> impl Iterator<Item = Expr> {
    let pairs = leaves.iter().array_combinations().filter(|_| leaves.len() == 2).collect_vec();
    iproduct!(pairs, [Op::Max, Op::Min]).map(|([a, b], op)| op.of([a.expr.clone(), b.expr.clone()]))
}
