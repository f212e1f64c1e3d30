//! A contest folder: `a.cpp` and `a_brute.cpp` for each problem, and its samples in `tests/a/`.

mod batches;
mod cargo;
mod companion;
mod files;
mod listener;
mod name;
mod problem;
mod template;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use itertools::Itertools;

use crate::config;
pub use batches::Batches;
use files::{create, create_folder};
pub use listener::Listener;
pub use name::Name;
pub use problem::{Problem, Sample, Settings};
pub use template::{Language, is_template};
use template::{Preferences, Templates};

/// Nothing in it is ever overwritten: files are only created, and TOML files only added to.
pub struct Contest {
    root: PathBuf,
    templates: Templates,
    /// Two problems of one contest may share their title and address.
    filled: Vec<Name>,
}

/// What adding a problem did.
pub struct Added {
    pub name: Name,
    /// Each file with whether it was created, and not there already.
    pub sources: Vec<(PathBuf, bool)>,
    pub sample_folder: PathBuf,
    pub new_samples: usize,
    /// Why cargo will not know the sources.
    pub warning: Option<String>,
}

impl Contest {
    /// Makes the folder, or whatever it lacks. Without a `language`, `grundy.toml` decides, then
    /// the problems that are there already, and else it is Rust.
    pub fn create(root: &Path, language: Option<Language>) -> Result<Self> {
        ensure!(!root.is_file(), "{} is a file, not a folder", root.display());
        let configs = config::files(Some(root))?;
        let preferences = Preferences::read(&configs)?;
        let language = language.or(preferences.language).or_else(|| language_in(root));
        let templates = preferences.templates(language.unwrap_or(Language::Rust))?;
        create_folder(root)?;
        if templates.language == Language::Rust {
            cargo::create_package(root, &configs)?;
        }
        Ok(Self { root: root.to_owned(), templates, filled: Vec::new() })
    }

    /// Adds a problem of which only the name is known.
    pub fn add(&self, name: Name) -> Result<Added> {
        self.add_sources(name, &Settings::default())
    }

    /// Adds a problem with its limits and samples. The A of another contest becomes `a_2`; the same
    /// problem sent again keeps its name.
    pub fn add_whole(&mut self, name: &Name, problem: &Problem) -> Result<Added> {
        let is_free = |name: &Name| {
            !self.filled.contains(name) && problem.belongs_in(&self.sample_folder(name))
        };
        let name = name.variants().find(is_free).expect("the variants have no end");
        self.filled.push(name.clone());
        let added = self.add_sources(name, &problem.settings)?;
        Ok(Added { new_samples: problem.store(&added.sample_folder)?, ..added })
    }

    fn add_sources(&self, name: Name, settings: &Settings) -> Result<Added> {
        let Templates { language, brute, .. } = &self.templates;
        let programs = [name.to_string(), format!("{name}{}", name::BRUTE)];
        let mut sources = Vec::new();
        for (program, template) in programs.iter().zip([&self.templates.solution(settings), brute])
        {
            let path = self.root.join(format!("{program}.{}", language.extension()));
            let created = create(&path, template)?;
            sources.push((path, created));
        }
        let sample_folder = self.sample_folder(&name);
        create_folder(&sample_folder)?;
        let declared = (*language == Language::Rust).then(|| cargo::declare(&self.root, &programs));
        let warning = declared.and_then(Result::err);
        let warning = warning.map(|error| format!("cargo will not build `{name}`: {error:#}"));
        Ok(Added { name, sources, sample_folder, new_samples: 0, warning })
    }

    fn sample_folder(&self, name: &Name) -> PathBuf {
        self.root.join("tests").join(name.to_string())
    }
}

/// The language of the folder's solutions, if they all have the same.
fn language_in(root: &Path) -> Option<Language> {
    let problems = root.join("tests").read_dir().ok()?.flatten().map(|entry| entry.file_name());
    let stems = problems.map(|name| root.join(name)).collect_vec();
    let is_used = |language: &Language| {
        stems.iter().any(|stem| stem.with_extension(language.extension()).is_file())
    };
    Language::all().filter(is_used).exactly_one().ok()
}
