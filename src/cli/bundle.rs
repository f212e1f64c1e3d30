//! `grundy bundle`

use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::common::Outcome;
use crate::bundle;
use crate::catalog::Language;

/// Print one file to submit: a solution with its snippets and, for C++, its local headers
///
/// Rust names a snippet as `grundy::snippets::nim`, and C++ as `#include <grundy/nim>`. Line
/// numbers in the judge's errors stay true.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  grundy bundle a.cpp > submit.cpp")]
pub struct Args {
    /// A Rust, C or C++ source, or - for standard input
    file: PathBuf,
    /// Its language [default: by its extension, else rust]
    #[arg(long, ignore_case = true)]
    lang: Option<Language>,
}

pub fn run(args: Args) -> Result<Outcome> {
    let language = args.lang.map_or_else(|| bundle::language_of(&args.file), Ok)?;
    let submission = bundle::bundle_file(&args.file, language)?;
    match std::io::stdout().write_all(&submission.bytes) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => {}
        written => written.context("cannot write the result")?,
    }
    for warning in &submission.warnings {
        remark!("{} {warning}", console::style("warning:").for_stderr().yellow().bold());
    }
    Ok(Outcome::Passed)
}
