//! Asks the proposers with rising effort, and feeds them the examples that refute what they offer.

use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;
use rayon::prelude::*;

use super::expr::{Expr, Formula, Function, Int, X, number};
use super::propose::enumerate::{self, Effort, Sample};
use super::propose::{hidden, measured, sequence, two_numbers};
use super::referee::{self, Candidate, Doubt};
use super::study::Study;

const LIGHT: Effort =
    Effort { terms: 6000, comparisons: 50_000, lists: 60, items: 300, xors: 40_000, features: 40 };
const MEDIUM: Effort = Effort {
    terms: 60_000,
    comparisons: 600_000,
    lists: 400,
    items: 3000,
    xors: 300_000,
    features: 120,
};
const HEAVY: Effort = Effort {
    terms: 350_000,
    comparisons: 5_000_000,
    lists: 1500,
    items: 16_000,
    xors: 900_000,
    features: 250,
};

/// Each effort, with whether it starts from the terms that earlier passes found useful.
const PASSES: [(Effort, bool); 11] = [
    (LIGHT, false),
    (LIGHT, true),
    (MEDIUM, false),
    (LIGHT, true),
    (MEDIUM, true),
    (LIGHT, true),
    (HEAVY, false),
    (LIGHT, true),
    (MEDIUM, true),
    (HEAVY, true),
    (MEDIUM, true),
];
/// A pass is made again with the examples that refuted its formula: up to five times, while that
/// formula is no longer than these. A long one is mostly bent to fit the sample, and only grows.
const REPEATED_UP_TO: [u32; 6] = [80, 60, 50, 50, 50, 0];
/// A formula up to this length is not worth a search for a shorter one.
const SHORT: u32 = 36;
/// Up to this many rows of a table are taken for typos without a longer search.
const TYPOS: usize = 3;
/// An attack with fewer new examples than this tests little.
const FRESH: usize = 300;

/// Where examples come from.
pub trait Teacher {
    /// Adds examples that are likely to refute the formula.
    fn attack(&mut self, study: &mut Study, expr: &Expr) -> Result<()>;

    /// Adds many more random examples. Returns whether there were any.
    fn add_more(&mut self, study: &mut Study) -> Result<bool>;

    /// What is left for the search, and a chance to say how far it is.
    fn time_left(&self) -> Duration;
}

/// A table has all its rows from the start.
pub struct Deadline(pub Instant);

impl Teacher for Deadline {
    fn attack(&mut self, _: &mut Study, _: &Expr) -> Result<()> {
        Ok(())
    }

    fn add_more(&mut self, _: &mut Study) -> Result<bool> {
        Ok(false)
    }

    fn time_left(&self) -> Duration {
        self.0.saturating_duration_since(Instant::now())
    }
}

/// How many passes are made.
#[derive(Clone, Copy)]
pub struct Depth {
    pub always: usize,
    /// If the earlier ones explained most of the answers.
    pub while_promising: usize,
}

impl Depth {
    pub const FULL: Self = Self { always: PASSES.len(), while_promising: PASSES.len() };
}

#[derive(Default)]
pub struct Outcome {
    pub believed: Option<Expr>,
    /// The shortest formula that fits but is not believed, and why.
    pub doubted: Option<(Expr, &'static str)>,
    /// The best formula that misses only a few examples.
    pub nearly: Option<Candidate>,
    /// The best and the shortest accounts of the sample that the passes gave.
    pub nearest: Vec<Expr>,
}

struct Search<'a> {
    study: &'a mut Study,
    teacher: &'a mut dyn Teacher,
    pinned: Vec<usize>,
    judged: Vec<Expr>,
    near: Vec<Candidate>,
    outcome: Outcome,
}

