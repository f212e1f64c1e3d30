//! What a new solution and brute force start as: ours, or what `[new]` in `grundy.toml` names.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::ValueEnum;
use itertools::Itertools;
use serde::Deserialize;
use sha2::{Digest, Sha256};

use super::problem::Settings;
use crate::config;
use crate::text::{self, MEBIBYTE};

/// Of the Nim brute force that older contest folders hold, without its white space.
const FIRST_BRUTE_DIGEST: &str = "4583fdfc9588ccb4b694c6da0e5c29b68a1f2937238c86375e7e53680e5f9e13";

#[derive(Clone, Copy, PartialEq, Eq, Hash, ValueEnum, Deserialize)]
#[serde(try_from = "String")]
pub enum Language {
    #[value(alias = "c++")]
    Cpp,
    #[value(alias = "py")]
    Python,
    #[value(alias = "rs")]
    Rust,
}

impl TryFrom<String> for Language {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::from_str(&name, true).map_err(|_| format!("`{name}` is not cpp, python or rust"))
    }
}

impl Language {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Cpp => "cpp",
            Self::Python => "py",
            Self::Rust => "rs",
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::value_variants().iter().copied()
    }

    fn brute(self) -> &'static str {
        match self {
            Self::Cpp => include_str!("templates/brute.cpp"),
            Self::Python => include_str!("templates/brute.py"),
            Self::Rust => include_str!("templates/brute.rs"),
        }
    }

    /// It opens the files that the problem names in place of the standard streams.
    fn solution(self, settings: &Settings) -> String {
        // Each edit is a text to find and its replacement, where `&` stands for what was found.
        let (text, edits) = match self {
            Self::Cpp => (
                include_str!("templates/solution.cpp"),
                [
                    ("    ios::sync", "    freopen(FILE, \"r\", stdin);\n&"),
                    ("    ios::sync", "    freopen(FILE, \"w\", stdout);\n&"),
                ],
            ),
            Self::Python => (
                include_str!("templates/solution.py"),
                [
                    ("input = ", "sys.stdin = open(FILE)\n&"),
                    ("input = ", "sys.stdout = open(FILE, \"w\")\n&"),
                ],
            ),
            Self::Rust => (
                include_str!("templates/solution.rs"),
                [
                    ("::stdin()", "::new(io::BufReader::new(std::fs::File::open(FILE)?))"),
                    ("io::stdout()", "std::fs::File::create(FILE)?"),
                ],
            ),
        };
        let files = [&settings.input_file, &settings.output_file];
        edits.into_iter().zip(files).fold(text.to_owned(), |text, ((from, to), file)| match file {
            Some(file) => {
                text.replace(from, &to.replace('&', from).replace("FILE", &format!("{file:?}")))
            }
            None => text,
        })
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Config {
    new: Table,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Table {
    #[serde(alias = "language")]
    lang: Option<Language>,
    templates: HashMap<Language, Paths>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Paths {
    solution: Option<PathBuf>,
    brute: Option<PathBuf>,
}

/// What the `[new]` tables say together.
#[derive(Default)]
pub struct Preferences {
    pub language: Option<Language>,
    solutions: HashMap<Language, PathBuf>,
    brutes: HashMap<Language, PathBuf>,
}

impl Preferences {
    pub fn read(files: &[config::File]) -> Result<Self> {
        let mut preferences = Self::default();
        for file in files {
            let Config { new } =
                toml::from_str(&file.text).with_context(|| file.path.display().to_string())?;
            preferences.language = new.lang.or(preferences.language);
            for (language, Paths { solution, brute }) in new.templates {
                let located =
                    |path: PathBuf| match path.strip_prefix("~").ok().zip(dirs::home_dir()) {
                        Some((below, home)) => (language, home.join(below)),
                        None => (language, file.path.with_file_name("").join(path)),
                    };
                preferences.solutions.extend(solution.map(located));
                preferences.brutes.extend(brute.map(located));
            }
        }
        Ok(preferences)
    }

    pub fn templates(&self, language: Language) -> Result<Templates> {
        let read = |paths: &HashMap<Language, PathBuf>| {
            let bytes = paths.get(&language).map(|path| text::read_bytes(path, MEBIBYTE));
            bytes.transpose().with_context(|| format!("a template that {} names", config::NAME))
        };
        let brute = read(&self.brutes)?.unwrap_or_else(|| language.brute().into());
        Ok(Templates { language, own_solution: read(&self.solutions)?, brute })
    }
}

pub struct Templates {
    pub language: Language,
    own_solution: Option<Vec<u8>>,
    pub brute: Vec<u8>,
}

impl Templates {
    pub fn solution(&self, settings: &Settings) -> Vec<u8> {
        self.own_solution.clone().unwrap_or_else(|| self.language.solution(settings).into())
    }
}

/// Whether the file is a brute force as `new` wrote it, with no rules in it yet. An editor may have
/// changed its white space.
pub fn is_template(path: &Path) -> bool {
    let digest = |bytes: &[u8]| {
        let bare: String = text::decode(bytes).split_whitespace().collect();
        Sha256::digest(bare).iter().map(|byte| format!("{byte:02x}")).join("")
    };
    let preferences = config::files(path.parent()).and_then(|files| Preferences::read(&files));
    let own = preferences.unwrap_or_default().brutes.into_values();
    let own = own.filter_map(|path| text::read_bytes(&path, MEBIBYTE).ok());
    let templates = Language::all().map(|language| language.brute().into()).chain(own);
    let mut digests = templates.map(|bytes| digest(&bytes)).chain([FIRST_BRUTE_DIGEST.into()]);
    text::read_bytes(path, MEBIBYTE).is_ok_and(|bytes| digests.contains(&digest(&bytes)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_brute_force_is_a_template_until_its_words_change() {
        let file = tempfile::NamedTempFile::new().unwrap();
        for template in Language::all().map(Language::brute) {
            std::fs::write(&file, format!("\u{feff}{}", template.replace('\n', "\r\n"))).unwrap();
            assert!(is_template(file.path()));
            std::fs::write(&file, template.replace("First", "Alice")).unwrap();
            assert!(!is_template(file.path()));
        }
    }
}
