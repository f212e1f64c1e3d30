//! Terms and conditions in the items of a list, or of two side by side: a bank with a row for each.

use itertools::Itertools;

use super::bank::{Bank, Term};
use super::sample::Sample;
use crate::guess::expr::{Expr, Int, Op, X, Y};
use crate::guess::propose::familiar;

/// More letters than this are not named one by one.
const MAX_LETTERS: usize = 6;

/// A list with its items on each example of a sample.
#[derive(Clone)]
pub struct List {
    pub expr: Expr,
    pub bits: u32,
    pub items: Vec<Vec<Int>>,
    pub is_text: bool,
}

/// The items of one list or two, end to end.
pub struct Items {
    lists: Vec<Expr>,
    /// What it costs to name the lists and to loop over them.
    pub bits: u32,
    /// Where each example's rows end.
    pub ends: Vec<usize>,
    pub bank: Bank,
}

impl List {
    pub fn new(sample: &Sample, expr: Expr, bits: u32, is_text: bool) -> Option<Self> {
        let items = sample.examples.iter().map(|example| expr.list(&example.position));
        Some(Self { items: items.collect::<Option<_>>()?, expr, bits, is_text })
    }

    /// The items that occur, if they are few.
    pub fn kinds(&self, most: usize) -> Vec<Expr> {
        familiar::kinds(self.items.iter().flatten().copied(), self.is_text, most)
    }
}

impl Items {
    /// `context` are terms with one value for each example.
    pub fn new(lists: &[&List], bits: u32, context: &[&Term], quota: usize) -> Option<Self> {
        let count = |example: usize| lists.iter().map(|list| list.items[example].len()).min();
        let counts = (0..lists[0].items.len()).filter_map(count).collect_vec();
        let ends =
            counts.iter().scan(0, |end, count| Some(*end + count).inspect(|next| *end = *next));
        let ends = ends.collect_vec();
        let rows = *ends.last().filter(|&&rows| rows > 0)?;
        let mut seeds = Vec::new();
        for (list, item) in lists.iter().zip([X, Y]) {
            let values = list.items.iter().zip(&counts).flat_map(|(items, &count)| &items[..count]);
            seeds.push(Term::new(item, 1, values.map(|&value| Some(value)))?.text(list.is_text));
            let letters = list.kinds(MAX_LETTERS).into_iter().filter(|_| list.is_text);
            seeds.extend(letters.map(|letter| Term::constant(letter, rows)));
        }
        for term in
            context.iter().filter(|term| lists.iter().any(|list| list.is_text == term.is_text))
        {
            let values = term
                .column
                .iter()
                .zip(&counts)
                .flat_map(|(&v, &count)| std::iter::repeat_n(v, count));
            seeds.push(Term { expr: term.expr.clone(), column: values.collect(), ..**term });
        }
        let only_letters = lists.iter().all(|list| list.is_text);
        let bank = Bank::grow(seeds, rows, if only_letters { 0 } else { quota });
        Some(Self { lists: lists.iter().map(|list| list.expr.clone()).collect(), bits, ends, bank })
    }

    pub fn is_one_list(&self) -> bool {
        self.lists.len() == 1
    }

    /// Each example's rows.
    pub fn spans(&self) -> impl Iterator<Item = std::ops::Range<usize>> {
        [0].iter().chain(&self.ends).zip(&self.ends).map(|(&start, &end)| start..end)
    }

    /// Whether a term or a condition uses an item of each list.
    pub fn are_all_in(&self, expr: &Expr) -> bool {
        fn uses(expr: &Expr, item: &Expr) -> bool {
            let mut outside =
                expr.operands().iter().enumerate().filter(|(place, _)| !expr.binds(*place));
            expr == item || outside.any(|(_, operand)| uses(operand, item))
        }
        [X, Y].iter().take(self.lists.len()).all(|item| uses(expr, item))
    }

    /// The list of the term's values.
    pub fn each(&self, term: &Expr) -> Expr {
        match &self.lists[..] {
            [a, b] => Op::EachPair.of([a.clone(), b.clone(), term.clone()]),
            lists => lists[0].each(term),
        }
    }

    /// A loop with a condition: [`Op::Count`], [`Op::Leading`], or for one list [`Op::Keep`].
    pub fn by_test(&self, op: Op, test: &Expr) -> Expr {
        if self.is_one_list() {
            return op.of([self.lists[0].clone(), test.clone()]);
        }
        let marks = self.each(&test.then(Op::Indicator));
        if op == Op::Count { marks.then(Op::SumOf) } else { op.of([marks, X.with(Op::Equal, 1)]) }
    }
}
