//! How often `guess --table` announces a formula that it should not. Each such formula is printed.
//!
//! `TRIALS` sets the number of tables of each kind, and `SEED` the seed.

mod support;
#[path = "../tests/guessed/zoo.rs"]
mod zoo;

use std::process::Command;

use itertools::Itertools;
use rand::seq::{IndexedRandom, index};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use rayon::prelude::*;
use serde_json::Value;
use support::{Target, report};

/// The guards were tuned on smaller seeds. After tuning on this one, measure on another.
const SEED: u64 = 11;
const TRIALS: u64 = 2000;

type Rows = Vec<(Vec<u64>, u64)>;

fn main() {
    count("random tables", |random| formula(&random_table(random)));

    let games = zoo::one_heap().into_iter().chain(zoo::more_heaps());
    let tables = games.map(|game| (game.rows(game.max), game.only_outcomes)).collect_vec();
    count("corrupted tables", |random| {
        let (rows, only_outcomes) = tables.choose(random).unwrap();
        let changed = corrupted(rows, *only_outcomes, random);
        // A formula fits every row, so one for who wins is true if no winner was changed.
        let has_same_winners = rows.iter().zip(&changed).all(|(a, b)| a.1.min(1) == b.1.min(1));
        formula(&changed).filter(|words| !has_same_winners || words.contains("Grundy value is"))
    });
}

fn count(name: &str, trial: impl Fn(&mut Pcg64) -> Option<String> + Sync) {
    let setting = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let (trials, seed) = (setting("TRIALS", TRIALS), setting("SEED", SEED));
    let finds = (0..trials).into_par_iter().filter_map(|index| {
        let find = trial(&mut Pcg64::seed_from_u64(seed << 32 | index))?;
        println!("{name}, trial {index}: {find}");
        Some(())
    });
    let rate = 1000.0 * finds.count() as f64 / trials as f64;
    let what = format!("guess, {trials} {name}: false formulas in 1,000");
    report(&what, rate, Target::AtMost(0.999));
}

fn formula(rows: &Rows) -> Option<String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    let line = |(position, value): &(Vec<u64>, u64)| position.iter().chain([value]).join(" ");
    let text = rows.iter().map(line).join("\n");
    std::fs::write(&file, &text).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_grundy"));
    command.args(["guess", "--json", "--jobs", "1", "--layout", "rows", "--table"]);
    let output = command.arg(file.path()).output().unwrap();
    let said = format!("{}on this table:\n{text}\n", String::from_utf8_lossy(&output.stderr));
    let result: Value = serde_json::from_slice(&output.stdout).expect(&said);
    result["formula"].as_str().map(String::from)
}

/// A table in which each row is drawn by itself, and not all alike.
fn random_table(random: &mut Pcg64) -> Rows {
    let shapes = [(1, 15), (1, 30), (1, 100), (1, 300), (1, 1000), (2, 7), (2, 20), (3, 4), (3, 8)];
    let &(heaps, max) = shapes.choose(random).unwrap();
    let losses = *[0.5, 0.25, 0.1, 0.03].choose(random).unwrap();
    let (values, only_sorted): (u64, bool) = (random.random_range(1..5), random.random());
    let positions = (0..heaps).map(|_| 0..=max).multi_cartesian_product();
    let rows = positions.filter(|position| !only_sorted || position.is_sorted()).map(|position| {
        (position, if random.random_bool(losses) { 0 } else { random.random_range(1..=values) })
    });
    let rows = rows.collect_vec();
    if rows.iter().map(|row| row.1 == 0).all_equal() { random_table(random) } else { rows }
}

/// The table with one to three rows changed, anywhere in it.
fn corrupted(rows: &Rows, only_outcomes: bool, random: &mut Pcg64) -> Rows {
    let (mut rows, count) = (rows.clone(), random.random_range(1..=3));
    for place in index::sample(random, rows.len(), count) {
        rows[place].1 ^= if only_outcomes { 1 } else { random.random_range(1..4) };
    }
    rows
}
