//! Decides whether a formula is believed, by one rule: the shortest description of the answers wins.
//!
//! A formula must be shorter than the answers that it explains, and so must each of its parts.

use std::collections::HashMap;

use itertools::Itertools;

use super::evidence::{
    FURTHER, MARGIN, MAX_MISSES, have_ended, period_is_borne_out, rivals, surprise,
};
use super::expr::{Expr, Formula, Int, Op, Position, Type, log_choices};
use super::propose::sequence::periodic::likeliest_period;
use super::study::{Example, Study};
use super::variants;

/// A special case must be this much shorter than a list of the rows that need it.
const DOUBT: f64 = 5.0;
/// No longer formula is believed, unless it is a function of one number.
const MAX_BITS: u32 = 130;
/// A formula up to this length may say that all but the smallest positions have one answer.
const SETTLED_BITS: u32 = 20;
/// A period that takes more than this to state must be seen to repeat.
const PLAIN_PERIOD_BITS: u32 = 24;
/// A formula with more different loops than this must have seen many different items.
const FEW_LOOPS: usize = 3;
/// Fewer values than this show no pattern but a short period.
const FEW_VALUES: Int = 9;
/// A longer formula needs examples that the search never saw. An irregular operator can stand in
/// for a few stray answers.
const STIFF_BITS: u32 = 75;
const STIFF_BITS_IF_IRREGULAR: u32 = 50;

pub const UNDEFINED: &str = "at the limits it divides by zero, or its numbers pass 2^100";

/// A formula, and the places of the examples that it gets wrong, up to one more than `MAX_MISSES`.
#[derive(Clone)]
pub struct Candidate {
    pub expr: Expr,
    pub misses: Vec<usize>,
}

/// Why a formula that fits every example is not believed.
pub enum Doubt {
    /// This one is simpler, and the rows that it misses may be typos.
    Typos(Candidate),
    Thin(&'static str),
}

impl Candidate {
    pub fn new(study: &Study, expr: Expr) -> Self {
        let misses = study.misses(&Formula::new(&expr)).take(MAX_MISSES + 1).collect();
        Self { expr, misses }
    }

    /// Whether it is far shorter than the answers, even with its misses listed.
    pub fn compresses(&self, study: &Study, worth: f64) -> bool {
        let is_long =
            self.expr.bits() > MAX_BITS && !self.expr.has(|part| matches!(part, Expr::Call(..)));
        let saved = worth - rivals(self.expr.bits()) - typos(study, &self.misses);
        self.misses.len() <= MAX_MISSES && !is_long && (saved >= MARGIN || self.settles(study))
    }

    /// One winner from all but the very smallest positions is a pattern that no count can show.
    fn settles(&self, study: &Study) -> bool {
        let (fewest, stretch) = if study.is_trusted { (24, 8) } else { (64, 10) };
        let later = || study.examples.iter().filter(|e| e.size > study.largest_size() / stretch);
        study.is_unbiased
            && self.misses.is_empty()
            && self.expr.bits() <= SETTLED_BITS
            && study.examples.len() >= fewest
            && {
                let end = study.largest_size() / stretch;
                study.examples.iter().filter(|e| e.size > end).map(|e| e.answer).all_equal()
            }
            && later().next().is_some()
    }

