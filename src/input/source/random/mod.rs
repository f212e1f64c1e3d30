//! Draws each value at random, and draws again what cannot be completed.

mod keys;
mod pick;
mod rows;

use std::collections::HashMap;

use num_bigint::BigInt;
use num_traits::One;
use rand::RngExt;

use crate::input::domain::{Domain, Part, Span};
use crate::input::expression::Name;
use crate::input::fault::{Checked, Fault};
use crate::input::graph::random_parents;
use crate::input::interval::Interval;
use crate::input::narrow::SEARCH_REACH;
use crate::input::scope::Scope;
use crate::input::spec::{Alternatives, Block, List, Spec};
use crate::input::survey::least_size;
use crate::input::walk::{Counts, Outline, Recovery, Role, Section, Source, walk};
use crate::input::{Input, MAX_NUMBERS, to_index};
use crate::random::Generator;
use keys::Plan;
use pick::Picker;

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    /// The smallest input that reaches every item, to show that there is one.
    Probe,
    Growing {
        case: u64,
    },
    Largest {
        case: u64,
    },
}

/// The growth at which every value of a range can come up, and the case that reaches it.
const FULL: u64 = 100;

/// A growing input is drawn again, smaller, when it has more numbers than this.
const USUAL_NUMBERS: usize = 1_000_000;

/// How often an alternative, a round and the whole input are drawn before they are given up.
const BRANCH_TRIES: u64 = 4;
const ROUND_TRIES: u64 = 40;
const INPUT_TRIES: u64 = 400;

/// A try counts as so many if it failed because a section inside it was given up.
const NESTED_TRY: u64 = 5;

/// Tries in nested blocks multiply, so all of them end after this many that got no further.
const PATIENCE: usize = 30_000;

/// The input, and its size as the limits count it.
pub fn generate(spec: &Spec, random: &mut Generator, mode: Mode) -> Checked<(Input, usize)> {
    let usual = (2 * spec.least_size).clamp(USUAL_NUMBERS, MAX_NUMBERS);
    let (growth, limit) = match mode {
        Mode::Probe => (0, MAX_NUMBERS),
        Mode::Largest { .. } => (FULL, MAX_NUMBERS),
        Mode::Growing { case } if case < FULL => (case, usual),
        // Small cases never stop, as most mistakes show in them.
        Mode::Growing { .. } => (random.random_range(0..2 * FULL).min(FULL), usual),
    };
    let mut source = Random {
        spec,
        mode,
        picker: Picker::new(random),
        growth,
        limit,
        size: 0,
        retries: 0,
        effort: Effort::default(),
        block_starts: vec![0; spec.items.len()],
        plans: HashMap::new(),
    };
    match (walk(spec, &mut source), source.effort.first_fault) {
        (Ok(input), _) => Ok((input, source.size)),
        (Err(fault), None) => Err(fault),
        (Err(_), Some(fault)) => {
            let message = format!("found no input that obeys this: {}", fault.message);
            Err(Fault { message, ..fault })
        }
    }
}

struct Random<'a> {
    spec: &'a Spec,
    mode: Mode,
    picker: Picker<'a>,
    /// From 0 to [`FULL`].
    growth: u64,
    limit: usize,
    /// How many numbers the input has so far; a long one counts as several.
    size: usize,
    /// How many tries at what is being drawn have failed. Each widens the choice.
    retries: u64,
    effort: Effort,
    /// The size at which each block began.
    block_starts: Vec<usize>,
    /// By the index of their blocks.
    plans: HashMap<usize, Plan>,
}

/// What all tries together have cost.
#[derive(Default)]
struct Effort {
    numbers: usize,
    largest_size: usize,
    /// Since the size was last at its largest.
    failures: usize,
    just_gave_up: bool,
    /// Of the whole input.
    first_fault: Option<Fault>,
}

struct Mark {
    size: usize,
    retries: u64,
}

