//! Tries a formula at the problem's limits, and the program that is made of it on both sizes.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use rayon::prelude::*;

use super::asking::answers;
use super::format::{Format, Framing};
use crate::guess::expr::words::Answers;
use crate::guess::expr::{Expr, Formula, Position};
use crate::input::Spec;
use crate::judge::{Limits, Program, Verdict};
use crate::random::generator;
use crate::text::MEBIBYTE;

/// The usual limits of a problem.
const LIMITS: Limits = Limits {
    time: Duration::from_secs(2),
    memory: 256 * MEBIBYTE,
    output: 64 * MEBIBYTE,
    confirm_timeouts: true,
};
/// How many of the brute force's inputs the program is run on.
const REPLAYED: usize = 40;
/// How many of the largest inputs are made, and how many others.
const LARGEST: u64 = 3;
const RANDOM: u64 = 3;

/// How many inputs are drawn to tell formulas apart, and the most items that one test of them has.
const BEYOND: u64 = 300;
const BEYOND_ITEMS: usize = 1000;

/// What a formula says at the limits.
pub struct AtLimits {
    /// Inputs with the formula's exact answers.
    pub cases: Vec<(String, Vec<String>)>,
    /// The largest number that the formula met on the way.
    pub peak: u128,
}

/// The problem's limits must describe the same input as the brute force's spec.
pub fn format_of(limits: &Spec, small: &Format) -> Result<Format> {
    let fields = limits.fields();
    let is_alike = |format: &Format| {
        let kinds =
            |format: &Format| format.fields.lists.iter().map(|field| field.is_text).collect_vec();
        format.steps == small.steps && kinds(format) == kinds(small)
    };
    let same_framing = small.framing == Framing::One || Framing::of(&fields) == small.framing;
    let format = same_framing
        .then(|| Format::new(&fields, small.framing))
        .transpose()
        .context("in --limits")?;
    format.filter(is_alike).context(
        "--limits must have the same items as --input, in the same order, with other ranges",
    )
}

/// Tests within the problem's limits, of rising size.
pub fn beyond(limits: &Spec, format: &Format, seed: u64) -> Result<Vec<Position>> {
    let mut positions = Vec::new();
    for case in 0..BEYOND {
        let input = limits.generate(&mut generator(seed, "beyond", case), case / 3)?;
        for test in format.framing.split(limits.values(&input)).iter().take(3) {
            positions.push(format.position(test).context("in --limits")?);
        }
        let items = |position: &Position| position.lists.iter().map(Vec::len).sum::<usize>();
        positions.retain(|position| items(position) <= BEYOND_ITEMS);
        if input.text().len() > 100 * BEYOND_ITEMS {
            break;
        }
    }
    Ok(positions)
}

/// `None` if the formula is not defined on one of the inputs. The format learns their signs.
pub fn at_limits(
    limits: &Spec,
    format: &mut Format,
    formula: &Formula,
    words: &Answers,
    seed: u64,
) -> Result<Option<AtLimits>> {
    let draw = |case: u64| -> Result<(String, Vec<Position>)> {
        let random = &mut generator(seed, "limits", case);
        let input = if case < LARGEST {
            limits.largest(random, case)?
        } else {
            limits.generate(random, 40 * (case - LARGEST + 1))?
        };
        let positions = format
            .framing
            .split(limits.values(&input))
            .iter()
            .map(|test| format.position(test))
            .try_collect()?;
        Ok((input.text().to_owned(), positions))
    };
    let drawn: Vec<_> = (0..LARGEST + RANDOM)
        .into_par_iter()
        .map(draw)
        .collect::<Result<_>>()
        .context("in --limits")?;
    drawn.iter().flat_map(|case| &case.1).for_each(|position| format.note_signs(position));
    let evaluated = drawn.into_par_iter().map(|(input, positions)| {
        let values: Vec<_> = positions
            .iter()
            .map(|position| formula.value_and_peak(position))
            .collect::<Option<_>>()?;
        let peak = values.iter().map(|value| value.1).max().unwrap_or(0);
        Some(((input, values.iter().map(|value| words.show(value.0)).collect()), peak))
    });
    Ok(evaluated.collect::<Option<Vec<_>>>().map(|cases| {
        let peak = cases.iter().map(|case| case.1).max().unwrap_or(0);
        AtLimits { cases: cases.into_iter().map(|case| case.0).collect(), peak }
    }))
}

/// Whether 64 bits leave too little room above the largest number that was met.
pub fn needs_128_bits(expr: &Expr, peak: u128) -> bool {
    let needs_headroom = expr.has(|part| {
        part.as_op().is_some_and(|(op, _)| op.needs_headroom()) || matches!(part, Expr::Call(..))
    });
    peak >= if needs_headroom { 1 << 50 } else { 1 << 62 }
}

/// Runs the program on an even share of the brute force's inputs. Returns how many tests those have.
pub fn replay(program: &Program, record: &[(String, Vec<String>)]) -> Result<usize> {
    let cases =
        record.iter().step_by(record.len().div_ceil(REPLAYED).max(1)).cloned().collect_vec();
    run(program, &cases)?
        .map_err(|ending| anyhow::anyhow!("the program is {ending} on a small input"))?;
    Ok(cases.iter().map(|case| case.1.len()).sum())
}

/// The longest time that the program takes, or else the limit that it passes. A wrong answer is an error.
pub fn run(program: &Program, cases: &[(String, Vec<String>)]) -> Result<Result<Duration, String>> {
    let times = cases.par_iter().map(|(input, expected)| {
        let run = program.run(&[], input.as_bytes(), &LIMITS)?;
        if matches!(run.verdict, Verdict::TimeLimit | Verdict::MemoryLimit) {
            return Ok(Err(run.ending()));
        }
        ensure!(
            run.verdict == Verdict::Accepted && answers(&run.stdout) == *expected,
            "the program that was written for the formula fails on this input, which is a bug in grundy:\n{}",
            console::truncate_str(input, 400, "…")
        );
        Ok(Ok(run.usage.time))
    });
    Ok(times.collect::<Result<Vec<_>>>()?.into_iter().fold_ok(Duration::ZERO, Duration::max))
}
