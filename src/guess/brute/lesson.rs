//! Gathers examples from the brute force, and attacks formulas with more.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use indicatif::ProgressBar;
use itertools::Itertools;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::asking::Brute;
use super::format::Test;
use super::inputs::Inputs;
use super::{insight, variation, views};
use crate::guess::expr::words::Answers;
use crate::guess::expr::{Expr, Formula, Int, Position, Type};
use crate::guess::search::Teacher;
use crate::guess::study::{Example, Study};
use crate::random::{Generator, generator};
use crate::terminal::grouped;
use crate::text::excerpt;

/// How many tests are gathered before the search: random ones, the smallest, and near rare answers.
const FIRST_RANDOM: usize = 1500;
const FIRST_SMALLEST: usize = 2000;
const FIRST_NEAR: usize = 1000;
/// How many random and how many aimed tests each wave of an attack has.
const WAVES: [usize; 5] = [300, 700, 1500, 2500, 4000];
/// How many times, and for how many random tests, the search may ask later.
const MORE_WAVES: usize = 8;
const MORE_RANDOM: usize = 4000;
/// More different words than this are no verdicts.
const MAX_WORDS: usize = 8;

pub struct Lesson<'a> {
    pub inputs: Inputs<'a>,
    pub brute: Brute,
    /// The test of each example.
    pub tests: Vec<Test>,
    /// For each formula that was attacked, how many examples there were before.
    pub proposed_at: HashMap<Expr, usize>,
    known: HashSet<Test>,
    random: Generator,
    start: Instant,
    budget: Duration,
    bar: &'a ProgressBar,
}

impl<'a> Lesson<'a> {
    pub fn new(
        inputs: Inputs<'a>,
        brute: Brute,
        seed: u64,
        time: (Instant, Duration),
        bar: &'a ProgressBar,
    ) -> Self {
        let (tests, proposed_at, known) = Default::default();
        let (random, (start, budget)) = (generator(seed, "variations", 0), time);
        Self { inputs, brute, tests, proposed_at, known, random, start, budget, bar }
    }

    /// A share of the budget from now, but not past the time that the last checks need.
    fn after(&self, share: f64) -> Instant {
        (Instant::now() + self.budget.mul_f64(share)).min(self.start + self.budget.mul_f64(0.88))
    }

    fn show(&self, what: &str) {
        self.bar.set_position(self.start.elapsed().as_millis() as u64);
        self.bar.set_message(format!("{what}; {} examples", grouped(self.tests.len() as u64)));
    }

    pub fn gather(&mut self) -> Result<Study> {
        let mut study = Study {
            fields: self.inputs.format.fields.clone(),
            answers: Answers::Integers,
            examples: Vec::new(),
            is_trusted: true,
            is_unordered: false,
            is_unbiased: true,
            views: Vec::new(),
            beyond: Vec::new(),
        };
        self.show("asking the brute force");
        let random = self.inputs.fresh(FIRST_RANDOM, &self.known)?;
        self.learn(&mut study, self.inputs.smallest(&random, FIRST_SMALLEST), self.after(0.06))?;
        self.learn(&mut study, random, self.after(0.1))?;
        ensure!(
            !study.examples.is_empty(),
            "the brute force answered no input in time; lower the ranges of --input, or raise --budget"
        );
        self.check_repeats(&study)?;

        let orders = self.tests.sample(&mut self.random, 300).cloned().collect_vec();
        let mut near =
            orders.iter().map(|test| variation::shuffled(test, &mut self.random)).collect_vec();
        let by_answer =
            (0..study.examples.len()).into_group_map_by(|&place| study.examples[place].answer);
        let families =
            by_answer.into_iter().sorted_unstable().map(|(_, places)| places).collect_vec();
        near.extend(self.mutants(&families, FIRST_NEAR));
        self.learn(&mut study, near, self.after(0.05))?;
        study.is_unordered = insight::is_unordered(&study);
        study.views = views::views(&self.inputs.format, &study.examples);
        Ok(study)
    }

    /// Asks some tests again in other company, which shows state that leaks from test to test.
    fn check_repeats(&mut self, study: &Study) -> Result<()> {
        let step = (self.tests.len() / 2 / self.inputs.most).max(1);
        let places = (0..self.tests.len().div_ceil(2))
            .step_by(step)
            .take(self.inputs.most)
            .rev()
            .collect_vec();
        let tests = places.iter().map(|&place| self.tests[place].clone()).collect_vec();
        let Some((input, _)) = self.inputs.text(&tests) else { return Ok(()) };
        for (place, again) in places.into_iter().zip(self.brute.run(&input)?.unwrap_or_default()) {
            let first = study.answers.show(study.examples[place].answer);
            let test = self.inputs.show(&self.tests[place]);
            ensure!(
                first == again,
                "the brute force answered the test {test} with `{}`, and later with `{}`; it may keep something from one test to the next, or print the test's number",
                excerpt(&first),
                excerpt(&again)
            );
        }
        Ok(())
    }

