//! The lists whose items are often games of their own: heaps, every second heap, gaps, runs.

use itertools::{Itertools, iproduct};

use crate::guess::expr::{Expr, Int, Op, number};
use crate::guess::study::Study;

/// A list with more different items than this is no row of cells.
const MAX_KINDS: usize = 3;

pub fn every(list: &Expr, step: Int, skip: Int) -> Expr {
    Op::Every.of([list.clone(), number(step), number(skip)])
}

/// The items that occur in a list, as constants, unless they are more than `most`.
pub fn kinds(items: impl Iterator<Item = Int>, is_text: bool, most: usize) -> Vec<Expr> {
    let kinds = items.unique().take(most + 1).sorted_unstable().collect_vec();
    let constant = |&item: &Int| if is_text { Expr::Letter(item as u8) } else { number(item) };
    if kinds.len() > most { Vec::new() } else { kinds.iter().map(constant).collect() }
}

pub fn lists(study: &Study) -> Vec<Expr> {
    if study.is_one_number() {
        return vec![Op::OddPlaces.of([Expr::Field(0).with(Op::Digits, 2), number(1)])];
    }
    let mut lists = Vec::new();
    for (index, field) in study.fields.lists.iter().enumerate() {
        let list = Expr::List(index);
        let own = || study.examples.iter().map(|example| &example.position.lists[index]);
        let is_ordered = index > 0 || !study.is_unordered;
        let cells = kinds(own().flatten().copied(), field.is_text, MAX_KINDS);
        if is_ordered {
            lists.extend(cells.into_iter().map(|cell| Op::RunsOf.of([list.clone(), cell])));
        }
        if field.is_text {
            lists.push(list.then(Op::Frequencies));
            continue;
        }
        // Coins that never share a square have a width.
        let width = number(own().all(|items| items.iter().all_unique()));
        let floors = [0, own().flatten().copied().min().unwrap_or(0).clamp(0, 1)];
        let gaps = floors
            .into_iter()
            .unique()
            .map(|floor| Op::Gaps.of([list.clone(), width.clone(), number(floor)]));
        // Coins pair off from the far end.
        let mut staircases = vec![list.then(Op::Descending), list.then(Op::Sorted)];
        lists.push(list.clone());
        for gaps in gaps {
            staircases.extend([gaps.then(Op::Reversed), gaps.clone()]);
            lists.push(gaps);
        }
        if is_ordered {
            staircases.extend([list.clone(), list.then(Op::Reversed)]);
            lists.extend([0, 1].map(|first| Op::OddPlaces.of([list.clone(), number(first)])));
            lists.extend((0..3).map(|skip| every(&list, 3, skip)));
        }
        lists.extend(iproduct!(&staircases, 0..2).map(|(steps, skip)| every(steps, 2, skip)));
    }
    lists
}
