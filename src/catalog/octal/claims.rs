//! What is claimed of the `octal` snippet.

use std::panic::catch_unwind;

use itertools::{Itertools, iproduct};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::super::refusal::panics_with;
use super::super::sizes::any_size;
use super::tabulate;
use crate::oracle::Oracle;
use crate::rules::octal::Octal;
use crate::snippets::octal::{DAWSONS_CHESS, Game, KAYLES, Period};
use crate::verify::{Check, Claim, Layer, agree, require};

/// Stands among the codes for the game that has none.
pub const GRUNDYS_GAME: &str = "Grundy's game";

pub const PERIODIC: [&str; 8] = [KAYLES, DAWSONS_CHESS, ".07", "0.4", "4.3", "4.", "0.15", "0.303"];

pub fn claims() -> Vec<Claim> {
    vec![
        Claim::exhaustive(
            "every code of 2 digits, and Grundy's game: whole positions of up to 9 stones",
            || short_codes().chain([GRUNDYS_GAME.into()]),
            || |code: &String| check_positions(code, 9),
        ),
        Claim::exhaustive(
            "every code of 2 digits: the least period, as soon as it is proved",
            || short_codes().chain([DAWSONS_CHESS.into()]),
            || |code: &String| check_period(code),
        ),
        Claim::sampled(
            Layer::Random,
            "codes of up to 6 digits: whole positions of up to 13 stones",
            25,
            any_code,
            || |code: &String| check_positions(code, 13),
        ),
        Claim::sampled(
            Layer::FullRange,
            "codes of up to 6 digits: the table is the mex over all moves",
            100,
            || (any_code(), 0..400u64),
            || |(code, max_heap): &(String, u64)| check_table(code, *max_heap),
        ),
        Claim::exhaustive(
            "games with a sparse space or values above 255: the table is the mex over all moves",
            || {
                let sparse = ["0.6", "0.16", "0.56", "0.127", "0.644", GRUNDYS_GAME];
                let large = [format!("0.{}", "3".repeat(300)), format!("4.{}", "3".repeat(280))];
                sparse
                    .map(|code| (code.into(), 2_500))
                    .into_iter()
                    .chain(large.map(|code| (code, 700)))
            },
            || |(code, max_heap): &(String, u64)| check_table(code, *max_heap),
        )
        .in_layer(Layer::FullRange),
        Claim::sampled(
            Layer::FullRange,
            "periodic games on any heaps: the winning move is legal and reaches a xor of 0",
            10_000,
            || (select(&PERIODIC), vec(any_size(), 0..4)),
            || {
                let games = PERIODIC.map(|code| (code, rules(code), Game::new(code, usize::MAX)));
                move |(code, heaps): &(&str, Vec<u64>)| {
                    let (_, rules, game) = games.iter().find(|game| game.0 == *code).unwrap();
                    check_move(rules, game, heaps)
                }
            },
        ),
        Claim::exhaustive(
            "a malformed code is refused",
            || ["", "77", "2.7", "0.8", "0.7.7", "04.1"],
            || |code: &&str| agree("is read", false, catch_unwind(|| Game::new(code, 1)).is_ok()),
        ),
    ]
}

pub fn short_codes() -> impl Iterator<Item = String> {
    iproduct!([0, 4], 0..8, 0..8).map(|(first, a, b)| format!("{first}.{a}{b}"))
}

pub fn any_code() -> impl Strategy<Value = String> {
    (select(&[0, 0, 4]), vec(0..8u8, 1..=6))
        .prop_map(|(first, digits)| format!("{first}.{}", digits.iter().join("")))
}

pub fn rules(code: &str) -> Octal {
    match code {
        GRUNDYS_GAME => Octal::GrundysGame,
        _ => Octal::Code(code.parse().expect("the code is well formed")),
    }
}

