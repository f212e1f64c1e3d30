//! Evidence is counted in bits: what the answers would cost to write down, less what a formula costs.
//!
//! A formula that saves b bits fits answers without a pattern by luck at most once in 2^b.

use itertools::Itertools;

use super::expr::{Int, log_choices};

/// What a formula must save.
pub const MARGIN: f64 = 10.0;
/// What the examples that are held out must be worth by themselves.
pub const UNSEEN: f64 = 12.0;
/// A formula that misses more examples than this is simply wrong.
pub const MAX_MISSES: usize = 8;
/// Irregular cases are believed to have ended if the data goes this many times further.
pub const FURTHER: Int = 4;

/// A number and its value. Lists of points rise, and may have holes.
pub type Point = (Int, Int);

/// The logarithm of the number of different formulas up to a length: many spellings mean the same.
pub fn rivals(bits: u32) -> f64 {
    (0.85 * f64::from(bits) - 6.0).max(0.0)
}

fn log_factorial(n: usize) -> f64 {
    (2..=n).map(|factor| (factor as f64).log2()).sum()
}

/// The cost of the order of these values, so a value that is nearly everywhere counts for nothing.
fn log_orders(values: &[Int]) -> f64 {
    let counts = values.iter().sorted_unstable().dedup_with_count();
    log_factorial(values.len()) - counts.map(|(count, _)| log_factorial(count)).sum::<f64>()
}

/// What the values are worth to someone who knows how common each is, and that they come in runs.
pub fn surprise(values: impl IntoIterator<Item = Int>) -> f64 {
    let values = values.into_iter().collect_vec();
    let runs = values.iter().copied().dedup().collect_vec();
    let shuffled = log_orders(&values);
    if runs.is_empty() || 2 * runs.len() > values.len() {
        return shuffled;
    }
    let two_valued = runs.iter().tuple_windows().all(|(a, _, c)| a == c);
    let run_values = if two_valued { 0.0 } else { log_orders(&runs) };
    shuffled.min(log_choices(values.len() - 1, runs.len() - 1) + run_values)
}

/// Whether these rising exceptions have ended, if the data goes on to `last`.
///
/// Exceptions that grow at a steady rate, as 6, 12, 24, 48 do, have a rule of their own.
pub fn have_ended(exceptions: &[Int], last: Int) -> bool {
    let Some(&largest) = exceptions.last() else { return true };
    let is_steady = |[a, b, c, d]: [&Int; 4]| {
        let rates = [(a, b), (b, c), (c, d)].map(|(low, high)| *high as f64 / (*low).max(1) as f64);
        *d > 16 && rates.iter().all(|rate| *rate > 1.4 && (rate / rates[2] - 1.0).abs() < 0.2)
    };
    let latest = &exceptions[exceptions.len().saturating_sub(12)..];
    let grows = latest.iter().array_combinations().any(is_steady);
    largest.saturating_mul(if grows { FURTHER.pow(3) } else { FURTHER }) <= last
}

/// Whether values that repeat with `period` do so for long enough to be believed.
///
/// The losses at ⌊kφ²⌋ have the period 5 for a while, then 8, then 13. So the period must hold far
/// longer than any shorter one did.
pub fn period_is_borne_out(values: &[Int], period: usize) -> bool {
    let window = &values[values.len().saturating_sub(4 * period)..];
    let stretch = |shorter: usize| {
        let repeats = window.iter().zip(window.iter().skip(shorter)).map(|(a, b)| a == b);
        let longest = repeats.dedup_with_count().filter(|run| run.1).map(|run| run.0).max();
        longest.filter(|&run| 2 * run >= 3 * shorter).map_or(0, |run| run + shorter)
    };
    let longest = (2..period.min(2000)).map(stretch).max().unwrap_or(0);
    values.len() >= (3 * period).max(6 * longest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_are_worth_what_their_rarer_outcome_is() {
        let worth = |rule: fn(Int) -> bool| surprise((0..1024).map(|n| rule(n).into())).round();
        assert_eq!(worth(|_| true), 0.0);
        assert_eq!(worth(|n| n == 500), 10.0);
        assert_eq!(worth(|n| n < 500), 10.0);
        assert_eq!(worth(|n| n % 2 == 0), 1019.0);
    }

    #[test]
    fn exceptions_that_go_on_growing_have_not_ended() {
        assert!(have_ended(&[1, 3, 16, 34, 289], 2000));
        assert!(!have_ended(&[1, 3, 16, 34, 289], 1000));
        assert!(!have_ended(&[1, 6, 12, 24, 48, 96], 2000));
    }
}