    /// Its length, with its misses listed.
    pub fn length(&self, study: &Study) -> f64 {
        f64::from(self.expr.bits()) + typos(study, &self.misses)
    }
}

/// What all the answers are worth.
pub fn worth(study: &Study) -> f64 {
    surprise(study.by_size().map(|example| example.answer))
}

/// What it costs to list these examples as wrong.
fn typos(study: &Study, misses: &[usize]) -> f64 {
    let rows =
        |examples: &mut dyn Iterator<Item = &Example>| examples.map(|e| e.rows).sum::<usize>();
    let wrong = rows(&mut misses.iter().map(|&place| &study.examples[place]));
    let values = if study.few_answers(2).is_some() { 0.0 } else { 2.0 };
    log_choices(rows(&mut study.examples.iter()), wrong) + values * wrong as f64
}

/// Without the parts that no example needs, and in its plainest form.
pub fn tidied(study: &Study, mut expr: Expr) -> Expr {
    let shorter =
        |expr: &Expr| variants::shorter(expr).into_iter().sorted_by_cached_key(Expr::bits);
    while let Some(next) = shorter(&expr).find(|next| fits(study, next)) {
        expr = next;
    }
    let is_equal = |expr: &Expr, next: &Expr| fits(study, next) && !differ(study, expr, next);
    while let Some(next) = variants::plainer(&expr).into_iter().find(|next| is_equal(&expr, next)) {
        expr = next;
    }
    expr
}

fn fits(study: &Study, expr: &Expr) -> bool {
    study.misses(&Formula::new(expr)).next().is_none()
}

/// Whether they disagree on a position whose answer nobody knows.
fn differ(study: &Study, one: &Expr, other: &Expr) -> bool {
    let [one, other] = [one, other].map(Formula::new);
    study.beyond.iter().any(|position| one.value(position) != other.value(position))
}

/// `expr` fits every example; `others` are the formulas that nearly do.
pub fn doubt(study: &Study, expr: &Expr, others: &[Candidate]) -> Option<Doubt> {
    let bits = f64::from(expr.bits());
    let simpler = variants::shorter(expr)
        .into_iter()
        .map(|simpler| Candidate::new(study, simpler))
        .collect_vec();
    let is_as_short = |rival: &&Candidate| {
        // With no stones there is no move, whatever the pattern says.
        let is_convention =
            |&place: &usize| study.examples[place].size == 0 && study.examples[place].answer == 0;
        rival.misses.len() <= MAX_MISSES
            && !rival.misses.iter().all(is_convention)
            && rival.expr.bits() < expr.bits()
            && rival.length(study) < bits + DOUBT
    };
    if !study.is_trusted {
        let is_plainer =
            |rival: &&Candidate| is_as_short(rival) || only_starts_oddly(study, expr, rival);
        let rivals = simpler.iter().chain(others).filter(is_plainer);
        if let Some(rival) = rivals.min_by(|a, b| a.length(study).total_cmp(&b.length(study))) {
            return Some(Doubt::Typos(rival.clone()));
        }
    }
    let base_cases = simpler.iter().filter(is_as_short).flat_map(|rival| &rival.misses);
    let base_cases =
        base_cases.map(|&place| study.examples[place].size.into()).chain(listed(study, expr));
    let (formula, alike) = (Formula::new(expr), variants::alike(expr));
    let thin = if !have_ended(
        &base_cases.sorted_unstable().dedup().collect_vec(),
        study.largest_size().into(),
    ) {
        "its special cases go on too near to the end of the data"
    } else if has_late_case(study, expr, &simpler) {
        "one of its cases comes up only in the largest inputs"
    } else if !repeats_enough(study, expr) {
        "its period does not come round often enough"
    } else if !has_varied_features(study, expr) {
        "it is long, and the numbers that it rests on take few values"
    } else if expr.has(|part| stands_in_for_cases(study, part)) {
        "a part of it is seen on too few values to show its pattern"
    } else if spells_out_items(study, expr) {
        "it is long enough to treat each of the few items that occur by itself"
    } else if study.beyond.iter().any(|position| formula.value(position).is_none()) {
        UNDEFINED
    } else if alike.iter().any(|rival| fits(study, rival) && differ(study, expr, rival)) {
        "one that is much like it fits too, and the two disagree at the limits"
    } else {
        return None;
    };
    Some(Doubt::Thin(thin))
}

/// Whether a formula in one number adds nothing to a shorter one but a ragged start. Some short
/// term spells out almost any few rows, as min(10, n) may, so its length is no evidence for them.
fn only_starts_oddly(study: &Study, expr: &Expr, rival: &Candidate) -> bool {
    let missed = rival.misses.iter().map(|&place| study.examples[place].size);
    let Some((first, last)) = missed.minmax().into_option() else { return false };
    let start = study.examples.iter().filter(|e| (first..=last).contains(&e.size));
    study.is_one_number()
        && !expr.has(|part| matches!(part, Expr::Call(..)))
        && rival.expr.bits() < expr.bits()
        && last <= study.largest_size() / 8
        && !start.map(|e| e.answer).all_equal()
        && rival.compresses(study, worth(study))
}

/// The exceptions that a formula in one number lists.
fn listed(study: &Study, expr: &Expr) -> Vec<Int> {
    let lists =
        expr.parts().into_iter().filter(|_| study.is_one_number()).flat_map(|part| {
            match (part, part.as_op()) {
                (Expr::Call(function, _), _) if function.origin.is_none() => {
                    function.exceptions.iter().map(|e| e.0).collect()
                }
                (_, Some((Op::Contains, [Expr::Table(numbers), Expr::Field(_)]))) => {
                    numbers.to_vec()
                }
                _ => Vec::new(),
            }
        });
    lists.collect()
}

/// A case that only the longest lists or the largest numbers need may be the first of many. It may
/// also hide in a term, as in ⌊n/5⌋ for n up to 5.
fn has_late_case(study: &Study, expr: &Expr, simpler: &[Candidate]) -> bool {
    let (shortest, longest) =
        study.examples.iter().map(Example::longest).minmax().into_option().unwrap_or_default();
    let has_text = study.fields.lists.iter().any(|field| field.is_text);
    let size = |example: &Example| if has_text { 0 } else { example.largest() };
    let largest = study.examples.iter().map(size).max().unwrap_or(0);
    let is_early = |example: &&Example| {
        (longest < shortest + 2 || example.longest() < longest)
            && (largest < 8 || 4 * size(example) <= 3 * largest)
    };
    let is_right_early = |rival: &Candidate| {
        !study.misses(&Formula::new(&rival.expr)).any(|place| is_early(&&study.examples[place]))
    };
    let changes_late = |part: &Expr| {
        let value = |example: &Example| part.number(&example.position);
        (part.gives() != Type::List && !part.is_open())
            && study.examples.iter().filter(is_early).map(value).all_equal()
            && !study.examples.iter().map(value).all_equal()
    };
    simpler.iter().any(is_right_early) || expr.has(changes_late)
}

/// Whether it is long enough to have been bent around the examples. A list of exceptions hides
/// nothing, and has a rule of its own.
pub fn is_pliable(expr: &Expr) -> bool {
    let is_listing = |part: &&Expr| {
        matches!(part.as_op(), Some((Op::Contains, [Expr::Table(_), Expr::Field(_)])))
    };
    let listings: u32 = expr.parts().into_iter().filter(is_listing).map(Expr::bits).sum();
    let is_irregular = |part: &Expr| part.as_op().is_some_and(|(op, _)| op.is_irregular());
    let stiff = if expr.has(is_irregular) { STIFF_BITS_IF_IRREGULAR } else { STIFF_BITS };
    expr.bits() > stiff + listings && !expr.has(|part| matches!(part, Expr::Call(..)))
}

/// A formula in one number that turns out to be periodic must not just copy a stretch of the data.
fn repeats_enough(study: &Study, expr: &Expr) -> bool {
    let has_origin =
        |part: &Expr| matches!(part, Expr::Call(function, _) if function.origin.is_some());
    if !study.is_one_number() || expr.bits() <= PLAIN_PERIOD_BITS || expr.has(has_origin) {
        return true;
    }
    let (first, last) = study
        .examples
        .iter()
        .map(|e| e.position.numbers[0])
        .minmax()
        .into_option()
        .unwrap_or_default();
    let (formula, count) = (Formula::new(expr), (last - first + 1).min(20_000));
    let value = |n| formula.value(&Position { numbers: vec![n], lists: Vec::new() }).unwrap_or(0);
    let values = (first..first + FURTHER * count).map(value).collect_vec();
    match likeliest_period(&values) {
        Some((start, period)) if start + period <= count as usize => {
            period_is_borne_out(&values[start..count as usize], period)
        }
        _ => true,
    }
}

/// On a few values, ⌊√n⌋ or ⌊n/4⌋ is only a short way to write "n > 3", and goes on differently.
fn stands_in_for_cases(study: &Study, part: &Expr) -> bool {
    let (needed, operands) = match part.as_op() {
        _ if part.is_open() => return false,
        Some((Op::Divide | Op::Modulo, [operand, Expr::Number(divisor)])) => {
            ((2 * divisor - 1).clamp(0, FEW_VALUES), std::slice::from_ref(operand))
        }
        Some((op, operands)) if op.is_irregular() && op != Op::Square => (FEW_VALUES, operands),
        _ => return false,
    };
    let values = |position: &Position| operands.iter().map(|it| it.number(position)).collect_vec();
    let seen = study.examples.iter().map(|example| values(&example.position));
    let seen = seen.unique().take(needed as usize).collect_vec();
    let is_new = |position: &Position| !seen.contains(&values(position));
    seen.len() < needed as usize && (study.beyond.is_empty() || study.beyond.iter().any(is_new))
}

/// Many loops together can tell a few items apart one by one, which says nothing about larger items.
fn spells_out_items(study: &Study, expr: &Expr) -> bool {
    let loops = expr.parts().into_iter().filter_map(Expr::as_op).filter(|(op, _)| op.is_loop());
    let bodies = loops.filter_map(|(_, operands)| operands.last()).unique().collect_vec();
    let items = study.examples.iter().flat_map(|e| e.position.lists.iter().flatten());
    bodies.len() > FEW_LOOPS
        && bodies.iter().map(|body| body.bits() as usize).sum::<usize>() > items.unique().count()
}

/// Many examples are one piece of evidence if the formula sees the same numbers in them.
fn has_varied_features(study: &Study, expr: &Expr) -> bool {
    fn collect<'a>(expr: &'a Expr, features: &mut Vec<&'a Expr>) {
        if matches!(expr, Expr::Field(_))
            || expr
                .operands()
                .iter()
                .any(|o| o.gives() == Type::List && o.has(|p| matches!(p, Expr::List(_))))
        {
            features.push(expr);
        } else {
            expr.operands().iter().for_each(|operand| collect(operand, features));
        }
    }
    let mut features = Vec::new();
    collect(expr, &mut features);
    let features = features.into_iter().unique().collect_vec();
    let outer = expr.bits().saturating_sub(features.iter().map(|feature| feature.bits()).sum());
    let seen =
        |e: &Example| features.iter().map(|feature| feature.number(&e.position)).collect_vec();
    let answers: HashMap<_, _> = study.examples.iter().map(|e| (seen(e), e.answer)).collect();
    let answers = answers.into_iter().sorted_unstable().map(|(_, answer)| answer);
    features.is_empty() || surprise(answers) + MARGIN >= rivals(outer)
}