/// Every list of heaps of at most `stones` in all, none larger than `most`.
pub fn partitions(stones: u64, most: u64) -> Vec<Vec<u64>> {
    let starting_with = |heap| {
        partitions(stones - heap, heap).into_iter().map(move |rest| [vec![heap], rest].concat())
    };
    [vec![]].into_iter().chain((1..=stones.min(most)).flat_map(starting_with)).collect()
}

fn check_positions(code: &str, stones: u64) -> Check {
    let rules = rules(code);
    let (game, mut oracle) = (tabulate(&rules, stones), Oracle::new(rules.clone()));
    for heaps in partitions(stones, stones) {
        let value = oracle.value(&Octal::position(heaps.clone()))?;
        let xor = heaps.iter().fold(0, |xor, &heap| xor ^ game.grundy(heap));
        agree("heaps and Grundy value", (&heaps, u64::from(value.grundy)), (&heaps, xor))?;
        agree("heaps and verdict", (&heaps, value.wins), (&heaps, game.first_player_wins(&heaps)))?;
        check_move(&rules, &game, &heaps)?;
    }
    Ok(())
}

fn check_move(rules: &Octal, game: &Game, heaps: &[u64]) -> Check {
    let chosen = game.winning_move(heaps);
    let is_right = match chosen {
        Some((index, parts)) => {
            rules.allows(heaps[index], parts)
                && !game.first_player_wins(&Octal::after(heaps, index, parts))
        }
        None => !game.first_player_wins(heaps),
    };
    let expected = format_args!("a legal move from {heaps:?} to a loss, unless that is one");
    require(is_right, "move", expected, format_args!("{chosen:?}"))
}

/// The values by their definition, with no sparse space and no period.
pub fn plain_values(rules: &Octal, max_heap: u64) -> Vec<u64> {
    let mut values: Vec<u64> = Vec::new();
    for heap in 0..=max_heap {
        let mut seen = [false; 2048];
        let value = |part: u64| values[part as usize];
        rules.remains(heap).for_each(|[a, b]| seen[(value(a) ^ value(b)) as usize] = true);
        values.push(seen.iter().take_while(|&&seen| seen).count() as u64);
    }
    values
}

fn check_table(code: &str, max_heap: u64) -> Check {
    let rules = rules(code);
    let game = tabulate(&rules, max_heap);
    for (heap, expected) in (0..).zip(plain_values(&rules, max_heap)) {
        agree("heap and Grundy value", (heap, expected), (heap, game.grundy(heap)))?;
    }
    let past_table = || game.grundy(max_heap + 1);
    match game.period() {
        Some(_) => agree("answers past the table", true, catch_unwind(past_table).is_ok()),
        None => agree("advice past the table", true, panics_with("raise max_heap", past_table)),
    }
}

/// The least period that `values` prove, and how many heaps that takes.
pub fn proved_period(rules: &Octal, values: &[u64]) -> Option<(Period, u64)> {
    let (heaps, digits) = (values.len() as u64, rules.digits().len() as u64 - 1);
    let with_start = |length: u64| {
        let differs = |&heap: &u64| values[heap as usize] != values[(heap + length) as usize];
        let start = (0..heaps - length).rfind(differs).map_or(0, |heap| heap + 1);
        (Period { start, length }, 2 * (start.max(1) + length) + digits)
    };
    (1..heaps).map(with_start).find(|&(_, needed)| needed <= heaps)
}

fn check_period(code: &str) -> Check {
    const MAX_HEAP: u64 = 400;
    let rules = rules(code);
    let values = plain_values(&rules, MAX_HEAP);
    let Some((period, needed)) = proved_period(&rules, &values) else {
        return agree("period", None, tabulate(&rules, MAX_HEAP).period());
    };
    agree("period from one heap too few", None, tabulate(&rules, needed - 2).period())?;
    let game = tabulate(&rules, needed - 1);
    agree("period", Some(period), game.period())?;
    agree("values", values, (0..=MAX_HEAP).map(|heap| game.grundy(heap)).collect())
}