pub fn search(
    study: &mut Study,
    teacher: &mut dyn Teacher,
    depth: Depth,
    seed: u64,
) -> Result<Outcome> {
    study.hold_out();
    let (pinned, judged, near, outcome) = Default::default();
    let mut search = Search { study, teacher, pinned, judged, near, outcome };
    let study = &*search.study;
    let mut fitted = hidden::formulas(study);
    if study.is_one_number() {
        fitted.extend(measured::formulas(study, &Expr::Field(0)));
    }
    let tests = two_numbers::tests(study);
    let (mut useful, mut measures, mut took) = (Vec::new(), Vec::new(), Vec::new());
    for (index, (effort, starts_from_useful)) in PASSES.into_iter().enumerate() {
        let is_promising = || index < depth.while_promising && search.is_promising();
        if index >= depth.always && !is_promising() || search.is_settled(index) {
            break;
        }
        if starts_from_useful && useful.is_empty() {
            continue;
        }
        for (repeat, longest) in REPEATED_UP_TO.into_iter().enumerate() {
            if index + repeat > 0 && search.teacher.time_left() <= expected(&took, effort) {
                break;
            }
            let (start, study) = (Instant::now(), &*search.study);
            let sample = Sample::new(study, &search.pinned, seed + index as u64);
            let given = if starts_from_useful { &useful[..] } else { &[] };
            if repeat == 0 && !starts_from_useful {
                fitted.extend(enumerate::sums(study, &sample, effort));
            }
            let found = enumerate::search(study, &sample, &tests, given, effort);
            took.push((effort, start.elapsed()));
            for measure in found.measures.into_iter().filter(|_| !study.is_one_number()) {
                if !measures.contains(&measure) {
                    fitted.extend(measured::formulas(study, &measure));
                    measures.push(measure);
                }
            }
            let fits_sample = |expr: &&Expr| {
                sample.examples.iter().all(|e| expr.number(&e.position) == Some(e.answer))
            };
            let plausible = found.formulas.iter().filter(fits_sample).cloned().collect_vec();
            let shortest = found.formulas.iter().filter(|expr| expr.as_op().is_some());
            let shortest = shortest.k_smallest_by_key(3, |expr| expr.bits());
            search.outcome.nearest.extend(found.formulas.iter().take(3).chain(shortest).cloned());
            useful = found.useful;
            let is_refuted =
                search.judge(fitted.drain(..).chain(found.formulas).collect(), &plausible)?;
            // A light pass that starts from the refuted formula's terms mends it sooner.
            if !is_refuted
                || plausible.iter().all(|expr| expr.bits() > longest)
                || search.outcome.believed.is_some()
                || effort != LIGHT && !starts_from_useful && repeat > 0
                || effort == HEAVY
            {
                break;
            }
        }
        if index == 0 && search.outcome.believed.is_none() {
            search.solve_for_values_again()?;
        }
    }
    Ok(search.outcome)
}

/// How long a pass will take, to judge by the earlier ones.
fn expected(took: &[(Effort, Duration)], effort: Effort) -> Duration {
    let nearest =
        took.iter().filter(|(own, _)| own.terms <= effort.terms).max_by_key(|(own, _)| own.terms);
    nearest.map_or(Duration::ZERO, |(own, time)| {
        time.mul_f64((effort.terms as f64 / own.terms as f64).powf(0.9))
    })
}

