//! What we add to a build: headers, the fork server, and flags fitted to what the compiler can do.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use super::cache::{Cache, Entry, Key};
use super::languages::Kind;
use super::tool::{self, Compiler};
use crate::judge::fork;

pub const WHOLE_LIBRARY: &str = "bits/stdc++.h";
const SERVER_OBJECT: &str = "grundy_fork_server.o";
/// The first is the default. A compiler that lacks it gets the newest that it has.
const STANDARDS: [&str; 4] = ["-std=gnu++2a", "-std=gnu++1z", "-std=gnu++1y", "-std=gnu++0x"];
const SANITIZERS: &str = "-fsanitize=address,undefined";
/// These need no library: a fault ends the program at once, with no message.
const TRAPS: [&str; 2] = ["-fsanitize=undefined", "-fsanitize-undefined-trap-on-error"];

/// A header's name in `#include`, and its text.
pub type Header = (String, String);

/// Headers of our own, in the cache.
pub struct Headers(Entry);

impl Headers {
    /// `extra` is found, as is our `bits/stdc++.h`, only where the compiler has none of that name.
    pub fn install(cache: &Cache, extra: &[Header]) -> Result<Self> {
        let last = extra.iter().map(|(name, text)| (name.as_str(), text.as_str()));
        let last = last.chain([(WHOLE_LIBRARY, include_str!("include/stdc++.h"))]);
        let mut files: Vec<_> = last.map(|(name, text)| (format!("last/{name}"), text)).collect();
        files.push(("first/debug/debug.h".into(), include_str!("include/debug.h")));
        let key = files.iter().fold(Key::default(), |key, (name, text)| key.with(name).with(text));
        let entry = cache.find_or_make(&key, |folder| {
            files.iter().try_for_each(|(name, text)| {
                let path = folder.path().join(name);
                path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
                folder.write(name, text.as_bytes()).map(drop)
            })
        });
        entry.map(Self)
    }

    /// What to add to a command that has these `arguments`.
    pub fn flags(&self, arguments: &[String]) -> Vec<PathBuf> {
        let mut flags = vec!["-idirafter".into(), self.0.folder.join("last")];
        if arguments.iter().any(|word| word == "-D_GLIBCXX_DEBUG") {
            flags.extend(["-isystem".into(), self.0.folder.join("first")]);
        }
        flags
    }
}

/// The object file that makes a program a fork server.
pub struct ServerObject(Entry);

impl ServerObject {
    /// None where it cannot be built.
    pub fn build(cache: &Cache) -> Result<Option<Self>> {
        let found = ["cc", "gcc", "clang"].into_iter().find_map(tool::find);
        let Some(compiler) = found.filter(|_| fork::IS_POSSIBLE) else { return Ok(None) };
        let key = Key::default().with(fork::NATIVE_SERVER).with(tool::stamp(&compiler)?);
        let mut command = Command::new(compiler);
        command.args(["-O2", "-fPIC", "-fno-stack-protector", "-c", "-o", SERVER_OBJECT]);
        Ok(try_once(cache, &key, "server.c", fork::NATIVE_SERVER, command)?.map(Self))
    }

    pub fn flags(&self, kind: Kind) -> Vec<std::ffi::OsString> {
        let object = self.0.folder.join(SERVER_OBJECT).into_os_string();
        match kind {
            Kind::Rust => vec![["-Clink-arg=".into(), object].into_iter().collect()],
            _ => vec!["-Xlinker".into(), object],
        }
    }

    /// Whether a compiler's error is about this file, as when it builds for another processor.
    pub fn is_blamed_in(message: &str) -> bool {
        // rustc repeats the linker's whole command, in quotes.
        message.lines().any(|line| line.contains(SERVER_OBJECT) && !line.contains("\" \""))
    }
}

/// Replaces those of our default flags that a C or C++ compiler lacks. Returns a warning.
pub fn fit(
    cache: &Cache,
    compiler: &Compiler,
    arguments: &mut Vec<String>,
) -> Result<Option<String>> {
    let accepts = |file: &str, flags: &[&str]| {
        let key = Key::default().with("probe").with(&compiler.identity).with(flags.join("\0"));
        let mut command = Command::new(&compiler.path);
        command.args(flags).args(["-o", "probe"]);
        try_once(cache, &key, file, "int main() { return 0; }\n", command).map(|it| it.is_some())
    };
    if let Some(standard) = arguments.iter_mut().find(|word| *word == STANDARDS[0]) {
        for older in STANDARDS {
            if accepts("probe.cpp", &["-c", older])? {
                *standard = older.into();
                break;
            }
        }
    }
    let Some(at) = arguments.iter().rposition(|word| word == SANITIZERS) else { return Ok(None) };
    if accepts("probe.c", &[SANITIZERS])? {
        return Ok(None);
    }
    let name = compiler.path.file_stem().context("a compiler has a name")?.display();
    let rest = if accepts("probe.c", &TRAPS)? {
        arguments.splice(at..=at, TRAPS.map(Into::into));
        "an overflow or an index past an array stops the program, but no line is named"
    } else {
        arguments.retain(|word| !word.contains("sanitize"));
        "only containers are checked"
    };
    Ok(Some(format!("this {name} has no sanitizer libraries (MinGW never has): {rest}")))
}

/// Compiles a small source, and remembers a failure too. Returns the entry if it succeeded.
fn try_once(
    cache: &Cache,
    key: &Key,
    file: &str,
    text: &str,
    mut command: Command,
) -> Result<Option<Entry>> {
    const REFUSED: &str = "refused";
    let entry = cache.find_or_make(key, |folder| {
        folder.write(file, text.as_bytes())?;
        match tool::call(command.arg(file).current_dir(folder.path())) {
            // One that was stopped or killed has given no answer.
            Err(error) if error.to_string().starts_with("exit code") => {
                folder.write(REFUSED, b"").map(drop)
            }
            outcome => outcome.map(drop),
        }
    })?;
    Ok(Some(entry).filter(|entry| !entry.folder.join(REFUSED).exists()))
}
