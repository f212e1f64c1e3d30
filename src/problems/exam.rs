//! Judges a program on one problem: the samples, the traps, small inputs, then the largest.

use std::collections::BTreeMap;
use std::iter::zip;

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use itertools::Itertools;
use rayon::prelude::*;
use serde::Serialize;

use super::{BRUTE, CHECKER, INTERACTOR, MANIFEST, Problem, SOLUTION};
use crate::input::Spec;
use crate::judge::{
    Builder, Checker, Comparison, Judge, Limits, Program, SampleFolder, as_on_a_judge,
};
use crate::manifest::{Recipe, Trap};
use crate::stress::{Generator, Inputs, Report, Stress};

/// Enough for a spec to grow to its full ranges, and to stay there as long again.
const SMALL_CASES: u64 = 200;
/// Of a spec, the first has every value at its maximum and the second has random ones.
const LARGEST_CASES: u64 = 2;

pub struct Settings {
    pub seed: u64,
    /// For each small input of a problem.
    pub cases: Option<u64>,
}

/// How many cases each stage ran.
#[derive(Default, Serialize)]
pub struct Stages {
    pub samples: u64,
    pub traps: u64,
    pub small: u64,
    pub largest: u64,
}

pub struct Exam<'a> {
    pub(super) problem: &'a Problem,
    pub(super) judge: Judge,
    /// By file name.
    programs: BTreeMap<&'a str, Program>,
}

/// A recipe, ready for use.
enum Source<'a> {
    Drawn(Inputs),
    Text(&'a str),
}

impl<'a> Exam<'a> {
    /// Builds the problem's programs, other than the wrong ones.
    pub fn prepare(problem: &'a Problem, limits: Limits, builder: &Builder) -> Result<Self> {
        let manifest = &problem.manifest;
        let generators = manifest.recipes().filter_map(Recipe::generator);
        let judges = [CHECKER, INTERACTOR].into_iter().filter(|file| problem.folder.has(file));
        let files = [SOLUTION, BRUTE].into_iter().chain(judges).chain(generators).unique();
        let programs: BTreeMap<&str, Program> = (files.collect_vec().into_par_iter())
            .map(|file| Ok((file, problem.build(file, builder)?)))
            .collect::<Result<_>>()?;

        let testlib = |file: &str| programs.get(file).cloned().map(Checker::testlib);
        let plain = manifest.rules.plain_judge();
        let comparison =
            testlib(CHECKER).map(Box::new).map_or(plain.comparison, Comparison::Checker);
        let judge = Judge { limits, comparison, interactor: testlib(INTERACTOR), ..plain };
        Ok(Self { problem, judge, programs })
    }

    /// Stops at the first failure.
    pub fn run(
        &self,
        attempt: &Program,
        settings: &Settings,
        bar: &ProgressBar,
    ) -> Result<(Report, Stages)> {
        self.run_against(BRUTE, attempt, settings, bar)
    }

    /// The program in the file `reference` answers the small inputs.
    pub(super) fn run_against(
        &self,
        reference: &str,
        attempt: &Program,
        settings: &Settings,
        bar: &ProgressBar,
    ) -> Result<(Report, Stages)> {
        let mut stages = Stages::default();
        let counting =
            |count: &mut u64, stage: Result<Report>| stage.inspect(|report| *count = report.cases);
        let small = || self.small(self.against(reference, attempt), settings, bar);
        let report = counting(&mut stages.samples, self.samples(attempt))?
            .then(|| counting(&mut stages.traps, self.traps(attempt)))?
            .then(|| counting(&mut stages.small, small()))?
            .then(|| counting(&mut stages.largest, self.largest(attempt, settings.seed, bar)))?;
        Ok((report, stages))
    }

    /// Runs earlier failures against the answers saved with them, as some are too large to search.
    pub fn saved(&self, attempt: &Program, folder: &SampleFolder) -> Result<Report> {
        Stress { brute: None, ..self.against(SOLUTION, attempt) }.saved(folder)
    }

    /// How many steps a run that passes adds to its progress bar.
    pub fn steps(&self, settings: &Settings) -> u64 {
        let manifest = &self.problem.manifest;
        let small =
            settings.cases.unwrap_or(SMALL_CASES).saturating_mul(manifest.small.len() as u64);
        small.saturating_add(LARGEST_CASES * manifest.largest.len() as u64)
    }

    pub(super) fn program(&self, file: &str) -> &Program {
        &self.programs[file]
    }

