//! Finds the `grundy.toml` files that apply. Each of their tables is read where it is used.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::text::{self, MEBIBYTE};

pub const NAME: &str = "grundy.toml";

pub struct File {
    pub path: PathBuf,
    pub text: String,
}

/// A misspelt table must not pass for one left out.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Tables {
    #[serde(rename = "languages")]
    _languages: IgnoredAny,
    #[serde(rename = "new")]
    _new: IgnoredAny,
}

/// The user's own, the nearest at or above the current folder, and the nearest at or above
/// `folder`. A later one overrides an earlier one.
pub fn files(folder: Option<&Path>) -> Result<Vec<File>> {
    let here = std::env::current_dir().context("cannot find the current folder")?;
    let nearest = |start: &Path| start.ancestors().map(|f| f.join(NAME)).find(|p| p.is_file());
    let personal = dirs::config_dir().map(|folder| folder.join("grundy").join(NAME));
    let paths = [personal, nearest(&here), folder.and_then(|folder| nearest(&here.join(folder)))];
    paths.into_iter().flatten().filter(|path| path.is_file()).dedup().map(read).collect()
}

fn read(path: PathBuf) -> Result<File> {
    let text = text::read(&path, MEBIBYTE)?;
    toml::from_str::<Tables>(&text).with_context(|| path.display().to_string())?;
    Ok(File { path, text })
}
