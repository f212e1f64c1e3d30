//! `problem.toml`: one schema for a contest's problems and for those of `grundy list`.

mod recipe;

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::judge::{Limits, MAX_MEGABYTES, MAX_SECONDS};
use crate::text::{self, MEBIBYTE};
pub use recipe::{Recipe, Trap};

pub const NAME: &str = "problem.toml";

/// Any key may be left out, but a misspelt limit must not pass for one left out.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Manifest {
    pub title: String,
    #[serde(alias = "url")]
    pub link: String,

    time_limit_ms: Option<f64>,
    memory_limit_mb: Option<f64>,
    pub interactive: bool,
    /// What the solution reads in place of standard input.
    pub input_file: Option<String>,
    /// What it writes in place of standard output.
    pub output_file: Option<String>,
    pub tolerance: Option<f64>,

    pub topic: String,
    pub order: u32,
    pub snippets: Vec<String>,
    pub small: Vec<Recipe>,
    pub largest: Vec<Recipe>,
    /// By the name of the wrong solution.
    pub wrong: BTreeMap<String, Trap>,
}

impl Manifest {
    /// A folder that has none gives the defaults.
    pub fn in_folder(folder: &Path) -> Result<Self> {
        let path = folder.join(NAME);
        if !path.is_file() {
            return Ok(Self::default());
        }
        Self::parse(&text::read(&path, MEBIBYTE)?).with_context(|| path.display().to_string())
    }

    pub fn parse(text: &str) -> Result<Self> {
        let manifest: Self = toml::from_str(text)?;
        for (key, value, most) in [
            ("time_limit_ms", manifest.time_limit_ms, MAX_SECONDS * 1000),
            ("memory_limit_mb", manifest.memory_limit_mb, MAX_MEGABYTES),
        ] {
            let is_sane = value.is_none_or(|value| (1.0..=most as f64).contains(&value));
            ensure!(is_sane, "`{key}` must be from 1 to {most}");
        }
        if let Some(tolerance) = manifest.tolerance {
            ensure!(
                (0.0..1.0).contains(&tolerance),
                "`tolerance` is {tolerance}, but must be at least 0 and below 1"
            );
        }
        for name in manifest.input_file.iter().chain(&manifest.output_file) {
            let is_bare = Path::new(name).file_name() == Some(name.as_ref());
            ensure!(is_bare, "`{name}` is not the name of a file, with no folder");
        }
        Ok(manifest)
    }

    /// As [`Self::parse`], for a problem that brings its own inputs.
    pub fn parse_with_inputs(text: &str) -> Result<Self> {
        let manifest = Self::parse(text)?;
        ensure!(!manifest.small.is_empty(), "`small` needs at least one input");
        ensure!(!manifest.largest.is_empty(), "`largest` needs at least one input");
        Ok(manifest)
    }

    pub fn limits(&self) -> Limits {
        let usual = Limits::default();
        Limits {
            time: self.time_limit_ms.map_or(usual.time, |ms| Duration::from_millis(ms as u64)),
            memory: self.memory_limit_mb.map_or(usual.memory, |mb| mb as u64 * MEBIBYTE),
            ..usual
        }
    }

    pub fn recipes(&self) -> impl Iterator<Item = &Recipe> {
        self.small.iter().chain(&self.largest).chain(self.wrong.values().map(|trap| &trap.input))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::random::property_config;

    #[test]
    fn the_address_has_two_names() {
        for key in ["url", "link"] {
            assert_eq!(Manifest::parse(&format!("{key} = 'there'")).unwrap().link, "there");
        }
    }

    proptest! {
        #![proptest_config(property_config())]

        #[test]
        fn a_limit_is_read_back_or_refused_by_name(ms in "-?[1-9][0-9]{0,8}|nan|inf|true") {
            match Manifest::parse(&format!("title = 'A'\ntime_limit_ms = {ms}")) {
                Ok(read) => prop_assert_eq!(read.limits().time.as_millis().to_string(), ms),
                Err(error) => prop_assert!(error.to_string().contains("time_limit_ms")),
            }
        }
    }
}
