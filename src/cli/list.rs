//! `grundy list`

use anyhow::Result;

use super::common::Outcome;
use crate::catalog::ENTRIES;

/// Show the snippets with their other names, and the problems by topic
#[derive(clap::Args)]
#[command(after_help = "Example:\n  grundy list")]
pub struct Args {}

pub fn run(_: Args) -> Result<Outcome> {
    outln!("{}", console::style("Snippets").bold());
    for entry in ENTRIES {
        let aliases = match entry.aliases {
            [] => String::new(),
            aliases => format!(" ({})", aliases.join(", ")),
        };
        outln!("  {:<15} {}{}", entry.name, entry.summary, console::style(aliases).dim());
    }
    outln!();
    super::problem::list()?;
    Ok(Outcome::Passed)
}
