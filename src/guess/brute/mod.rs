//! From a brute force and the spec of its input to a formula, and to a whole program.

mod asking;
mod format;
mod inputs;
mod insight;
mod lesson;
mod program;
mod report;
mod trial;
mod variation;
mod views;

use std::collections::HashSet;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use itertools::Itertools;

use super::Language;
use super::expr::{Expr, Formula};
use super::referee::UNDEFINED;
use super::search::{Depth, search};
use super::study::Study;
use crate::input::Spec;
use crate::judge::Builder;
use crate::terminal::progress_bar;
use asking::Brute;
use format::{Format, Framing};
use inputs::Inputs;
use lesson::Lesson;
use program::Submission;

pub use report::Report;

pub struct Task<'a> {
    pub builder: &'a Builder,
    pub brute: &'a Path,
    /// The sizes that the brute force can do, and those of the problem.
    pub spec: &'a Spec,
    pub limits: Option<&'a Spec>,
    pub language: Option<Language>,
    pub budget: Duration,
    pub seed: u64,
}

pub fn guess(task: &Task) -> Result<Report> {
    let start = Instant::now();
    let bar = progress_bar(task.budget.as_millis() as u64);
    bar.enable_steady_tick(Duration::from_millis(200));
    let name = task.brute.display().to_string();
    let brute = Brute::new(task.builder.file(task.brute)?, name, task.budget / 8);
    let inputs = inputs_for(&brute, task)?;
    let far = task.limits.map(|limits| trial::format_of(limits, &inputs.format)).transpose()?;
    if task.language.is_some() {
        program::check(&inputs.format)?;
    }
    let mut lesson = Lesson::new(inputs, brute, task.seed, (start, task.budget), &bar);
    let mut study = lesson.gather()?;
    if let Some(limits) = task.limits {
        study.beyond = trial::beyond(limits, &lesson.inputs.format, task.seed)?;
    }
    let mut outcome = search(&mut study, &mut lesson, Depth::FULL, task.seed)?;
    bar.set_message("checking");
    if let Some(expr) = outcome.believed.take() {
        let doubt = match far.filter(|far| names_too_few_letters(&expr, &lesson.inputs.format, far))
        {
            Some(_) => "it names letters one by one, and --limits has more of them than --input",
            None => match conclude(task, &study, &mut lesson, &expr)? {
                Some(report) => return Ok(report),
                None => UNDEFINED,
            },
        };
        outcome.doubted = Some((expr, doubt));
    }
    Ok(Report::failure(&study, &lesson, &outcome))
}

/// `n / n*( a b )` may be n tests or one, and the number of answers tells which.
fn inputs_for<'a>(brute: &Brute, task: &Task<'a>) -> Result<Inputs<'a>> {
    let mut inputs = Inputs::new(task.spec, Framing::of(&task.spec.fields()), task.seed)?;
    let tests =
        Inputs::new(task.spec, inputs.format.framing, task.seed)?.fresh(50, &HashSet::new())?;
    let smallest =
        tests.into_iter().k_smallest_by_key(2, |test| variation::size(test)).collect_vec();
    let twice = smallest.iter().cycle().take(2).cloned().collect_vec();
    let probes = [&twice[..inputs.most.min(twice.len())], &twice[..twice.len().min(1)]];
    let Some((input, count)) =
        probes.into_iter().filter(|tests| !tests.is_empty()).find_map(|tests| inputs.text(tests))
    else {
        anyhow::bail!("--input gives no test");
    };
    let printed = brute.run(&input)?.map_err(|ending| brute.too_slow(&ending, &input))?;
    if printed.len() == 1
        && count > 1
        && !printed[0].split(' ').all_equal() | !printed[0].contains(' ')
    {
        inputs = Inputs::new(task.spec, Framing::One, task.seed)?;
    } else if printed.len() != count {
        return Err(brute.miscount(&input, count, &printed));
    }
    Ok(inputs)
}

fn names_too_few_letters(expr: &Expr, small: &Format, far: &Format) -> bool {
    let named =
        expr.parts().into_iter().filter(|part| matches!(part, Expr::Letter(_) | Expr::Text(_)));
    let has_more =
        small.alphabets.iter().zip(&far.alphabets).any(|(few, all)| all.len() > few.len());
    has_more && named.unique().count() > 1
}

/// Tries the formula at the limits, and writes and tries its program. `None` if it fails at the limits.
fn conclude(
    task: &Task,
    study: &Study,
    lesson: &mut Lesson,
    expr: &Expr,
) -> Result<Option<Report>> {
    let formula = Formula::new(expr);
    let spec = task.limits.unwrap_or(task.spec);
    let Some(far) =
        trial::at_limits(spec, &mut lesson.inputs.format, &formula, &study.answers, task.seed)?
    else {
        return Ok(None);
    };
    let mut report = Report::success(study, lesson, expr, task.seed);
    let Some(language) = task.language else { return Ok(Some(report)) };
    let is_wide = trial::needs_128_bits(expr, far.peak);
    let submission = Submission {
        formula: &formula,
        format: &lesson.inputs.format,
        answers: &study.answers,
        language,
        is_wide,
    };
    let source = submission.source(&report.comment(language));
    let program = task.builder.text(language.pick("guess.rs", "guess.cpp", "guess.py"), &source)?;
    let replayed = trial::replay(&program, &lesson.brute.record)?;
    let at_limits = task.limits.map(|_| trial::run(&program, &far.cases)).transpose()?;
    report.add_program(source, replayed, at_limits);
    Ok(Some(report))
}
