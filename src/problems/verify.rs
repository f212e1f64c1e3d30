//! Checks a problem itself: our solutions pass its exam, and each wrong one falls into its trap.

use std::fmt;
use std::iter::{repeat_n, zip};

use anyhow::Result;
use console::style;
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::exam::{Exam, Settings, Stages};
use super::{BRUTE, CPP_SOLUTION, Problem, SOLUTION};
use crate::judge::{Builder, Judge, Memory, Program, Usage, Verdict};
use crate::stress::{Report, Stress};
use crate::terminal::{grouped, progress_bar};

/// Its `Display` is a row under [`Self::HEADER`], and a second one for a solution in C++.
pub struct Verification<'a> {
    pub problem: &'a Problem,
    pub report: Report,
    stages: Stages,
    /// The exam of the solution in C++, if there is one and its turn came.
    cpp: Option<(Report, Stages)>,
    /// The file that `report.failure` is of.
    failing_file: &'static str,
    /// How many wrong solutions got the verdict that their trap names.
    caught: usize,
    /// What the others got.
    uncaught: Vec<String>,
}

/// Builds everything first, so that no compiler runs beside a program that is being timed.
pub fn verify<'a>(
    problems: &'a [Problem],
    settings: &Settings,
    builder: &Builder,
    mut on_each: impl FnMut(&Verification),
) -> Result<Vec<Verification<'a>>> {
    problems.iter().try_for_each(Problem::check_form)?;
    let bar = progress_bar(problems.len() as u64).with_message("building");
    let build = |problem| Built::new(problem, builder).inspect(|_| bar.inc(1));
    let built: Vec<Built> =
        problems.par_iter().with_max_len(1).map(build).collect::<Result<_>>()?;

    bar.reset();
    let exams = built.iter().flat_map(|built| repeat_n(&built.exam, 1 + built.cpp.iter().len()));
    bar.set_length(exams.map(|exam| exam.steps(settings)).fold(0, u64::saturating_add));
    let check = |built: &Built<'a>| {
        bar.set_message(built.exam.problem.name.clone());
        built.check(settings, &bar).inspect(|done| bar.suspend(|| on_each(done)))
    };
    built.iter().map(check).collect()
}

struct Built<'a> {
    exam: Exam<'a>,
    cpp: Option<Program>,
    /// In the order of the manifest's traps.
    wrong: Vec<Program>,
}

impl<'a> Built<'a> {
    fn new(problem: &'a Problem, builder: &Builder) -> Result<Self> {
        let build = |(name, _)| problem.build(&format!("wrong/{name}.rs"), builder);
        let (exam, wrong) = rayon::join(
            || Exam::prepare(problem, problem.limits(), builder),
            || problem.manifest.wrong.par_iter().map(build).collect::<Result<_>>(),
        );
        Ok(Self { exam: exam?, cpp: build_cpp(problem, builder)?, wrong: wrong? })
    }

    fn check(&self, settings: &Settings, bar: &ProgressBar) -> Result<Verification<'a>> {
        let Self { exam, cpp, wrong } = self;
        let (mut report, stages) = exam.run(exam.program(SOLUTION), settings, bar)?;
        let mut failing_file = SOLUTION;
        if report.failure.is_none() && exam.judge.interactor.is_some() {
            // A second player shows that the interactor accepts more than one way to win.
            let judge = Judge { limits: exam.judge.limits.for_helpers(), ..exam.judge.clone() };
            let stress = Stress { judge: &judge, ..exam.against(BRUTE, exam.program(BRUTE)) };
            report.failure = exam.small(stress, settings, &ProgressBar::hidden())?.failure;
            failing_file = BRUTE;
        }

        if cpp.is_none() && exam.problem.has_cpp_solution() {
            report.warnings.push(format!("{CPP_SOLUTION} is not checked: no C++ compiler works"));
        }
        // The solution has just matched the brute force on the same small inputs, and is quicker.
        let examine = |cpp| exam.run_against(SOLUTION, cpp, settings, bar);
        let cpp = cpp.as_ref().filter(|_| report.failure.is_none()).map(examine).transpose()?;

