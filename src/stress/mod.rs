//! Runs a solution on many inputs, and reduces the first one on which it fails.
//!
//! [`Stress::run`] is one stage, on random inputs, and [`Stress::known`] is one on a given input.
//! [`Report::then`] chains stages. Nothing here prints but a progress bar.

mod doubts;
mod inputs;
mod reduce;
mod report;
mod saved;
mod search;

use anyhow::{Result, anyhow, ensure};
use indicatif::ProgressBar;

use crate::judge::{
    HelperFault, Judge, Judgement, Limits, Program, Validator, Verdict, alone, forked_first,
    input_rows, interrupted, is_blank,
};
use doubts::Doubts;
pub use inputs::{Generator, Inputs};
pub use report::{Failure, Report};

#[derive(Clone, Copy)]
pub struct Stress<'a> {
    pub solution: &'a Program,
    /// Gives the expected outputs. Without it only a crash, a limit or a checker fails a case.
    pub brute: Option<&'a Program>,
    pub validator: Option<&'a Validator>,
    /// The helpers get [`Limits::for_helpers`] of its limits.
    pub judge: &'a Judge,
}

/// One input, judged.
pub struct Tried {
    pub input: Vec<u8>,
    pub expected: Option<Vec<u8>>,
    pub judgement: Judgement,
    /// Whether the solution or the brute force may have looked at the input.
    was_read: bool,
}

impl Tried {
    fn failed(&self) -> bool {
        self.judgement.verdict != Verdict::Accepted
    }
}

fn passed(tried: &Result<Tried>) -> bool {
    tried.as_ref().is_ok_and(|tried| !tried.failed())
}

