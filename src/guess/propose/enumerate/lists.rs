//! Lists from the shortest up, and the numbers and conditions that sum each of them up.

use std::collections::{BTreeMap, HashSet};

use itertools::{Itertools, iproduct};
use rayon::prelude::*;

use super::atoms::{Atoms, Extra};
use super::bank::{Term, fingerprint};
use super::items::{Items, List};
use super::sample::Sample;
use super::{Effort, is_text, useful_bits};
use crate::guess::expr::{Expr, Int, Meaning, Op, Type, kernels, number, table};
use crate::guess::propose::familiar::{self, every};
use crate::guess::study::Study;
use Op::*;

const OF_ANY_ORDER: [Op; 7] = [SumOf, XorOf, Smallest, Largest, Length, GcdOf, Mex];
const OF_AN_ORDER: [Op; 7] =
    [First, Last, Second, Middle, AlternatingSum, BeforeSmallest, BeforeLargest];
const OF_LETTERS: [Op; 6] = [Smallest, Largest, Length, First, Last, Middle];
const FROM_ANY_ORDER: [Op; 4] = [Sorted, Descending, Distinct, Frequencies];
const FROM_AN_ORDER: [Op; 8] =
    [Reversed, Runs, Differences, Squeezed, WithoutFirst, WithoutLast, PrefixSums, Cancelled];
/// A familiar list stands this far into the search at the latest.
const FAMILIAR_BITS: u32 = 6;
/// Lists up to this length get the rarer summaries too.
const SHORT: u32 = 3;
/// How many terms, and how many conditions, in a list's items make new lists.
const NEW_LISTS: usize = 24;

#[derive(Default)]
pub struct Harvest {
    pub terms: Vec<Term>,
    pub tests: Vec<Extra>,
    /// Each with its place in the search.
    lists: Vec<(Expr, u32)>,
}

struct Reaper<'a> {
    study: &'a Study,
    sample: &'a Sample<'a>,
    /// The numbers that may stand beside an item.
    context: &'a [Term],
    /// The fields' own lists.
    fields: Vec<List>,
    effort: Effort,
}

/// `useful` are lists that an earlier search singled out.
pub fn harvest(
    study: &Study,
    sample: &Sample,
    context: &[Term],
    useful: &[Expr],
    effort: Effort,
) -> Harvest {
    let list = |expr: Expr, bits| List::new(sample, expr.clone(), bits, is_text(study, &expr));
    let fields =
        (0..study.fields.lists.len()).filter_map(|index| list(Expr::List(index), 1)).collect_vec();
    let mut waiting: BTreeMap<u32, Vec<Expr>> = BTreeMap::new();
    let own = fields.iter().map(|field| (field.expr.clone(), 1));
    let views = study.views.iter().map(|view| (view.clone(), view.bits().min(SHORT)));
    let familiar = familiar::lists(study).into_iter().filter(|_| !study.is_one_number());
    let familiar = familiar.map(|list| (list.bits().min(FAMILIAR_BITS), list));
    let useful = useful.iter().map(|list| (list.clone(), useful_bits(list) - 1));
    for (expr, bits) in
        own.chain(views).chain(familiar.map(|(bits, list)| (list, bits))).chain(useful)
    {
        waiting
            .entry(bits)
            .or_default()
            .extend(Some(expr).filter(|expr| expr.gives() == Type::List));
    }
    let reaper = Reaper { study, sample, context, fields, effort };
    let (mut harvest, mut known) = (Harvest::default(), HashSet::new());
    // Items that are numbers at all are worth little where a position has no list.
    let mut room = if reaper.fields.is_empty() { effort.lists / 20 } else { effort.lists };
    while let Some((bits, exprs)) = waiting.pop_first().filter(|_| room > 0) {
        let made: Vec<List> =
            exprs.into_par_iter().take(2 * room).filter_map(|expr| list(expr, bits)).collect();
        let print = |list: &List| {
            let with_ends = list
                .items
                .iter()
                .flat_map(|items| items.iter().map(|&item| item as u64).chain([1 << 63]));
            fingerprint(with_ends)
        };
        let new =
            made.into_iter().filter(|list| known.insert(print(list))).take(room).collect_vec();
        room -= new.len();
        let share = new.len().div_ceil(4).max(1) as f64;
        for part in new.par_iter().map(|list| reaper.reap(list, share)).collect::<Vec<_>>() {
            harvest.terms.extend(part.terms);
            harvest.tests.extend(part.tests);
            part.lists
                .into_iter()
                .for_each(|(expr, own)| waiting.entry(own.max(bits + 1)).or_default().push(expr));
        }
    }
    harvest
}