    /// An interactor needs no expected output, and no program could give it one alone.
    pub(super) fn against<'s>(&'s self, reference: &str, attempt: &'s Program) -> Stress<'s> {
        let brute = self.judge.interactor.is_none().then(|| self.program(reference));
        Stress { solution: attempt, brute, validator: None, judge: &self.judge }
    }

    fn samples(&self, attempt: &Program) -> Result<Report> {
        let folder = &self.problem.folder;
        let names = folder.stems("samples", "in");
        ensure!(!names.is_empty(), "there is no {}", folder.name_of("samples/1.in"));
        names.iter().try_fold(Report::default(), |report, name| {
            report.then(|| {
                let read = |kind| folder.read(&format!("samples/{name}.{kind}")).map(as_on_a_judge);
                let answer = self.judge.interactor.is_none().then(|| read("out")).transpose()?;
                let (input, answer) = (read("in")?, answer.as_deref());
                let origin = format!("sample {name}");
                self.against(SOLUTION, attempt).known(&origin, &input, answer)
            })
        })
    }

    fn traps(&self, attempt: &Program) -> Result<Report> {
        let mut traps = self.problem.manifest.wrong.values();
        traps.try_fold(Report::default(), |report, trap| report.then(|| self.trap(trap, attempt)))
    }

    pub(super) fn trap(&self, trap: &Trap, attempt: &Program) -> Result<Report> {
        let input = match self.source(&trap.input, Inputs::Largest)? {
            Source::Drawn(inputs) => inputs.case(0, 1, &self.judge.limits.for_helpers())?,
            Source::Text(text) => text.into(),
        };
        let origin = format!("the trap for a solution that {}", trap.mistake);
        let answer = trap.answer.as_deref().map(str::as_bytes);
        self.against(SOLUTION, attempt).known(&origin, &input, answer)
    }

    pub(super) fn small(
        &self,
        stress: Stress,
        settings: &Settings,
        bar: &ProgressBar,
    ) -> Result<Report> {
        let (recipes, cases) =
            (&self.problem.manifest.small, settings.cases.unwrap_or(SMALL_CASES));
        self.each("small", recipes, Inputs::Random, stress, |inputs| {
            stress.run(inputs, settings.seed, cases, bar)
        })
    }

    fn largest(&self, attempt: &Program, seed: u64, bar: &ProgressBar) -> Result<Report> {
        let stress = self.against(SOLUTION, attempt);
        self.each("largest", &self.problem.manifest.largest, Inputs::Largest, stress, |inputs| {
            let report = stress.run(inputs, seed, LARGEST_CASES, bar)?;
            // Large random positions are nearly all won. The small inputs make up for that.
            let warnings = if report.failure.is_some() { report.warnings } else { Vec::new() };
            Ok(Report { warnings, ..report })
        })
    }

    /// Runs the recipes of a stage in turn, and adds to what each reports which one it was.
    fn each(
        &self,
        stage: &str,
        recipes: &[Recipe],
        drawn_as: fn(Spec) -> Inputs,
        stress: Stress,
        run: impl Fn(&Inputs) -> Result<Report>,
    ) -> Result<Report> {
        zip(1.., recipes).try_fold(Report::default(), |so_far, (number, recipe)| {
            so_far.then(|| {
                let name = format!("{stage} input {number}");
                let mut report = match self.source(recipe, drawn_as)? {
                    Source::Text(text) => return stress.known(&name, text.as_bytes(), None),
                    Source::Drawn(inputs) => {
                        run(&inputs).with_context(|| format!("{name} of {}", self.problem.name))?
                    }
                };
                if let Some(failure) = &mut report.failure {
                    failure.origin.insert_str(0, &format!("{name}, "));
                }
                report
                    .warnings
                    .iter_mut()
                    .for_each(|text| text.insert_str(0, &format!("{name}: ")));
                Ok(report)
            })
        })
    }

    fn source<'r>(&self, recipe: &'r Recipe, drawn_as: fn(Spec) -> Inputs) -> Result<Source<'r>> {
        Ok(match recipe {
            Recipe::Text { text } => Source::Text(text),
            Recipe::Spec(spec) => {
                let place = || format!("in {}", self.problem.folder.name_of(MANIFEST));
                Source::Drawn(drawn_as(Spec::parse(spec).with_context(place)?))
            }
            Recipe::Generator { generator, arguments } => {
                let program = self.program(generator).clone();
                let arguments = [&[Generator::SEED.into()], &arguments[..]].concat();
                Source::Drawn(Inputs::Generated(
                    Generator { program, arguments, spec: None }.into(),
                ))
            }
        })
    }
}
