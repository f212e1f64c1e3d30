//! Decides whether a formula is believed, by one rule: the shortest description of the answers wins.
//!
//! A formula must be shorter than the answers that it explains, and so must each of its parts.

use std::collections::HashMap;

use itertools::Itertools;

use super::evidence::{
    FURTHER, MARGIN, MAX_MISSES, have_ended, period_is_borne_out, rivals, surprise,
};
use super::expr::{Expr, Formula, Function, Int, Op, Position, Type, log_choices};
use super::propose::sequence::periodic::likeliest_period;
use super::study::{Example, Study};

/// A special case must be this much shorter than a list of the rows that need it.
const DOUBT: f64 = 6.0;
/// No longer formula is believed, unless it is a function of one number.
const MAX_BITS: u32 = 130;
/// A formula up to this length may say that all but the smallest positions have one answer.
const SETTLED_BITS: u32 = 20;
/// A period that takes more than this to state must be seen to repeat.
const PLAIN_PERIOD_BITS: u32 = 24;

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

/// The expression with one node less, in every way: a case, a condition, an operator or the exceptions.
fn simplifications(expr: &Expr) -> Vec<Expr> {
    let kept = expr.operands().iter().enumerate();
    let kept =
        kept.filter(|(place, operand)| operand.gives() == expr.gives() && !expr.binds(*place));
    let is_leaf_answer = |operand: &Expr| {
        matches!(operand, Expr::Number(_)) && !matches!(expr.as_op(), Some((Op::If, _)))
    };
    let mut simpler =
        kept.map(|(_, operand)| operand.clone()).filter(|o| !is_leaf_answer(o)).collect_vec();
    if let Expr::Call(function, argument) = expr
        && function.origin.is_none()
    {
        // A recursion needs its first value.
        let first =
            function.exceptions.iter().take(function.is_recursive().into()).copied().collect_vec();
        if first != function.exceptions {
            simpler.push(Function::new(function.rule.clone(), first).of(&argument[0]));
        }
    }
    for (place, operand) in expr.operands().iter().enumerate() {
        let with = |new: Expr| {
            expr.with_operands(|own, old| if own == place { new.clone() } else { old.clone() })
        };
        simpler.extend(simplifications(operand).into_iter().map(with));
    }
    simpler
}

/// Without the parts that no example needs.
pub fn pruned(study: &Study, mut expr: Expr) -> Expr {
    let fits = |simpler: &Expr| study.misses(&Formula::new(simpler)).next().is_none();
    while let Some(simpler) =
        simplifications(&expr).into_iter().sorted_by_cached_key(Expr::bits).find(fits)
    {
        expr = simpler;
    }
    expr
}

/// `expr` fits every example; `others` are the formulas that nearly do.
pub fn doubt(study: &Study, expr: &Expr, others: &[Candidate]) -> Option<Doubt> {
    let bits = f64::from(expr.bits());
    let simpler = simplifications(expr)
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
        let rivals = simpler.iter().chain(others).filter(is_as_short);
        if let Some(rival) = rivals.min_by(|a, b| a.length(study).total_cmp(&b.length(study))) {
            return Some(Doubt::Typos(rival.clone()));
        }
    }
    let base_cases = simpler.iter().filter(is_as_short).flat_map(|rival| &rival.misses);
    let base_cases =
        base_cases.map(|&place| study.examples[place].size.into()).chain(listed(study, expr));
    let thin = if !have_ended(
        &base_cases.sorted_unstable().dedup().collect_vec(),
        study.largest_size().into(),
    ) {
        "its special cases go on too near to the end of the data"
    } else if !simpler.iter().all(|rival| is_wrong_early(study, &rival.expr)) {
        "one of its cases comes up only in the largest inputs"
    } else if !repeats_enough(study, expr) {
        "its period does not come round often enough"
    } else if !has_varied_features(study, expr) {
        "it is long, and the numbers that it rests on take few values"
    } else {
        return None;
    };
    Some(Doubt::Thin(thin))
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

/// Whether it misses an example that has neither the longest list nor one of the largest numbers.
/// A case that only such examples need may be the first of many.
fn is_wrong_early(study: &Study, expr: &Expr) -> bool {
    let (shortest, longest) =
        study.examples.iter().map(Example::longest).minmax().into_option().unwrap_or_default();
    let sizes = |example: &Example| match example.position.lists.iter().flatten().next() {
        _ if study.fields.lists.iter().any(|field| field.is_text) => 0,
        _ => example.largest(),
    };
    let largest = study.examples.iter().map(sizes).max().unwrap_or(0);
    let is_early = |example: &Example| {
        (longest < shortest + 2 || example.longest() < longest)
            && (largest < 8 || 4 * sizes(example) <= 3 * largest)
    };
    study.misses(&Formula::new(expr)).any(|place| is_early(&study.examples[place]))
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