impl Search<'_> {
    fn is_settled(&self, passes: usize) -> bool {
        let has_typos = self.outcome.nearly.as_ref().is_some_and(|near| near.misses.len() <= TYPOS);
        match &self.outcome.believed {
            Some(expr) if expr.has(|part| matches!(part, Expr::Call(..))) && passes > 1 => true,
            Some(expr) => expr.bits() <= SHORT || passes > 3 || self.study.is_one_number(),
            None => has_typos && !self.study.is_trusted,
        }
    }

    /// A large item's hidden value shows only in a loss that holds it, and such losses are rare.
    fn solve_for_values_again(&mut self) -> Result<()> {
        let has_lists = !self.study.fields.lists.is_empty();
        if has_lists && hidden::exist(self.study) && self.teacher.add_more(self.study)? {
            self.judge(hidden::formulas(self.study), &[])?;
        }
        Ok(())
    }

    /// Whether some formula gets far fewer examples wrong than the commonest answer does.
    fn is_promising(&self) -> bool {
        let commonest =
            self.study.examples.iter().counts_by(|e| e.answer).into_values().max().unwrap_or(0);
        let allowed = (self.study.examples.len() - commonest) / 4;
        let is_good = |expr: &Expr| self.study.misses(&Formula::new(expr)).nth(allowed).is_none();
        allowed > 5 && self.outcome.nearest.iter().any(is_good)
    }

    /// Returns whether a formula that fitted the sample was refuted.
    fn judge(&mut self, proposals: Vec<Expr>, plausible: &[Expr]) -> Result<bool> {
        let shortest = self.outcome.believed.as_ref().map_or(u32::MAX, Expr::bits);
        let proposals =
            proposals.into_iter().unique().filter(|expr| expr.bits() < shortest).collect_vec();
        let study = &*self.study;
        let mut candidates: Vec<_> =
            proposals.into_par_iter().map(|expr| Candidate::new(study, expr)).collect();
        let worth = referee::worth(study);
        let near =
            candidates.iter().filter(|one| !one.misses.is_empty() && one.compresses(study, worth));
        let near = near.cloned().collect_vec();
        candidates.extend(near.iter().filter_map(|one| with_exceptions(study, one)));
        self.near.extend(near);
        candidates.sort_by_cached_key(|candidate| candidate.expr.bits());
        let mut is_refuted = false;
        for Candidate { expr, mut misses } in candidates {
            if misses.is_empty() && !self.judged.contains(&expr) {
                self.judged.push(expr.clone());
                misses = self.hear(expr.clone(), worth)?;
                if self.outcome.believed.as_ref().is_some_and(|believed| believed.bits() < shortest)
                {
                    return Ok(false);
                }
            }
            if plausible.contains(&expr) && !misses.is_empty() {
                is_refuted = true;
                misses.iter().for_each(|&place| self.study.examples[place].is_seen = true);
                self.pinned.extend(misses);
            }
        }
        let length = |candidate: &&Candidate| candidate.length(self.study) as u64;
        self.outcome.nearly = self.near.iter().min_by_key(length).cloned();
        Ok(is_refuted)
    }

    /// Attacks a formula that fitted every example, and rules on it. Returns what it now misses.
    fn hear(&mut self, expr: Expr, worth: f64) -> Result<Vec<usize>> {
        let candidate = Candidate::new(self.study, expr);
        if !candidate.misses.is_empty() || !candidate.compresses(self.study, worth) {
            return Ok(candidate.misses);
        }
        let expr = referee::tidied(self.study, candidate.expr);
        let known = self.study.examples.len();
        self.teacher.attack(self.study, &expr)?;
        let is_untested = self.study.examples.len() < known + FRESH;
        let Candidate { expr, misses } = Candidate::new(self.study, expr);
        if let Some(believed) = self.outcome.believed.take() {
            let stands = Candidate::new(self.study, believed);
            self.outcome.believed = stands.misses.is_empty().then_some(stands.expr);
        }
        if misses.is_empty() {
            let bent = (is_untested && referee::is_pliable(&expr))
                .then_some(Doubt::Thin("it is long, and no fresh example is left to try it on"));
            match referee::doubt(self.study, &expr, &self.near).or(bent) {
                None => self.outcome.believed = Some(expr),
                Some(Doubt::Typos(simpler)) => self.near.push(simpler),
                Some(Doubt::Thin(cause)) => _ = self.outcome.doubted.get_or_insert((expr, cause)),
            }
        }
        Ok(misses)
    }
}

/// A formula in one number with its misses as exceptions, if they are known to be right.
pub fn with_exceptions(study: &Study, near: &Candidate) -> Option<Candidate> {
    if !study.is_trusted || !study.is_one_number() {
        return None;
    }
    let wrong = near.misses.iter().map(|&place| &study.examples[place]);
    let exceptions =
        wrong.map(|e| (e.position.numbers[0], e.answer)).sorted_unstable().collect_vec();
    let n = Expr::Field(0);
    let expr = if study.answers.are_numbers() && study.few_answers(2).is_none() {
        let inside_loops = near.expr.has(|part| part.as_op().is_some_and(|(op, _)| op.is_loop()));
        Some(Function::new(of_item(&near.expr), exceptions).of(&n)).filter(|_| !inside_loops)?
    } else {
        let by_answer = exceptions.into_iter().map(|(n, answer)| (answer, n)).into_group_map();
        by_answer.into_iter().sorted_unstable().fold(
            near.expr.clone(),
            |rest, (answer, numbers): (Int, _)| {
                sequence::is_among(&n, &numbers).choose(number(answer), rest)
            },
        )
    };
    Some(Candidate::new(study, expr))
}

fn of_item(expr: &Expr) -> Expr {
    if *expr == Expr::Field(0) { X } else { expr.with_operands(|_, operand| of_item(operand)) }
}