impl Effort {
    fn is_spent(&self, most_numbers: usize) -> bool {
        self.numbers > most_numbers || self.failures > PATIENCE + 20 * self.largest_size
    }
}

impl Source for Random<'_> {
    type Mark = Mark;

    fn single(
        &mut self,
        scope: &mut Scope,
        index: usize,
        list: &List,
        domain: &Domain,
    ) -> Checked<BigInt> {
        self.spend(index, 1, Some(domain))?;
        let is_choosy = scope.is_choosy(index);
        if !is_choosy && self.spec.items[index].rules.is_empty() {
            return Ok(self.choose(scope, index, list, domain));
        }
        let domain = scope.narrowed(index, domain)?;
        let value = self.planned(scope, index, &domain).unwrap_or_else(|| {
            let fair = self.fair_part(scope, Name::of(index), domain.hull());
            self.choose(scope, index, list, domain.within(&fair).as_ref().unwrap_or(&domain))
        });
        if !is_choosy {
            return Ok(value);
        }
        // If there is none, the walk says which rule the value breaks.
        Ok(scope.acceptable(index, &domain, value.clone()).unwrap_or_else(|| {
            self.effort.failures += to_index(&domain.most_values()).min(SEARCH_REACH) / 8;
            value
        }))
    }

    fn row(
        &mut self,
        scope: &mut Scope,
        index: usize,
        list: &List,
        counts: Counts,
        domain: &Checked<Domain>,
    ) -> Checked<Vec<BigInt>> {
        match domain {
            _ if counts.1 == 0 => self.spend(index, 0, None).map(|()| Vec::new()),
            Ok(domain) => self.whole_row(scope, index, list, counts, domain),
            Err(fault) => Err(fault.clone()),
        }
    }

    fn parents(&mut self, index: usize, first: usize, count: usize) -> Checked<Vec<BigInt>> {
        self.spend(index, count, None)?;
        let parents = random_parents(self.picker.random, count).into_iter();
        Ok(parents.map(|parent| (parent + first).into()).collect())
    }

    fn edges(&mut self, index: usize, outline: &Outline) -> Checked<Vec<BigInt>> {
        let &Outline { graph, vertices, edges, .. } = outline;
        self.spend(index, vertices.max(2 * edges), None)?;
        let mut columns = Vec::new();
        for (list, domain) in graph.weights.iter().zip(&outline.weights) {
            self.spend(index, edges, Some(domain))?;
            let mut column = self.cells(list, domain, edges);
            crate::input::fit::separate(self.spec.items[index].at, domain, &mut column)?;
            columns.push(column.into_iter());
        }
        let mut numbers = Vec::with_capacity(edges * graph.width());
        for edge in graph.random(self.picker.random, vertices, edges) {
            numbers.extend(graph.labels(edge));
            numbers.extend(columns.iter_mut().filter_map(Iterator::next));
        }
        Ok(numbers)
    }

    fn rounds(
        &mut self,
        scope: &Scope,
        index: usize,
        block: &Block,
        counts: Counts,
    ) -> Checked<usize> {
        let plan = Plan::of(scope, index, block);
        let rounds =
            self.length(scope, index, counts, plan.as_ref().map_or(usize::MAX, Plan::room))?;
        self.block_starts[index] = self.size;
        self.spend(index, 0, None)?;
        let least = || least_size(scope, block, index).saturating_mul(rounds);
        if rounds > 1 && least() > self.limit - self.size {
            return Err(Fault::too_many_rounds(self.spec.items[index].at));
        }
        self.adopt(index, plan, rounds);
        Ok(rounds)
    }

    /// The others follow, in case the first has an empty range here.
    fn branches(&mut self, _: usize, alternatives: &Alternatives) -> Checked<Vec<usize>> {
        let odds = |branch: usize| alternatives.odds.get(branch).copied().unwrap_or(1);
        let mut branches: Vec<usize> = (0..alternatives.bodies.len()).collect();
        for place in 0..branches.len() - 1 {
            let chosen = self.picker.weighted(branches[place..].iter().map(|&branch| odds(branch)));
            branches.swap(place, place + chosen);
        }
        Ok(branches)
    }

    fn begin(&mut self, _: &Section) -> Option<Mark> {
        self.effort.just_gave_up = false;
        Some(Mark { size: self.size, retries: self.retries })
    }

    fn end(&mut self, section: &Section, mark: &Mark) -> Checked<()> {
        self.retries = mark.retries;
        // Far past the limit, the first rounds tell: no need to draw them all.
        match section.role {
            Role::Round { block, done, count, .. }
                if (self.size - self.block_starts[block]) / (done + 1) > 4 * self.limit / count =>
            {
                Err(Fault::too_many_rounds(self.spec.items[block].at))
            }
            _ => Ok(()),
        }
    }

    fn recover(&mut self, section: &Section, mark: &Mark, fault: &Fault, tries: u64) -> Recovery {
        self.size = mark.size;
        self.effort.failures += 1;
        let most = match section.role {
            Role::Whole => return self.start_again(fault, tries),
            Role::Round { .. } => ROUND_TRIES,
            Role::Branch { .. } => BRANCH_TRIES,
        };
        let tries = if self.effort.just_gave_up { tries * NESTED_TRY } else { tries };
        let gives_up = fault.too_large || tries >= most || self.effort.is_spent(4 * MAX_NUMBERS);
        self.effort.just_gave_up = gives_up;
        self.retries = mark.retries + if gives_up { 0 } else { tries };
        if gives_up { Recovery::GiveUp } else { Recovery::Retry }
    }
}

