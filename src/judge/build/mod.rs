//! Turns a source file, or a source held in memory, into a [`Program`].

mod cache;
mod compile;
mod headers;
mod java;
mod languages;
mod tool;

use std::collections::HashMap;
use std::ffi::OsString;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, bail, ensure};

use super::program::Program;
use crate::text::{self, MEBIBYTE};
pub(super) use cache::Entry;
use cache::{Cache, Key};
use compile::{Compiler, Job, PROGRAM};
use languages::{CONFIG_NAME, Kind, Language, Languages};
use tool::Holes;

const SOURCE_LIMIT: u64 = 16 * MEBIBYTE;

/// Builds are optimised, and cached by content, flags and compiler.
pub struct Builder {
    languages: Languages,
    cache: Cache,
    prepare_rust: fn(&str) -> String,
    compilers: Mutex<HashMap<PathBuf, Compiler>>,
}

/// A shared library, which stays in the cache while this lives.
pub struct Library(Entry);

impl Library {
    pub fn path(&self) -> PathBuf {
        self.0.folder.join(PROGRAM)
    }
}

impl Builder {
    /// `prepare_rust` turns each Rust source into the text that is compiled.
    pub fn new(prepare_rust: fn(&str) -> String) -> Result<Self> {
        let (languages, cache) = (Languages::load()?, Cache::open()?);
        Ok(Self { languages, cache, prepare_rust, compilers: Mutex::default() })
    }

    /// As [`Self::file`], with the checks that find mistakes, and room for their cost.
    #[allow(dead_code)]
    pub fn debug_file(&self, path: &Path) -> Result<Program> {
        self.file(path)
    }

    /// Whether a debug build of this file would tell more about a crash.
    #[allow(dead_code)]
    pub fn can_debug(&self, path: &Path) -> bool {
        let kind = self.languages.of(path).map(Language::kind);
        matches!(kind, Some(Kind::C | Kind::Cpp | Kind::Rust))
    }

    /// A source file in a known language, or an executable.
    pub fn file(&self, path: &Path) -> Result<Program> {
        let name = path.display().to_string();
        let unreadable = || format!("cannot read {name}");
        ensure!(path.metadata().with_context(unreadable)?.is_file(), "{name} is not a file");
        let Some(language) = self.languages.of(path) else {
            let Ok(executable) = which::which(std::path::absolute(path)?) else {
                bail!(
                    "{name} is neither executable nor a Rust, C, C++, Java or Python source; \
                     {CONFIG_NAME} can add a language"
                );
            };
            let program = Program::new(&name, executable, Vec::new(), None);
            // A script is often a wrapper, which names other files from the current folder.
            return Ok(if is_script(path) { program.in_current_folder() } else { program });
        };
        let mut content = Vec::new();
        let file = std::fs::File::open(path).with_context(unreadable)?;
        file.take(SOURCE_LIMIT + 1).read_to_end(&mut content).with_context(unreadable)?;
        let limit = SOURCE_LIMIT / MEBIBYTE;
        ensure!(content.len() as u64 <= SOURCE_LIMIT, "{name} is above the limit of {limit} MB");
        self.program(&name, language, content, Some(path))
    }

    /// A source held in memory. Its `name`, such as `poj-1067/brute.rs`, tells its language.
    pub fn text(&self, name: &str, source: &str) -> Result<Program> {
        self.program(name, self.language_of(name)?, source.into(), None)
    }

    /// Builds a C or C++ source with the configured compiler, but with `flags` alone.
    pub fn shared_library(&self, name: &str, source: &str, flags: &[&str]) -> Result<Library> {
        let language = self.language_of(name)?;
        let words = ["{source}", "-o", "{program}"].iter().chain(flags);
        let job = Job {
            arguments: words.map(ToString::to_string).collect(),
            is_library: true,
            ..self.job(name, language, file_name(name), source.as_bytes())?
        };
        job.run().map(Library).with_context(|| format!("cannot build {name}"))
    }

    fn language_of(&self, name: &str) -> Result<&Language> {
        let language = self.languages.of(Path::new(name));
        language.with_context(|| format!("{name} is in no known language"))
    }