impl Reaper<'_> {
    /// The work on its items is divided by `share`, since longer lists are many.
    fn reap(&self, list: &List, share: f64) -> Harvest {
        let mut harvest = Harvest::default();
        self.sum_up(list, &mut harvest);
        self.rearrange(list, &mut harvest);
        let quota = self.effort.items as f64
            / 1.4f64.powi(list.bits as i32 - 1)
            / share
            / self.fields.len().max(1) as f64;
        let is_mapped = matches!(list.expr.as_op(), Some((Each | EachPair, _)));
        if is_mapped && list.bits > SHORT + 1 {
            return harvest;
        }
        let summaries =
            harvest.terms.iter().filter(|term| term.bits <= 4 && term.expr.operands().len() == 1);
        let context = self.context.iter().chain(summaries).collect_vec();
        let alone = Items::new(&[list], list.bits, &context, quota as usize);
        let paired = self.partners(list).into_iter().filter_map(|(a, b, bits)| {
            Items::new(&[&a, &b], bits, &self.context.iter().collect_vec(), quota as usize / 12)
        });
        for items in alone.into_iter().chain(paired).collect_vec() {
            let quota = quota as usize / if items.is_one_list() { 1 } else { 12 };
            self.loop_over(&items, self.is_ordered(list), quota, &mut harvest);
        }
        harvest
    }

    /// Whether the order of its items may matter.
    fn is_ordered(&self, list: &List) -> bool {
        let mut expr = &list.expr;
        while let Some((Each | Keep, [source, _])) = expr.as_op() {
            expr = source;
        }
        !(self.study.is_unordered && *expr == Expr::List(0))
    }

    fn sum_up(&self, list: &List, harvest: &mut Harvest) {
        let is_ordered = self.is_ordered(list);
        for op in OF_ANY_ORDER.into_iter().chain(OF_AN_ORDER.into_iter().filter(|_| is_ordered)) {
            if let Meaning::Summary(summary) = op.row().meaning
                && (!list.is_text || OF_LETTERS.contains(&op))
            {
                let values = list.items.iter().map(|items| Some(summary(items)));
                let term = Term::new(list.expr.then(op), list.bits + op.bits(), values);
                harvest.terms.extend(term.map(|term| term.text(list.is_text && op.picks_items())));
            }
        }
        let mut rarer = Vec::new();
        let numbers =
            self.context.iter().filter(|term| matches!(term.expr, Expr::Field(_)) && !term.is_text);
        if list.bits <= SHORT {
            let ends = [Smallest, Largest].map(|op| list.expr.then(op));
            let fields = numbers.clone().filter(|_| !list.is_text).map(|term| term.expr.clone());
            let items = list.kinds(4).into_iter().chain(fields).chain(ends);
            rarer.extend(items.map(|item| CountOf.of([list.expr.clone(), item])));
        }
        if is_ordered && list.bits <= 2 * SHORT {
            let kinds = match list.kinds(3) {
                kinds if kinds.is_empty() && !list.is_text => vec![number(0), number(1)],
                kinds => kinds,
            };
            let values = kinds.iter().filter_map(|kind| kind.value_at(0)).collect_vec();
            let longest = if list.bits <= SHORT && values.len() == 2 { 3 } else { 2 };
            for pattern in (2..=longest).flat_map(|length| {
                vec![values.clone(); length].into_iter().multi_cartesian_product()
            }) {
                let pattern =
                    if list.is_text { Expr::Text(pattern.into()) } else { table(pattern) };
                rarer.push(Occurrences.of([list.expr.clone(), pattern]));
            }
            let places =
                iproduct!(numbers.clone(), [-1, 0]).map(|(term, shift)| term.expr.with(Add, shift));
            rarer.extend(places.map(|place| At.of([list.expr.clone(), place])));
            let palindrome = list.expr.then(IsPalindrome);
            harvest.tests.extend(self.sample.atom(palindrome, list.bits + IsPalindrome.bits()));
        }
        if !list.is_text && list.bits <= FAMILIAR_BITS {
            let is_field = matches!(list.expr, Expr::List(_));
            let moduli = (3..=if is_field { 16 } else { 3 })
                .map(number)
                .chain(numbers.map(|term| term.expr.with(Add, 1)));
            let in_other_bases =
                iproduct!(3..=5, 2..=5).filter(|_| is_field).map(|(base, m)| (base, number(m)));
            let uneven =
                |(base, modulus)| UnevenPlaces.of([list.expr.clone(), number(base), modulus]);
            rarer.extend(moduli.map(|modulus| (2, modulus)).chain(in_other_bases).map(uneven));
        }
        for expr in rarer {
            let (bits, is_text) = (
                expr.bits() + list.bits - list.expr.bits().min(expr.bits()),
                is_text(self.study, &expr),
            );
            harvest.terms.extend(self.sample.term(expr, bits).map(|term| term.text(is_text)));
        }
    }

    fn rearrange(&self, list: &List, harvest: &mut Harvest) {
        let mut next = FROM_ANY_ORDER.map(|op| list.expr.then(op)).to_vec();
        if self.is_ordered(list) {
            let allowed = |op: &Op| !list.is_text || !matches!(op, Differences | PrefixSums);
            next.extend(FROM_AN_ORDER.into_iter().filter(allowed).map(|op| list.expr.then(op)));
            next.extend([0, 1].map(|skip| every(&list.expr, 2, skip)));
            next.extend(list.kinds(3).into_iter().map(|kind| RunsOf.of([list.expr.clone(), kind])));
            let counts = self
                .context
                .iter()
                .filter(|term| matches!(term.expr, Expr::Field(_)) && !term.is_text);
            next.extend(counts.map(|count| Take.of([list.expr.clone(), count.expr.clone()])));
        }
        let discount = list.expr.bits().saturating_sub(list.bits);
        harvest.lists.extend(
            next.into_iter()
                .map(|expr| (expr.bits().saturating_sub(discount), expr))
                .map(|(b, e)| (e, b)),
        );
    }

    /// Pairs of lists whose items belong together: neighbours, mirror images, places, other fields.
    fn partners(&self, list: &List) -> Vec<(List, List, u32)> {
        if list.bits > SHORT || !self.is_ordered(list) {
            return Vec::new();
        }
        let made = |expr: Expr| List::new(self.sample, expr.clone(), 0, is_text(self.study, &expr));
        let of_itself = [(WithoutFirst, 3), (Reversed, 4), (Places, 2)]
            .map(|(op, bits)| (list.expr.then(op), bits));
        let mut partners = (of_itself.into_iter())
            .filter_map(|(other, bits)| Some((list.clone(), made(other)?, list.bits + bits)))
            .collect_vec();
        let halves = made(every(&list.expr, 2, 0)).zip(made(every(&list.expr, 2, 1)));
        partners.extend(halves.map(|(a, b)| (a, b, list.bits + 4)));
        let later = self.fields.iter().skip_while(|field| field.expr != list.expr).skip(1);
        let is_as_long =
            |other: &&List| other.items.iter().zip(&list.items).all(|(a, b)| a.len() == b.len());
        partners.extend(later.filter(is_as_long).map(|other| (list.clone(), other.clone(), 2)));
        partners
    }

    fn loop_over(&self, items: &Items, is_ordered: bool, quota: usize, harvest: &mut Harvest) {
        let terms = items
            .bank
            .terms
            .iter()
            .filter(|t| !t.is_text && t.bits > 1 && items.are_all_in(&t.expr));
        let terms = terms.collect_vec();
        let summed = terms.par_iter().with_min_len(8).flat_map_iter(|term| {
            let (values, list) = (
                term.column.iter().map(|&value| Int::from(value)).collect_vec(),
                items.each(&term.expr),
            );
            type Kernel = fn(&[Int]) -> Int;
            let summaries: [(Op, Kernel); 4] = [
                (SumOf, kernels::sum),
                (XorOf, kernels::xor_of),
                (Largest, kernels::largest),
                (Smallest, kernels::smallest),
            ];
            summaries.into_iter().filter_map(move |(op, summary)| {
                let column = items.spans().map(|span| Some(summary(&values[span])));
                Term::new(list.then(op), items.bits + term.bits + op.bits(), column)
            })
        });
        harvest.terms.par_extend(summed);
        let mapped = terms
            .iter()
            .take(NEW_LISTS)
            .map(|term| (items.each(&term.expr), items.bits + term.bits));
        harvest.lists.extend(mapped);

        let atoms = Atoms::new(&items.bank, Vec::new(), quota.max(60));
        let tests = (0..atoms.len())
            .map(|atom| (atom, atoms.expr(atom)))
            .filter(|(_, test)| items.are_all_in(test));
        let tests = iproduct!(tests.take(quota.max(12)), [true, false]).collect_vec();
        let sided = |test: &Expr, sense: bool| if sense { test.clone() } else { test.negated() };
        let counted = tests.par_iter().with_min_len(8).flat_map_iter(|((atom, test), sense)| {
            let (set, test) = (atoms.set(*atom), sided(test, *sense));
            let holds = move |row: &usize| (set[row / 64] >> (row % 64) & 1 == 1) == *sense;
            let bits = items.bits + u32::from(atoms.bits[*atom]);
            let counts = items.spans().map(move |span| Some(span.filter(holds).count() as Int));
            let leads = items.spans().map(move |span| Some(span.take_while(holds).count() as Int));
            let leading = is_ordered
                .then(|| Term::new(items.by_test(Leading, &test), bits + Leading.bits(), leads));
            Term::new(items.by_test(Count, &test), bits, counts)
                .into_iter()
                .chain(leading.flatten())
        });
        harvest.terms.par_extend(counted);
        for ((atom, test), sense) in tests.iter().take(NEW_LISTS).filter(|_| items.is_one_list()) {
            let bits = items.bits + u32::from(atoms.bits[*atom]) + Keep.bits();
            harvest.lists.push((items.by_test(Keep, &sided(test, *sense)), bits));
        }
    }
}
