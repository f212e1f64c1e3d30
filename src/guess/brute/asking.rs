//! Runs the brute force on batches of tests, for as long as there is time.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, bail};
use itertools::Itertools;

use super::format::Test;
use super::inputs::Inputs;
use super::variation::size;
use crate::judge::{Limits, Program, Verdict, forked_first};
use crate::terminal::counted;
use crate::text::{self, MEBIBYTE};

/// Tests are parted by size into this many tiers, and each gets the same share of the time.
const TIERS: usize = 4;
/// What the runs that go on at once may use together.
const MEMORY: u64 = 1536 * MEBIBYTE;

pub struct Brute {
    program: Program,
    name: String,
    limits: Limits,
    /// Tests of this size were too much for it.
    pub too_large: Option<u64>,
    /// Inputs with the answers that it gave.
    pub record: Vec<(String, Vec<String>)>,
}

/// Tests that wait for their answers, and those that have them.
struct Queue {
    /// Each with its next batch last, and the time that it has had.
    tiers: Vec<(Vec<Vec<Test>>, Duration)>,
    too_large: Option<u64>,
    answered: Vec<(Vec<Test>, String, Vec<String>)>,
}

/// Each line that is not blank is one answer.
pub fn answers(output: &[u8]) -> Vec<String> {
    text::lines(&text::decode(output))
        .map(|(_, line)| line.split_whitespace().join(" "))
        .filter(|line| !line.is_empty())
        .collect()
}

impl Brute {
    pub fn new(program: Program, name: String, time: Duration) -> Self {
        let memory = (MEMORY / rayon::current_num_threads() as u64).max(256 * MEBIBYTE);
        let limits = Limits { time, memory, output: 16 * MEBIBYTE, confirm_timeouts: false };
        Self { program, name, limits, too_large: None, record: Vec::new() }
    }

    /// What it prints, or else how it passed a limit.
    pub fn run(&self, input: &str) -> Result<Result<Vec<String>, String>> {
        let attempt = || self.program.run(&[], input.as_bytes(), &self.limits);
        // A slow run only narrows the tests, and is not worth repeating.
        let is_settled = |verdict| matches!(verdict, Verdict::Accepted | Verdict::TimeLimit);
        let run =
            forked_first(attempt, |run| run.as_ref().is_ok_and(|run| is_settled(run.verdict)))?;
        match run.verdict {
            Verdict::Accepted => Ok(Ok(answers(&run.stdout))),
            Verdict::TimeLimit | Verdict::MemoryLimit => Ok(Err(run.ending())),
            _ => {
                let said =
                    run.last_stderr_lines().iter().map(|line| format!("\n  {line}")).join("");
                bail!(
                    "the brute force {} failed: {}{said}\n{}",
                    self.name,
                    run.ending(),
                    quoted("on the input", input)
                )
            }
        }
    }

    /// The error for answers that are not one for each test.
    pub fn miscount(&self, input: &str, tests: usize, printed: &[String]) -> anyhow::Error {
        anyhow!(
            "the brute force {} printed {} for {}; it must print one word or integer a test, on a line of its own\n{}\n{}",
            self.name,
            counted(printed.len() as u64, "line"),
            counted(tests as u64, "test"),
            quoted("on the input", input),
            quoted("it printed", &printed.join("\n")),
        )
    }

    pub fn too_slow(&self, ending: &str, input: &str) -> anyhow::Error {
        anyhow!(
            "the brute force {} is {ending} on one of the smallest inputs; lower the ranges of --input, or raise --budget\n{}",
            self.name,
            quoted("on the input", input)
        )
    }

