//! Makes a failure as small as it can, keeping its verdict.

use std::time::{Duration, Instant};

use anyhow::Result;
use rayon::prelude::*;

use super::report::Size;
use super::{Failure, Inputs, Stress, Tried};
use crate::input::{Difference, Spec, Trial, shrink_text};
use crate::judge::{Judge, Limits, Verdict, alone, interrupted};

/// How many more inputs a generator is asked for, in search of a smaller failure.
const FURTHER_SEEDS: usize = 500;
/// So many of them are in memory at once.
const SEEDS_AT_ONCE: usize = 16;
const PATIENCE: Duration = Duration::from_secs(20);
/// A time-out is shrunk under these fractions of the limit, since each failing trial takes that
/// long. The second is for languages that need more than the first to start.
const HASTE: [u32; 2] = [32, 4];
const SHORTEST_LIMIT: Duration = Duration::from_millis(20);

/// The smallest failure so far, and the search for a smaller one.
struct Reduction<'a> {
    stress: Stress<'a>,
    verdict: Verdict,
    deadline: Instant,
    /// The case that `smaller` comes from.
    index: u64,
    /// The size of that case.
    size: Size,
    /// Whether `smaller` is no longer that case as it was made.
    is_shrunk: bool,
    smaller: Option<Tried>,
    warnings: Vec<String>,
}

impl Stress<'_> {
    /// `first` is case `index`. A helper that fails from here on only earns a warning, since the
    /// solution's failure is known.
    pub(super) fn reduce(
        &self,
        inputs: &Inputs,
        seed: u64,
        index: u64,
        first: Tried,
    ) -> (Failure, Vec<String>) {
        let (verdict, time) = (first.judgement.verdict, self.judge.limits.time);
        let is_timeout = verdict == Verdict::TimeLimit;
        let rounds = match is_timeout {
            true => HASTE.map(|haste| ((time / haste).max(SHORTEST_LIMIT), PATIENCE / 4)).to_vec(),
            false => vec![(time, PATIENCE)],
        };
        let mut warnings = Vec::new();
        for (time, patience) in rounds {
            let limits = Limits { time, confirm_timeouts: false, ..self.judge.limits };
            let judge = Judge { limits, ..self.judge.clone() };
            let mut reduction = Reduction {
                stress: Stress { judge: &judge, ..*self },
                verdict,
                deadline: Instant::now() + patience,
                index,
                size: Size::of(&first.input),
                is_shrunk: false,
                smaller: None,
                warnings: Vec::new(),
            };
            reduction.run(inputs, seed, &first);
            warnings = reduction.warnings;
            let Some(mut smaller) = reduction.smaller else { break };
            if is_timeout {
                match alone(|| self.attempt(&smaller.input)) {
                    Ok(tried) if tried.judgement.verdict == verdict => smaller = tried,
                    // The solution is slow, not stuck, so a smaller input would show nothing.
                    _ => {
                        warnings.clear();
                        continue;
                    }
                }
            }
            let failure = Failure::new(inputs.origin(seed, reduction.index), smaller);
            let shrunk_from = reduction.is_shrunk.then_some(reduction.size);
            return (Failure { shrunk_from, ..failure }, warnings);
        }
        (Failure::new(inputs.origin(seed, index), first), warnings)
    }
}

impl Reduction<'_> {
    fn run(&mut self, inputs: &Inputs, seed: u64, first: &Tried) {
        if matches!(inputs, Inputs::Generated(_)) {
            self.try_further_seeds(inputs, seed);
        }
        let start = self.smaller.as_ref().unwrap_or(first);
        let difference = difference(start);
        let Ok(start) = String::from_utf8(start.input.clone()) else {
            return self.warn("an input that is not UTF-8 is not shrunk".into());
        };
        // Drawn again where it can be, since a text does not show what `let` drew.
        let input =
            |spec: &Spec| inputs.drawn(seed, self.index).unwrap_or_else(|| spec.read(&start));
        match inputs.spec().map(|spec| (spec, input(spec))) {
            Some((spec, Ok(input))) => {
                spec.shrink(&input, difference, |text| self.trial(text));
                return;
            }
            Some((_, Err(error))) => {
                self.warn(format!("the failing input does not obey --input: {error:#}"));
            }
            None => {}
        }
        if self.stress.validator.is_some() {
            shrink_text(&start, |text| self.trial(text));
        }
    }

    fn try_further_seeds(&mut self, inputs: &Inputs, seed: u64) {
        let (limits, stress) = (self.stress.judge.limits.for_helpers(), self.stress);
        let further: Vec<u64> = (self.index + 1..).take(FURTHER_SEEDS).collect();
        for indices in further.chunks(SEEDS_AT_ONCE) {
            if self.is_out_of_time() {
                return;
            }
            let (to_beat, deadline) = (self.size, self.deadline);
            let attempt = |&index: &u64| -> Result<Option<Tried>> {
                let input = inputs.case(seed, index, &limits)?;
                if Size::of(&input) >= to_beat || Instant::now() > deadline {
                    return Ok(None);
                }
                stress.validate(&input)?;
                stress.attempt(&input).map(Some)
            };
            let attempts: Vec<_> = indices.par_iter().with_max_len(1).map(attempt).collect();
            for (&index, attempt) in indices.iter().zip(attempts) {
                if let Some(tried) = attempt.transpose().and_then(|a| self.same_failure(a))
                    && Size::of(&tried.input) < self.size
                {
                    (self.index, self.size) = (index, Size::of(&tried.input));
                    self.smaller = Some(tried);
                }
            }
        }
    }

    fn trial(&mut self, text: &str) -> Trial {
        if self.is_out_of_time() {
            return Trial::Stop;
        }
        if self.stress.validate(text.as_bytes()).is_err() {
            return Trial::Passes;
        }
        let Some(failure) = self.same_failure(self.stress.attempt(text.as_bytes())) else {
            return Trial::Passes;
        };
        let trial = difference(&failure).map_or(Trial::Fails, Trial::FailsAt);
        (self.smaller, self.is_shrunk) = (Some(failure), true);
        trial
    }

    fn same_failure(&mut self, attempt: Result<Tried>) -> Option<Tried> {
        if let Err(error) = &attempt
            && self.warnings.is_empty()
        {
            self.warn(format!("while shrinking, {error:#}"));
        }
        attempt.ok().filter(|tried| tried.judgement.verdict == self.verdict)
    }

    fn is_out_of_time(&mut self) -> bool {
        let is_late = Instant::now() > self.deadline;
        if is_late {
            self.warn("shrinking ran out of time, so a smaller input may fail too".into());
        }
        is_late || interrupted()
    }

    fn warn(&mut self, warning: String) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}

fn difference(tried: &Tried) -> Option<Difference> {
    Some(Difference::at(tried.expected.as_deref()?, tried.judgement.difference?.expected))
}
