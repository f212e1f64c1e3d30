//! `grundy guess`

use std::path::PathBuf;

use anyhow::Result;

use super::common::{Outcome, print_json};
use super::table::Rules;
use crate::guess::Guess;
use crate::guess::table::read::{self, Layout};
use crate::text::{number, source_name};

const SOURCE_LIMIT: usize = 64 * 1024;

/// Find a formula for who wins, from a game's rules or from a table
///
/// Formulas are fitted on the smaller positions and confirmed on the larger ones. If none fits,
/// the data is shown and the exit status is 1.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  grundy guess --take 1,3,4\n  \
grundy guess rules.rs --heaps 1..4 --emit rust\n  python3 brute.py | grundy guess --table -")]
pub struct Args {
    #[command(flatten)]
    rules: Rules,
    /// A table of Grundy values, or of wins and losses; `-` is standard input
    #[arg(long, value_name = "FILE", group = "source")]
    #[arg(conflicts_with_all = ["misere", "heaps", "max", "max_take", "max_heaps", "factor"])]
    table: Option<PathBuf>,
    /// How the table is laid out [default: rows]
    #[arg(long, value_enum, ignore_case = true, conflicts_with_all = ["file", "take", "octal", "game"])]
    layout: Option<Layout>,
    /// The smallest heap of that layout [default: 0; for losses, the smallest listed]
    #[arg(long, value_name = "N", requires = "layout", value_parser = number::whole::<u64>)]
    from: Option<u64>,
    /// No row of the table is wrong: take odd rows at small heaps as special cases
    #[arg(long, conflicts_with_all = ["file", "take", "octal", "game"])]
    trust: bool,
    /// Print only code: `pub fn first_player_wins(position: &[u64]) -> bool`
    #[arg(long, value_name = "LANGUAGE", ignore_case = true)]
    emit: Option<Language>,
    /// Print one JSON object
    #[arg(long, conflicts_with = "emit")]
    json: bool,
}

#[derive(Clone, clap::ValueEnum)]
enum Language {
    Rust,
}

pub fn run(args: Args) -> Result<Outcome> {
    let guess = match &args.table {
        Some(path) => {
            let reading = read::load(path, args.layout, args.from)?;
            remark!("read {}: {}", source_name(path), reading.summary);
            Guess::from_table(reading.table, args.trust)
        }
        None => Guess::from_rules(&args.rules.source()?)?,
    };
    match (args.emit, guess.code()) {
        _ if args.json => print_json(&guess.json())?,
        (Some(Language::Rust), Some(code)) => {
            out!("{code}");
            if code.len() > SOURCE_LIMIT {
                remark!("the code has {} KB; many judges take only 64", code.len() / 1024);
            }
        }
        (Some(Language::Rust), None) => remark!("{}", guess.summary().trim_end()),
        (None, Some(_)) => out!("{}", guess.summary()),
        (None, None) => out!("{}\n{}", guess.summary(), guess.data()),
    }
    Ok(if guess.is_found() { Outcome::Passed } else { Outcome::Failed })
}