        let (mut caught, mut uncaught) = (0, Vec::new());
        // Most traps take their answer from the solution, so they mean nothing if it is wrong.
        let traps = exam.problem.manifest.wrong.iter().filter(|_| report.failure.is_none());
        for (program, (name, trap)) in zip(wrong, traps) {
            let failure = exam.trap(trap, program)?.failure;
            let got = failure.map_or(Verdict::Accepted, |failure| failure.case.judgement.verdict);
            match Verdict::from(trap.verdict) {
                due if due == got => caught += 1,
                due => uncaught.push(format!("wrong/{name}.rs gets {got} on its trap, not {due}")),
            }
        }
        let problem = exam.problem;
        Ok(Verification { problem, report, stages, cpp, failing_file, caught, uncaught })
    }
}

/// `None` if there is no such solution, or no compiler for it: all else needs only `rustc`.
fn build_cpp(problem: &Problem, builder: &Builder) -> Result<Option<Program>> {
    match problem.has_cpp_solution().then(|| problem.build(CPP_SOLUTION, builder)) {
        Some(Err(_)) if builder.text("empty.cpp", "int main() {}").is_err() => Ok(None),
        built => built.transpose(),
    }
}

impl Verification<'_> {
    pub const HEADER: &'static str =
        "problem                samples  traps   small  largest  wrong caught      time  memory";

    pub fn passed(&self) -> bool {
        self.reports().all(|(_, report)| report.failure.is_none()) && self.uncaught.is_empty()
    }

    pub fn cases(&self) -> u64 {
        self.reports().map(|(_, report)| report.cases).sum()
    }

    /// Each with the file that its failure is of.
    fn reports(&self) -> impl Iterator<Item = (&'static str, &Report)> {
        let cpp = self.cpp.iter().map(|(report, _)| (CPP_SOLUTION, report));
        [(self.failing_file, &self.report)].into_iter().chain(cpp)
    }

    /// Why it did not pass, in paragraphs.
    pub fn faults(&self) -> Vec<String> {
        let failure = self.reports().filter_map(|(file, report)| {
            Some(format!("{}: {}", self.problem.folder.name_of(file), report.failure.as_ref()?))
        });
        failure.chain(self.uncaught.clone()).map(|text| text.trim_end().to_owned()).collect()
    }

    pub fn json(&self, seed: u64) -> Value {
        let (Problem { name, manifest, .. }, limits) = (self.problem, self.problem.limits());
        let heaviest = |report: &Report| {
            let Usage { time, memory: Memory::Measured(bytes) | Memory::Below(bytes) } =
                report.heaviest?;
            Some(json!({ "seconds": time.as_secs_f64(), "bytes": bytes }))
        };
        let cpp = self.cpp.as_ref().map(|(report, stages)| {
            let failure = &report.json(seed)["failure"];
            json!({ "cases": stages, "failure": failure, "heaviest": heaviest(report) })
        });
        json!({
            "name": name, "title": manifest.title, "link": manifest.link, "topic": manifest.topic,
            "passed": self.passed(),
            "cases": self.stages,
            "failure": self.report.json(seed)["failure"],
            "caught": self.caught,
            "uncaught": self.uncaught,
            "warnings": self.report.warnings,
            "heaviest": heaviest(&self.report),
            "cpp": cpp,
            "limits": { "seconds": limits.time.as_secs_f64(), "bytes": limits.memory },
        })
    }
}

impl fmt::Display for Verification<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let caught = format!("{} of {}", self.caught, self.problem.manifest.wrong.len());
        let passed = self.report.failure.is_none() && self.uncaught.is_empty();
        f.write_str(&row(&self.problem.name, &self.report, &self.stages, &caught, passed))?;
        self.cpp.iter().try_for_each(|(report, stages)| {
            write!(f, "\n{}", row("  in C++", report, stages, "", report.failure.is_none()))
        })
    }
}

fn row(name: &str, report: &Report, stages: &Stages, caught: &str, passed: bool) -> String {
    let Stages { samples, traps, small, largest } = *stages;
    let counts = format!("{samples:>7} {traps:>6} {:>7} {largest:>8}", grouped(small));
    let (time, memory) = match report.heaviest.filter(|_| report.failure.is_none()) {
        Some(usage) => (format!("{} ms", usage.time.as_millis()), usage.memory.to_string()),
        None => ("-".into(), "-".into()),
    };
    let mark = if passed { style("ok").green() } else { style("FAILED").red().bold() };
    format!("{name:<22} {counts} {caught:>13} {time:>9} {memory:>7}  {mark}")
}