    /// Asks for the answers of those tests that are new and valid.
    fn learn(&mut self, study: &mut Study, tests: Vec<Test>, deadline: Instant) -> Result<()> {
        let tests = tests
            .into_iter()
            .unique()
            .filter(|test| !self.known.contains(test) && self.inputs.is_valid(test));
        for (test, answer) in self.brute.ask(&self.inputs, tests.collect(), deadline)? {
            let (position, size) = (self.inputs.format.position(&test)?, variation::size(&test));
            self.inputs.format.note_signs(&position);
            let answer = number_of(study, answer)?;
            study.examples.push(Example {
                position,
                answer,
                size,
                group: 0,
                is_seen: true,
                rows: 1,
            });
            self.known.insert(test.clone());
            self.tests.push(test);
        }
        Ok(())
    }

    /// Variations of known tests, as many from each family of them.
    fn mutants(&mut self, families: &[Vec<usize>], count: usize) -> Vec<Test> {
        let letters = self.inputs.letters();
        let parents = families
            .iter()
            .cycle()
            .take(count)
            .filter_map(|family| family.choose(&mut self.random));
        let parents = parents.map(|&place| self.tests[place].clone()).collect_vec();
        let mutant = |test| {
            let changes = 0..self.random.random_range(1..=3);
            changes.fold(test, |test, _| variation::mutated(&test, &letters, &mut self.random))
        };
        parents.into_iter().map(mutant).collect()
    }

    /// Tests on each side of each of the formula's conditions, and close to their borders.
    fn aimed(&mut self, study: &Study, expr: &Expr, count: usize) -> Vec<Test> {
        let recent = study.examples.len().saturating_sub(8000)..study.examples.len();
        let families =
            recent.into_group_map_by(|&place| situation(expr, &study.examples[place].position));
        let families =
            families.into_iter().sorted_unstable().map(|(_, places)| places).collect_vec();
        let mutants = self
            .mutants(&families, 3 * count)
            .into_iter()
            .filter(|test| !self.known.contains(test));
        let mut turns = HashMap::new();
        let with_turns = mutants.filter_map(|test| {
            let situation = situation(expr, &self.inputs.format.position(&test).ok()?);
            Some((*turns.entry(situation).and_modify(|turn| *turn += 1).or_insert(0), test))
        });
        let rarest_first = with_turns.sorted_by_key(|(turn, _)| *turn).map(|(_, test)| test);
        rarest_first.filter(|test| self.inputs.is_valid(test)).take(count).collect()
    }
}

/// How each of the formula's conditions turns out, and whether narrowly.
fn situation(expr: &Expr, position: &Position) -> Vec<Option<Int>> {
    let tests =
        expr.parts().into_iter().filter(|part| part.gives() == Type::Truth && !part.is_open());
    let outcome = |test: &Expr| match test.operands() {
        [left, right] if left.gives() == Type::Number => {
            Some((left.number(position)? - right.number(position)?).clamp(-2, 2))
        }
        _ => test.number(position),
    };
    tests.map(outcome).collect()
}

/// An integer as it is, or a word's place. Integers become words when the first word comes.
fn number_of(study: &mut Study, answer: String) -> Result<Int> {
    let integer = answer.parse::<i64>().ok().filter(|number| number.to_string() == answer);
    if study.answers == Answers::Integers {
        if let Some(integer) = integer {
            return Ok(integer.into());
        }
        let integers = study.examples.iter().map(|example| example.answer).unique().collect_vec();
        for example in &mut study.examples {
            example.answer =
                integers.iter().take(MAX_WORDS + 1).take_while(|&&n| n != example.answer).count()
                    as Int;
        }
        study.answers = Answers::Words(integers.iter().map(Int::to_string).collect());
    }
    let Answers::Words(words) = &mut study.answers else { unreachable!("it has just become so") };
    let place = words.iter().position(|word| *word == answer).unwrap_or(words.len());
    words.extend((place == words.len()).then_some(answer));
    if words.len() > MAX_WORDS {
        let shown =
            words.iter().rev().take(3).map(|word| format!("`{}`", excerpt(word))).join(", ");
        bail!(
            "the brute force prints more than {MAX_WORDS} different answers that are not all integers, such as {shown}; \
             a test's answer must be one of a few words, or one integer, with no move and no `Case #1:`"
        );
    }
    Ok(place as Int)
}

impl Teacher for Lesson<'_> {
    fn attack(&mut self, study: &mut Study, expr: &Expr) -> Result<()> {
        self.proposed_at.entry(expr.clone()).or_insert(study.examples.len());
        let (formula, deadline) = (Formula::new(expr), self.after(0.2));
        for count in WAVES {
            self.show("attacking a formula");
            let known = study.examples.len();
            let mut tests = self.inputs.fresh(count, &self.known)?;
            tests.extend(self.aimed(study, expr, count));
            self.learn(study, tests, deadline)?;
            let is_wrong =
                |example: &Example| formula.value(&example.position) != Some(example.answer);
            if study.examples[known..].iter().any(is_wrong)
                || Instant::now() >= deadline
                || study.examples.len() == known
            {
                break;
            }
        }
        Ok(())
    }

    fn add_more(&mut self, study: &mut Study) -> Result<bool> {
        let (before, deadline) = (study.examples.len(), self.after(0.2));
        for _ in (0..MORE_WAVES).take_while(|_| Instant::now() < deadline) {
            self.show("asking the brute force");
            let tests = self.inputs.fresh(MORE_RANDOM, &self.known)?;
            self.learn(study, tests, deadline)?;
        }
        Ok(study.examples.len() > before)
    }

    fn time_left(&self) -> Duration {
        self.show("searching");
        self.budget.mul_f64(0.8).saturating_sub(self.start.elapsed())
    }
}
