//! A problem from the browser or the course, and its place in `tests/`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use itertools::Itertools;
use serde::Serialize;
use toml::Table;

use super::files::create;
use crate::manifest::{self, Manifest};
use crate::text::{self, MEBIBYTE};

#[derive(Default)]
pub struct Problem {
    pub settings: Settings,
    pub samples: Vec<Sample>,
}

#[derive(Hash, serde::Deserialize)]
pub struct Sample {
    pub input: String,
    pub output: String,
}

/// What goes into `problem.toml`.
#[derive(Default, Serialize)]
pub struct Settings {
    pub title: String,
    pub url: Option<String>,
    pub time_limit_ms: Option<u64>,
    pub memory_limit_mb: Option<u64>,
    pub interactive: bool,
    pub input_file: Option<String>,
    pub output_file: Option<String>,
    pub tolerance: Option<f64>,
}

impl Problem {
    /// Whether `folder` is unused or this problem's own. Another's samples would give false verdicts.
    pub fn belongs_in(&self, folder: &Path) -> bool {
        let Ok(held) = Manifest::in_folder(folder) else { return false };
        if !(held.title.is_empty() && held.link.is_empty()) {
            // Some judges show a whole contest under one address, so the title counts too.
            let Settings { title, url, .. } = &self.settings;
            return held.title == *title && held.link == url.as_deref().unwrap_or("");
        }
        let is_shown =
            |entry: &fs::DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
        let files = folder.read_dir().into_iter().flatten().flatten().filter(is_shown);
        let files = files.map(|entry| entry.path()).collect_vec();
        // A sample that was pasted by hand shows whose folder it is.
        let is_ours = |input: &Path| {
            let mut answers = ["ans", "out"].map(|e| input.with_extension(e)).into_iter();
            let answer = answers.find(|answer| answer.exists());
            let (input, answer) = (words_in(input), answer.map(|answer| words_in(&answer)));
            self.samples.iter().any(|Sample { input: ours, output }| {
                input == Some(words(ours))
                    && answer.as_ref().is_none_or(|a| *a == Some(words(output)))
            })
        };
        let mut inputs = files.iter().filter(|file| file.extension().is_some_and(|e| e == "in"));
        !folder.is_file() && files.is_empty() || inputs.any(|input| is_ours(input))
    }

    /// Writes what `folder` lacks. Returns the number of new samples.
    pub fn store(&self, folder: &Path) -> Result<usize> {
        self.store_settings(&folder.join(manifest::NAME))?;
        self.store_samples(folder)
    }

    /// Keys that the file has keep their values. The others go first, ahead of any table.
    fn store_settings(&self, path: &Path) -> Result<()> {
        let settings = toml::to_string(&self.settings)?;
        if create(path, &settings)? {
            return Ok(());
        }
        let (shown, held) = (path.display(), text::read(path, MEBIBYTE)?);
        let keys: Table = held.parse().with_context(|| format!("cannot parse {shown}"))?;
        let mut missing: Table = settings.parse()?;
        missing.retain(|key, _| {
            !(keys.contains_key(key) || key == "url" && keys.contains_key("link"))
        });
        if missing.is_empty() {
            return Ok(());
        }
        let whole = path.with_extension("toml.new");
        let written = fs::write(&whole, format!("{missing}{held}"));
        written
            .and_then(|()| fs::rename(whole, path))
            .with_context(|| format!("cannot write {shown}"))
    }

    /// Takes free numbers, so that no sample is paired with a user's file.
    fn store_samples(&self, folder: &Path) -> Result<usize> {
        let file = |number: usize, extension: &str| folder.join(format!("{number}.{extension}"));
        let is_free = |&n: &usize| ["in", "out", "ans"].iter().all(|e| !file(n, e).exists());
        // The user may have deleted some, which leaves gaps.
        let stored = (1..).take_while(|n| *n <= self.samples.len() || !is_free(n));
        let stored: Vec<_> = stored
            .filter_map(|n| words_in(&file(n, "in")).zip(words_in(&file(n, "out"))))
            .collect();
        let is_new = |s: &&Sample| !stored.contains(&(words(&s.input), words(&s.output)));
        let mut written = 0;
        for (sample, number) in self.samples.iter().filter(is_new).zip((1..).filter(is_free)) {
            create(&file(number, "in"), &sample.input)?;
            create(&file(number, "out"), &sample.output)?;
            written += 1;
        }
        Ok(written)
    }
}

/// A text as it compares, however it was pasted and saved.
fn words(text: &str) -> String {
    text.split_whitespace().join(" ")
}

fn words_in(path: &Path) -> Option<String> {
    text::read(path, 32 * MEBIBYTE).ok().map(|text| words(&text))
}