impl Random<'_> {
    fn start_again(&mut self, fault: &Fault, tries: u64) -> Recovery {
        let can_be_smaller =
            matches!(self.mode, Mode::Growing { .. }) || self.mode == Mode::Probe && tries > 1;
        if fault.too_large && !can_be_smaller {
            self.effort.first_fault = None;
            return Recovery::GiveUp;
        }
        if fault.too_large {
            (self.growth, self.retries) = (self.growth * 3 / 4, 0);
            self.limit = if self.growth == 0 { MAX_NUMBERS } else { self.limit };
        } else {
            self.retries = tries;
        }
        self.effort.first_fault.get_or_insert_with(|| fault.clone());
        let gives_up = tries >= INPUT_TRIES || self.effort.is_spent(2 * MAX_NUMBERS);
        if gives_up { Recovery::GiveUp } else { Recovery::Retry }
    }

    fn spend(&mut self, index: usize, count: usize, domain: Option<&Domain>) -> Checked<()> {
        let spans = domain.iter().flat_map(|domain| &domain.parts).map(|part| &part.span);
        let bits = spans.map(|span| span.low.bits().max(span.high.bits())).max().unwrap_or(0);
        let cost = count.max(1).saturating_mul(1 + bits as usize / 128);
        if self.size.saturating_add(cost) > self.limit {
            return Err(Fault::too_many_numbers(self.spec.items[index].at));
        }
        self.size += cost;
        self.effort.numbers += cost;
        if self.size > self.effort.largest_size {
            (self.effort.largest_size, self.effort.failures) = (self.size, 0);
        }
        Ok(())
    }

    fn is_largest(&self) -> bool {
        matches!(self.mode, Mode::Largest { .. })
    }

    fn wants_highest(&self) -> bool {
        self.mode == Mode::Largest { case: 0 } && self.retries == 0
    }

    /// In a largest input, the rounds share a sum evenly.
    fn fair_part(&self, scope: &Scope, name: Name, range: Interval) -> Interval {
        match self.is_largest() {
            true => {
                Interval { high: scope.question(name).fair(&range, |spare, n| spare / n), ..range }
            }
            false => range,
        }
    }

    /// One value of a single item.
    fn choose(&mut self, scope: &Scope, index: usize, list: &List, domain: &Domain) -> BigInt {
        let sets_count = self.spec.items[index].sets_count;
        let takes_top = self.is_largest() && sets_count && self.retries == 0;
        let part =
            self.part(list, domain, takes_top || self.wants_highest() && list.odds.is_empty());
        let span = &part.span;
        part.nearest(&if span.low == span.high {
            span.low.clone()
        } else if sets_count {
            self.count(scope, index, span)
        } else if self.wants_highest() || self.is_largest() && self.picker.random.random_bool(0.25)
        {
            span.high.clone()
        } else if list.spelling.is_number() {
            self.picker.one(&self.window(span, 0))
        } else {
            self.picker.uniform(span)
        })
    }

    fn part<'d>(&mut self, list: &List, domain: &'d Domain, highest: bool) -> &'d Part {
        let odds = |part: &Part| list.odds.get(part.piece).copied().unwrap_or(1);
        match &domain.parts[..] {
            [only] => only,
            all if highest => all.iter().max_by_key(|part| &part.span.high).unwrap_or(&all[0]),
            all => &all[self.picker.weighted(all.iter().map(odds))],
        }
    }

    /// The count of a row or a block, not above `room` if there is a choice.
    fn length(
        &mut self,
        scope: &Scope,
        index: usize,
        counts: Counts,
        room: usize,
    ) -> Checked<usize> {
        let (least, most) = counts;
        if least == most {
            return Ok(least);
        }
        let range = Interval::new(&least.into(), &most.min(room).into());
        let range = scope.question(Name::of(index)).feasible(range)?;
        let Interval { low, high } = self.fair_part(scope, Name::of(index), range);
        Ok(to_index(&self.count(scope, index, &Span::new(low, high))))
    }

    fn count(&mut self, scope: &Scope, index: usize, span: &Span) -> BigInt {
        match self.mode {
            Mode::Probe if self.retries == 0 => span.nearest(span.step.into()),
            Mode::Probe => {
                let drawn = self.picker.count(&self.window(span, 0));
                span.nearest(drawn.max(span.step.into()))
            }
            Mode::Growing { .. } => self.picker.count(&self.window(span, 0)),
            // Only when other values have not helped does a count step back, and not far at first.
            Mode::Largest { case } => {
                let top = span.nearest(self.top(scope, index, span, case));
                let back = (BigInt::one() << self.retries.saturating_sub(12)) - 1;
                self.picker.uniform(&Span { low: span.nearest(&top - back), high: top, ..*span })
            }
        }
    }

    /// A count in a largest input. Counts under one bound exclude each other, so they take turns.
    fn top(&mut self, scope: &Scope, index: usize, span: &Span, case: u64) -> BigInt {
        let (item, question) = (&self.spec.items[index], scope.question(Name::of(index)));
        let range = Interval::new(&span.low, &span.high);
        let turn = match item.counts_summed_rounds {
            true if case.is_multiple_of(2) && self.retries < ROUND_TRIES => 1,
            false if !item.rivals.is_empty() && question.competes(&range) => match case {
                0 if self.retries == 0 => 0,
                _ => self.picker.random.random_range(0..3),
            },
            _ => 2,
        };
        match turn {
            0 => question.even_handed(&range).max(question.modest(&range)),
            1 => question.modest(&range),
            _ => range.high,
        }
    }

    /// The part of `span` that is open at this growth, with room for `length` different values.
    fn window(&self, span: &Span, length: usize) -> Span {
        let growth = self.growth + self.retries;
        if growth >= FULL {
            return span.clone();
        }
        let bits = span.steps().bits() * growth * growth / (FULL * FULL);
        let steps = (BigInt::one() << bits).max((2 + growth / 4).into()) + length;
        let (centre, reach) = (span.simplest(), steps * span.step);
        Span { low: span.nearest(&centre - &reach), high: span.nearest(centre + reach), ..*span }
    }
}
