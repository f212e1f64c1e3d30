//! Finds and calls compilers and interpreters.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};

use super::languages::{CONFIG_NAME, Language};
use crate::judge::capture::Capture;
use crate::judge::limits::Limits;
use crate::judge::platform::Exit;
use crate::judge::running::Running;
use crate::text::{self, MEBIBYTE};

const LIMITS: Limits = Limits {
    time: Duration::from_secs(120),
    memory: 4096 * MEBIBYTE,
    output: 64 * MEBIBYTE,
    confirm_timeouts: false,
};
/// The first errors are the ones to mend.
const SHOWN_LINES: usize = 50;

/// What the holes in a command stand for.
pub struct Holes<'a> {
    pub source: &'a Path,
    pub program: &'a Path,
    pub folder: &'a Path,
    pub class: &'a str,
}

impl Holes<'_> {
    /// Fills each word in one pass, so that braces in a path stay as they are.
    pub fn fill(&self, words: &[String]) -> Vec<OsString> {
        let holes = [
            ("{source}", self.source.as_os_str()),
            ("{program}", self.program.as_os_str()),
            ("{folder}", self.folder.as_os_str()),
            ("{class}", self.class.as_ref()),
        ];
        let fill = |word: &String| {
            let mut filled = OsString::new();
            for piece in word.split_inclusive('}') {
                match holes.iter().find_map(|(hole, to)| Some((piece.strip_suffix(hole)?, to))) {
                    Some((before, value)) => filled.extend([before.as_ref(), *value]),
                    None => filled.push(piece),
                }
            }
            filled
        };
        words.iter().map(fill).collect()
    }
}

/// The full path of `tool`, which `file` needs.
pub fn locate(tool: &Path, file: &str, language: &Language) -> Result<PathBuf> {
    which::which(tool).ok().and_then(|path| std::path::absolute(path).ok()).ok_or_else(|| {
        anyhow!(
            "{file} needs `{}`, which is not on the PATH: install it, or name another under \
             [languages.{}] in {CONFIG_NAME}",
            tool.display(),
            language.name
        )
    })
}

/// Changes when the tool is replaced by another.
pub fn stamp(tool: &Path) -> Result<String> {
    let (path, file) = (tool.canonicalize()?, tool.metadata()?);
    Ok(format!("{path:?} {} {:?}", file.len(), file.modified()?))
}

/// Runs a compiler and returns what it printed; if it fails, that is the error.
pub fn call(command: &mut Command) -> Result<String> {
    let name = Path::new(command.get_program()).display().to_string();
    let messages = Capture::new()?;
    command.stdin(Stdio::null()).stdout(messages.sink()?).stderr(messages.sink()?);
    let mut running =
        Running::start(command, LIMITS).with_context(|| format!("cannot start {name}"))?;
    while running.watch() && messages.size()? <= LIMITS.output {}
    let (ended, breach) = running.finish()?;
    let printed = text::decode(&messages.head(MEBIBYTE)?);
    if let Some(verdict) = breach {
        let (seconds, megabytes) = (LIMITS.time.as_secs(), LIMITS.memory / MEBIBYTE);
        bail!("{name} was stopped ({verdict}): a compiler gets {seconds} s and {megabytes} MB");
    }
    if ended.exit != Exit::Code(0) {
        let shown: Vec<&str> = printed.trim_end().lines().take(SHOWN_LINES).collect();
        bail!("{}\n{}", ended.exit, shown.join("\n"));
    }
    Ok(printed)
}