    /// The tests that were answered by the deadline, the smallest first. At least one batch is run.
    pub fn ask(
        &mut self,
        inputs: &Inputs,
        mut tests: Vec<Test>,
        deadline: Instant,
    ) -> Result<Vec<(Test, String)>> {
        tests.sort_by_cached_key(|test| size(test));
        // Neighbours in size share most of a memoised search.
        let batches = tests.chunks(inputs.most).map(<[Test]>::to_vec).collect_vec();
        let tiers = batches.chunks(batches.len().div_ceil(TIERS).max(1));
        let tiers =
            tiers.map(|tier| (tier.iter().rev().cloned().collect(), Duration::ZERO)).collect();
        let queue = Mutex::new(Queue { tiers, too_large: self.too_large, answered: Vec::new() });
        let results = rayon::broadcast(|_| self.work(inputs, &queue, deadline));
        results.into_iter().collect::<Result<()>>()?;
        let mut queue = queue.into_inner().expect("no worker panics");
        self.too_large = queue.too_large;
        queue.answered.sort_by_cached_key(|(tests, input, _)| (size(&tests[0]), input.clone()));
        let mut answered = Vec::new();
        for (tests, input, answers) in queue.answered {
            answered.extend(tests.into_iter().zip(answers.iter().cloned()));
            self.record.push((input, answers));
        }
        Ok(answered)
    }

    fn work(&self, inputs: &Inputs, queue: &Mutex<Queue>, deadline: Instant) -> Result<()> {
        let locked = || queue.lock().expect("no worker panics");
        loop {
            let Some((tier, mut batch)) = locked().next(deadline) else { return Ok(()) };
            let Some((input, count)) = inputs.text(&batch) else {
                // A bound on a sum over the tests.
                let later = batch.split_off(batch.len() / 2);
                locked().tiers[tier]
                    .0
                    .extend([later, batch.clone()].into_iter().filter(|_| !batch.is_empty()));
                continue;
            };
            let start = Instant::now();
            let run = self
                .run(&input)
                .map_err(|error| self.smallest_fault(inputs, &batch).unwrap_or(error));
            let mut queue = locked();
            queue.tiers[tier].1 += start.elapsed();
            match run {
                Ok(Ok(answers)) if answers.len() == count => {
                    queue.answered.push((batch, input, answers))
                }
                Ok(Err(_)) => {
                    let middle = size(&batch[batch.len() / 2]);
                    queue.too_large =
                        Some(queue.too_large.map_or(middle, |known| known.min(middle)));
                    queue.tiers[tier].0.push(batch);
                }
                fault => {
                    queue.tiers.iter_mut().for_each(|tier| tier.0.clear());
                    return Err(self.miscount(&input, count, &fault?.unwrap_or_default()));
                }
            }
        }
    }

    /// The failure on the smallest part of a batch that still fails.
    fn smallest_fault(&self, inputs: &Inputs, batch: &[Test]) -> Option<anyhow::Error> {
        let (earlier, later) = batch.split_at(batch.len() / 2);
        [earlier, later].into_iter().filter(|_| batch.len() > 1).find_map(|half| {
            let error = self.run(&inputs.text(half)?.0).err()?;
            Some(self.smallest_fault(inputs, half).unwrap_or(error))
        })
    }
}

impl Queue {
    fn next(&mut self, deadline: Instant) -> Option<(usize, Vec<Test>)> {
        while Instant::now() < deadline || self.tiers.iter().all(|tier| tier.1.is_zero()) {
            let waiting = self.tiers.iter().enumerate().filter(|(_, tier)| !tier.0.is_empty());
            let (tier, _) = waiting.min_by_key(|(_, tier)| tier.1)?;
            let mut batch = self.tiers[tier].0.pop()?;
            batch.retain(|test| self.too_large.is_none_or(|limit| size(test) < limit));
            if !batch.is_empty() {
                return Some((tier, batch));
            }
        }
        None
    }
}

/// The first lines of a text, under a label.
fn quoted(label: &str, text: &str) -> String {
    const SHOWN: usize = 6;
    let lines = text
        .lines()
        .take(SHOWN)
        .map(|line| format!("\n  {}", console::truncate_str(line, 100, "…")));
    format!(
        "{label}{}{}",
        { lines }.join(""),
        if text.lines().count() > SHOWN { "\n  …" } else { "" }
    )
}
