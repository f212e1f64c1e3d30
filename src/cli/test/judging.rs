//! The options that `test` and `stress` share.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use num_traits::ToPrimitive;

use crate::judge::{self, Builder, Checker, Comparison, Judge, Limits, Protocol, SampleFolder};
use crate::manifest::Manifest;
use crate::text::number;

#[derive(clap::Args)]
#[command(next_help_heading = "Judging")]
#[command(group = clap::ArgGroup::new("arbiter").args(["checker", "interactor"]).multiple(true))]
pub struct Judging {
    /// Such as 1s or 500ms [default: from problem.toml beside the samples, else 2s]
    #[arg(long, value_name = "TIME", value_parser = judge::parse_time)]
    time_limit: Option<Duration>,
    /// Such as 64MB [default: from problem.toml beside the samples, else 256MB]
    #[arg(long, value_name = "SIZE", value_parser = judge::parse_memory)]
    memory_limit: Option<u64>,
    /// Compare lines, not tokens
    #[arg(long, conflicts_with_all = ["tolerance", "arbiter"])]
    strict: bool,
    /// Accept real numbers within this absolute or relative error, such as 1e-6
    #[arg(long, value_name = "ERROR", value_parser = tolerance, conflicts_with = "arbiter")]
    tolerance: Option<f64>,
    /// A program that judges the output
    #[arg(long, value_name = "FILE")]
    checker: Option<PathBuf>,
    /// A program that talks to the solution and judges it
    #[arg(long, value_name = "FILE")]
    interactor: Option<PathBuf>,
    /// How the checker and the interactor are called [default: testlib]
    #[arg(long, requires = "arbiter", ignore_case = true)]
    protocol: Option<Protocol>,
}

pub fn builder() -> Result<Builder> {
    Builder::new(|source| crate::bundle::bundle(source).text)
}

impl Judging {
    /// Whether an option says how to compare.
    pub fn compares(&self) -> bool {
        self.strict || self.tolerance.is_some()
    }

    /// `usual`, but for what the options change.
    pub fn limits(&self, usual: Limits) -> Limits {
        Limits {
            time: self.time_limit.unwrap_or(usual.time),
            memory: self.memory_limit.unwrap_or(usual.memory),
            ..usual
        }
    }

    /// Builds the checker and the interactor. Default limits come from `folder`.
    pub fn judge(&self, builder: &Builder, folder: &SampleFolder) -> Result<Judge> {
        let settings = Manifest::in_folder(&folder.0)?;
        ensure!(
            !settings.interactive || self.interactor.is_some(),
            "problem.toml in {} says that the problem is interactive: add --interactor FILE",
            folder.0.display()
        );
        let protocol = self.protocol.unwrap_or_default();
        ensure!(
            protocol == Protocol::Testlib || self.checker.is_none() || self.interactor.is_none(),
            "a Kattis interactor judges alone: leave out --checker"
        );
        let build =
            |path: &PathBuf| builder.file(path).map(|program| Checker { program, protocol });
        let comparison = match (&self.checker, self.tolerance.or(settings.tolerance)) {
            (Some(path), _) => Comparison::Checker(build(path)?),
            (None, _) if self.strict => Comparison::Lines,
            (None, Some(tolerance)) => Comparison::Reals(tolerance),
            (None, None) => Comparison::Tokens,
        };
        let interactor = self.interactor.as_ref().map(build).transpose()?;
        Ok(Judge { limits: self.limits(settings.limits()), comparison, interactor })
    }
}

fn tolerance(typed: &str) -> Result<f64> {
    let error = number::rational(typed)?.to_f64().unwrap_or(f64::INFINITY);
    ensure!((0.0..1.0).contains(&error), "a tolerance is at least 0 and below 1, such as 1e-6");
    Ok(error)
}
