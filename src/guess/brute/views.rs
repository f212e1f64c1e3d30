//! The lists and numbers that an input's format suggests: degrees and depths, a grid's rows.

use itertools::{Itertools, iproduct};

use super::format::{Format, Step};
use crate::guess::expr::{Expr, Int, Op, X, number};
use crate::guess::study::Example;

/// A grid with more letters than this is not counted letter by letter.
const MAX_LETTERS: usize = 3;

pub fn views(format: &Format, examples: &[Example]) -> Vec<Expr> {
    let numbers = (0..format.fields.numbers.len()).map(Expr::Field).collect_vec();
    let mut views = Vec::new();
    if format.fields.lists.is_empty() {
        let triples = numbers.iter().cloned().tuple_windows();
        views.extend(triples.map(|(a, b, c)| Op::Triple.of([a, b, c])));
        views.extend(numbers.iter().exactly_one().ok().map(|n| n.with(Op::Digits, 10)));
    }
    for [u, v] in format.edges.iter().map(|ends| ends.map(Expr::List)) {
        let from = |start: &Expr| Op::Distances.of([u.clone(), v.clone(), start.clone()]);
        let depths = from(&number(1));
        // The farthest vertex from any is an end of a tree's longest path.
        let diameter = from(&depths.then(Op::BeforeLargest)).then(Op::Largest);
        views.extend([
            Op::Joined.of([u.clone(), v.clone()]),
            depths.then(Op::WithoutFirst),
            diameter,
        ]);
        views.extend(numbers.iter().skip(1).map(from));
        views.extend(
            numbers
                .iter()
                .skip(1)
                .array_combinations()
                .map(|[a, b]| Op::At.of([from(a), b.clone()])),
        );
    }
    for (list, height) in format.steps.iter().filter_map(grid) {
        let cells = Expr::List(list);
        let is_width = |width: &&Expr| {
            let area = Op::Multiply.of([height.clone(), (*width).clone()]);
            examples
                .iter()
                .all(|e| area.number(&e.position) == Some(e.position.lists[list].len() as Int))
        };
        let Some(width) = numbers.iter().find(is_width) else { continue };
        let marks = match &format.alphabets[list] {
            _ if !format.fields.lists[list].is_text => vec![cells],
            letters => (letters.iter().filter(|_| letters.len() <= MAX_LETTERS))
                .map(|&letter| {
                    cells.each(&Op::Equal.of([X, Expr::Letter(letter as u8)]).then(Op::Indicator))
                })
                .collect(),
        };
        views.extend(
            iproduct!(marks, [Op::RowSums, Op::ColumnSums])
                .map(|(marks, op)| op.of([marks, width.clone()])),
        );
    }
    views
}

/// The list of a grid's cells, and its number of rows.
fn grid(step: &Step) -> Option<(usize, &Expr)> {
    let Step::Loop(Some(height), row) = step else { return None };
    match &row[..] {
        [Step::Letters(list)] => Some((*list, height)),
        [Step::Loop(_, cell)] => {
            if let [Step::Item(list)] = cell[..] {
                Some((list, height))
            } else {
                None
            }
        }
        _ => None,
    }
}
