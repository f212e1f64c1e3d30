//! Where a run takes place: its streams, its folder, and the files that stand in for streams.

use std::fs::File;
use std::io::{self, Seek};
use std::process::Command;

use anyhow::{Context, Result};

use super::capture::{Capture, refill};
use super::limits::{Limits, Verdict};
use super::platform::anonymous_file;
use super::run::Run;
use super::running::Running;
use super::workplace::{Files, Workplace};
use crate::text::MEBIBYTE;

/// What one run is given.
#[derive(Clone, Copy)]
pub struct Case<'a> {
    pub arguments: &'a [&'a std::ffi::OsStr],
    pub input: &'a [u8],
    pub files: &'a Files,
    pub limits: &'a Limits,
}

pub struct Stage {
    stdin: File,
    stdout: Capture,
    stderr: Capture,
    /// None for the current folder.
    pub workplace: Option<Workplace>,
}

impl Stage {
    pub fn new(workplace: Option<Workplace>) -> io::Result<Self> {
        let (stdin, stdout, stderr) = (anonymous_file()?, Capture::new()?, Capture::new()?);
        Ok(Self { stdin, stdout, stderr, workplace })
    }

    pub fn connect(&self, command: &mut Command) -> io::Result<()> {
        command.stdin(self.stdin.try_clone()?);
        command.stdout(self.stdout.sink()?).stderr(self.stderr.sink()?);
        if let Some(workplace) = &self.workplace {
            command.current_dir(workplace.path());
        }
        Ok(())
    }

    /// Removes all that a run has left.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    pub fn clear(&mut self) -> io::Result<()> {
        self.stdout.clear()?;
        self.stderr.clear()?;
        self.workplace.as_ref().map_or(Ok(()), Workplace::clear)
    }

    pub fn hand_in(&mut self, Case { mut input, files, .. }: Case) -> Result<()> {
        if let (Some(name), Some(workplace)) = (&files.input, &self.workplace) {
            let path = workplace.path().join(name);
            let written = std::fs::write(&path, input);
            written.with_context(|| format!("cannot write {}", path.display()))?;
            input = if files.or_streams { input } else { &[] };
        }
        Ok(refill(&mut self.stdin, input)?)
    }

    /// Waits for the end of a program that was started here, and gathers what it wrote.
    pub fn see_through(&mut self, mut running: Running, case: Case) -> Result<Run> {
        let limit = case.limits.output;
        while running.watch() {
            self.stderr.trim()?;
            let in_files = self.workplace.as_ref().map_or(0, Workplace::size);
            if self.stdout.size()? > limit || in_files > limit + case.input.len() as u64 {
                running.stop(Verdict::OutputLimit);
            }
        }
        let (ended, breach) = running.finish()?;
        let mut run = Run::new(ended, breach, self.stderr.tail()?, *case.limits);
        if self.stdout.size()? > limit {
            run.verdict = Verdict::OutputLimit;
        }
        // Of an endless output, the start is enough for a report.
        let kept = if run.verdict == Verdict::Accepted { limit + 1 } else { MEBIBYTE };
        run.stdout = self.stdout.head(kept)?;
        run.read_input = self.stdin.stream_position()? > 0;
        let Some(workplace) = &self.workplace else { return Ok(run) };
        run.written = workplace.names();
        run.written.retain(|name| case.files.names().all(|known| known != name));
        if let Some(name) = &case.files.output {
            let content = workplace.head(name, kept)?;
            run.lacks_output_file = content.is_none();
            if content.is_some() || !case.files.or_streams {
                run.stdout = content.unwrap_or_default();
            }
            if run.verdict == Verdict::Accepted && run.stdout.len() as u64 > limit {
                run.verdict = Verdict::OutputLimit;
            }
        }
        Ok(run)
    }
}