    fn program(
        &self,
        name: &str,
        language: &Language,
        mut content: Vec<u8>,
        mut path: Option<&Path>,
    ) -> Result<Program> {
        let (mut file, mut class) = (file_name(name).to_owned(), String::new());
        match language.kind() {
            Kind::Rust => {
                (content, path) = ((self.prepare_rust)(&text::decode(&content)).into(), None);
            }
            Kind::Java => {
                let source = text::decode(&content);
                java::Names { file, main_class: class } = java::names(&source);
                (content, path) = (source.into(), None);
            }
            _ => {}
        }
        let entry = if !language.build.is_empty() {
            let absolute = path.map(std::path::absolute).transpose()?;
            let home = absolute.as_deref().and_then(Path::parent);
            let job = Job { home, ..self.job(name, language, &file, &content)? };
            Some(job.run().with_context(|| format!("cannot build {name}"))?)
        } else if path.is_none() {
            let copy = self.cache.scratch()?;
            copy.write(&file, &content)?;
            Some(self.cache.publish(&Key::default().with(&file).with(&content), copy)?)
        } else {
            None
        };
        let folder = entry.as_ref().map_or(Path::new("."), |entry| &entry.folder);
        let source = path.map_or_else(|| Ok(folder.join(&file)), std::path::absolute)?;
        let holes =
            Holes { source: &source, program: &folder.join(PROGRAM), folder, class: &class };
        let mut arguments = holes.fill(&language.run);
        let executable = tool::locate(Path::new(&arguments.remove(0)), name, language)?;
        let arguments = arguments.into_iter().map(anchored).collect();
        Ok(Program::new(name, executable, arguments, entry))
    }

    fn job<'a>(
        &'a self,
        name: &str,
        language: &Language,
        file_name: &'a str,
        content: &'a [u8],
    ) -> Result<Job<'a>> {
        let Some((compiler, arguments)) = language.build.split_first() else {
            bail!("[languages.{}] has no `build` command", language.name);
        };
        let kind = language.kind();
        let compiler = self.compiler(tool::locate(Path::new(compiler), name, language)?, kind)?;
        let (cache, arguments) = (&self.cache, arguments.to_vec());
        Ok(Job {
            cache,
            kind,
            compiler,
            arguments,
            is_library: false,
            file_name,
            content,
            home: None,
        })
    }

    fn compiler(&self, path: PathBuf, kind: Kind) -> Result<Compiler> {
        let mut known = self.compilers.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(compiler) = known.get(&path) {
            return Ok(compiler.clone());
        }
        let mut identity = tool::stamp(&path)?;
        // These are often reached through a proxy such as rustup, which stays the same file.
        if matches!(kind, Kind::Rust | Kind::C | Kind::Cpp) {
            identity += &tool::call(Command::new(&path).arg("--version"))
                .with_context(|| format!("`{} --version` failed", path.display()))?;
        }
        Ok(known.entry(path.clone()).or_insert(Compiler { path, identity }).clone())
    }
}

fn file_name(name: &str) -> &str {
    Path::new(name).file_name().and_then(|name| name.to_str()).unwrap_or(name)
}

fn is_script(path: &Path) -> bool {
    let mut start = [0; 2];
    let read = std::fs::File::open(path).and_then(|mut file| file.read_exact(&mut start));
    let is_batch = |end: &str| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(end));
    (read.is_ok() && start == *b"#!") || is_batch("bat") || is_batch("cmd")
}

/// A word of a `run` command that names a file here, such as `wrap.sh`, names it from any folder.
fn anchored(word: OsString) -> OsString {
    let is_path = word.to_string_lossy().contains(['.', '/', '\\']) && Path::new(&word).exists();
    std::path::absolute(&word).ok().filter(|_| is_path).map_or(word, Into::into)
}

/// Keeps a file whose name starts with `-` or `@` from being read as an option.
fn as_argument(path: &Path) -> PathBuf {
    if path.to_string_lossy().starts_with(['-', '@']) {
        Path::new(".").join(path)
    } else {
        path.into()
    }
}