impl Stress<'_> {
    /// Runs up to `cases` cases on rayon's pool. The result is the same with any number of threads.
    pub fn run(&self, inputs: &Inputs, seed: u64, cases: u64, bar: &ProgressBar) -> Result<Report> {
        let doubts = Doubts::over(cases);
        let Some((index, first)) = self.first_failure(inputs, seed, cases, |index, tried| {
            doubts.note(index, tried);
            bar.inc(1);
        })?
        else {
            return Ok(doubts.finish(inputs, cases));
        };
        bar.set_message(format!("{} on case {}; shrinking", first.judgement.verdict, index + 1));
        let mut failure = self.repeated(Failure::new(inputs.origin(seed, index), first))?;
        let mut warnings = Vec::new();
        // A shrinker cannot follow a failure that comes and goes.
        if failure.flaky.is_none() {
            let first = failure.case.input.clone();
            (failure, warnings) = self.reduce(inputs, seed, index, failure.case);
            if failure.case.input != first {
                failure = self.repeated(failure)?;
            }
        }
        if interrupted() {
            warnings = vec!["interrupted while shrinking, so a smaller input may fail too".into()];
        }
        Ok(Report { cases: index + 1, failure: Some(failure), warnings, ..Report::default() })
    }

    /// Finds out whether a failure repeats. An error if it is the brute force that wavers.
    fn repeated(&self, failure: Failure) -> Result<Failure> {
        let Tried { input, expected, judgement, .. } = &failure.case;
        let case = (&input[..], expected.as_deref());
        let flaky = self.judge.flakiness(self.solution, case, judgement.verdict);
        if let (None, Some(brute), Verdict::WrongAnswer) = (flaky, self.brute, judgement.verdict) {
            ensure!(
                expected.is_none() || !passed(&self.attempt_plainly(input)),
                "on {}, the brute force {} is flaky: it gave two different answers\n{}",
                failure.origin,
                brute.name(),
                input_rows(input).trim_end()
            );
        }
        Ok(Failure { flaky, ..failure })
    }

    /// Only the lowest time-out is confirmed, not one for each thread that met one.
    fn first_failure(
        &self,
        inputs: &Inputs,
        seed: u64,
        cases: u64,
        note: impl Fn(u64, &Tried) + Sync,
    ) -> Result<Option<(u64, Tried)>> {
        let limits = Limits { confirm_timeouts: false, ..self.judge.limits };
        let judge = Judge { limits, ..self.judge.clone() };
        let stress = Stress { judge: &judge, ..*self };
        let failure_at = |index| {
            let case = || {
                let input = inputs.case(seed, index, &limits.for_helpers())?;
                let tried = stress.validate(&input).and_then(|()| stress.attempt_plainly(&input));
                tried.map_err(|error| on(&inputs.origin(seed, index), &input, error))
            };
            match forked_first(case, passed) {
                Ok(tried) if !tried.failed() => {
                    note(index, &tried);
                    None
                }
                Err(_) if interrupted() => None,
                failure => Some(failure),
            }
        };
        let mut start = 0;
        while let Some((index, found)) = search::first(start..cases, failure_at) {
            let verdict = match &found {
                Ok(tried) => Some(tried.judgement.verdict),
                Err(error) => error.downcast_ref::<HelperFault>().map(|fault| fault.verdict),
            };
            let is_timeout = verdict == Some(Verdict::TimeLimit);
            if !is_timeout {
                return Ok(Some((index, found?)));
            }
            match alone(|| failure_at(index)) {
                Some(confirmed) => return Ok(Some((index, confirmed?))),
                None if interrupted() => return Ok(Some((index, found?))),
                None => start = index + 1,
            }
        }
        Ok(None)
    }

    /// Judges one input, against `expected` or else the brute force. A failure is not shrunk.
    ///
    /// `origin` completes "WA on …".
    pub fn known(&self, origin: &str, input: &[u8], expected: Option<&[u8]>) -> Result<Report> {
        let tried = match expected {
            Some(expected) => self.attempt_against(input, Some(expected.into())),
            None => self.attempt_plainly(input),
        };
        let tried = tried.map_err(|error| on(origin, input, error))?;
        let heaviest = Some(tried.judgement.run.usage);
        let failure = tried.failed().then(|| Failure::new(origin.into(), tried));
        Ok(Report { cases: 1, failure, heaviest, ..Report::default() })
    }

    fn validate(&self, input: &[u8]) -> Result<()> {
        let Some(validator) = self.validator else { return Ok(()) };
        validator.validate(input, &self.judge.limits.for_helpers())
    }

    /// A failure is confirmed by ordinary runs.
    fn attempt(&self, input: &[u8]) -> Result<Tried> {
        forked_first(|| self.attempt_plainly(input), passed)
    }

    fn attempt_plainly(&self, input: &[u8]) -> Result<Tried> {
        let Some(brute) = self.brute else { return self.attempt_against(input, None) };
        let answer = self.judge.answer(brute, input)?;
        let mut tried = self.attempt_against(input, Some(answer.stdout))?;
        if !answer.read_input && self.judge.files.input.is_none() && !is_blank(input) {
            tried.judgement.hints.push("the brute force read no standard input".into());
        }
        Ok(Tried { was_read: tried.was_read || answer.read_input, ..tried })
    }

    fn attempt_against(&self, input: &[u8], expected: Option<Vec<u8>>) -> Result<Tried> {
        let judgement = self.judge.case(self.solution, input, expected.as_deref())?;
        let is_unknown = self.judge.files.input.is_some() || self.judge.interactor.is_some();
        let was_read = is_unknown || judgement.run.read_input;
        Ok(Tried { input: input.into(), expected, judgement, was_read })
    }
}

/// Adds the case to a helper's fault.
fn on(origin: &str, input: &[u8], error: anyhow::Error) -> anyhow::Error {
    let message = format!("on {origin}, {error:#}\n{}", input_rows(input).trim_end());
    match error.downcast::<HelperFault>() {
        Ok(fault) => HelperFault { message, ..fault }.into(),
        Err(_) => anyhow!(message),
    }
}
