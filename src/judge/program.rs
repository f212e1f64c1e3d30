//! A program that is ready to run, and what one run of it leaves.

use std::ffi::{OsStr, OsString};
use std::io::Seek;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::Arc;

use anyhow::{Context, Error, Result};

use super::build::Entry;
use super::capture::{Capture, feed};
use super::limits::{Limits, Usage, Verdict};
use super::platform::Exit;
use super::running::Running;
use super::turns::confirming_timeouts;
use super::workplace::{Files, Workplace, Workplaces};
use crate::text::MEBIBYTE;

/// How many of the last lines of standard error a report shows.
const STDERR_LINES: usize = 12;
const LINE_WIDTH: usize = 200;
/// What the Java virtual machine needs beside its heap and its stack.
const JVM_OVERHEAD: u64 = 128 * MEBIBYTE;

#[derive(Clone)]
pub struct Program {
    /// The path or name that it was built from.
    pub(super) name: String,
    pub(super) executable: PathBuf,
    pub(super) arguments: Vec<OsString>,
    /// Java is told the memory limit, and enforces it on its heap.
    pub(super) is_java: bool,
    pub(super) environment: Vec<(&'static str, OsString)>,
    files: Files,
    /// None if it runs in the current folder.
    workplaces: Option<Workplaces>,
    /// Keeps the build in the cache.
    _entry: Option<Arc<Entry>>,
}

#[allow(dead_code)]
pub struct Run {
    /// `Accepted` if the program exited with 0 within its limits; never `WrongAnswer`.
    pub verdict: Verdict,
    /// Or what stands in its place: the output file, if the program was given one.
    pub stdout: Vec<u8>,
    /// Whether the program was to write an output file, and did not.
    pub lacks_output_file: bool,
    /// The files that it left in its folder, but for those that [`Files`] names.
    pub written: Vec<String>,
    /// False if it left its standard input untouched.
    pub read_input: bool,
    /// Only its end.
    pub stderr: String,
    pub usage: Usage,
    pub(super) exit: Exit,
    limits: Limits,
}

/// The error for a helper program that failed.
#[derive(Debug)]
pub struct HelperFault {
    pub message: String,
    pub verdict: Verdict,
}

impl std::fmt::Display for HelperFault {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for HelperFault {}

impl Program {
    /// It runs in an empty folder of its own, so all paths must be absolute.
    pub(super) fn new(
        name: &str,
        executable: PathBuf,
        arguments: Vec<OsString>,
        entry: Option<Entry>,
    ) -> Self {
        Self {
            name: name.into(),
            is_java: executable.file_stem().is_some_and(|stem| stem == "java"),
            executable,
            arguments,
            environment: Vec::new(),
            files: Files::default(),
            workplaces: Some(Workplaces::default()),
            _entry: entry.map(Arc::new),
        }
    }

    #[allow(dead_code)]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The same program, given its input and asked for its output as `files` says.
    #[allow(dead_code)]
    pub fn with_files(&self, files: &Files) -> Result<Self> {
        files.check()?;
        let workplaces = self.workplaces.clone().or(files.names().next().map(|_| <_>::default()));
        Ok(Self { files: files.clone(), workplaces, ..self.clone() })
    }

    /// The same program, for a helper that reads the user's files.
    pub fn in_current_folder(&self) -> Self {
        Self { files: Files::default(), workplaces: None, ..self.clone() }
    }

    /// Starts it as a shell would: in the current folder, on our own streams, with no limits.
    #[allow(dead_code)]
    pub fn command(&self) -> Command {
        super::platform::prepare_for_programs();
        let mut command = Command::new(&self.executable);
        command.args(&self.arguments).envs(self.environment.iter().cloned());
        command
    }

    pub fn run(&self, arguments: &[&OsStr], input: &[u8], limits: &Limits) -> Result<Run> {
        let attempt = || {
            let (stdout, workplace) = (Capture::new()?, self.workplace()?);
            let mut stdin = feed(self.hand_in(input, workplace.as_ref())?)?;
            let streams = (stdin.try_clone()?.into(), stdout.sink()?.into());
            let mut started = self.start_in(workplace, arguments, streams, limits)?;
            let workplace = started.workplace.take();
            let files_limit = limits.output + input.len() as u64;
            while started.running.watch() {
                started.stderr.trim()?;
                let in_files = workplace.as_ref().map_or(0, Workplace::size);
                if stdout.size()? > limits.output || in_files > files_limit {
                    started.running.stop(Verdict::OutputLimit);
                }
            }
            let run = Run { read_input: stdin.stream_position()? > 0, ..started.finish()? };
            self.collect(run, &stdout, workplace.as_ref())
        };
        confirming_timeouts(limits, attempt, |run| run.verdict == Verdict::TimeLimit)
    }

    fn workplace(&self) -> Result<Option<Workplace>> {
        self.workplaces.as_ref().map(Workplaces::take).transpose()
    }

    /// Writes the input file, if there is one. Returns what goes to standard input.
    fn hand_in<'a>(&self, input: &'a [u8], workplace: Option<&Workplace>) -> Result<&'a [u8]> {
        let (Some(name), Some(workplace)) = (&self.files.input, workplace) else {
            return Ok(input);
        };
        let path = workplace.path().join(name);
        std::fs::write(&path, input).with_context(|| format!("cannot write {}", path.display()))?;
        Ok(if self.files.or_streams { input } else { &[] })
    }

    /// Adds what the program wrote to its `run`.
    fn collect(
        &self,
        mut run: Run,
        stdout: &Capture,
        workplace: Option<&Workplace>,
    ) -> Result<Run> {
        let limit = run.limits.output;
        if stdout.size()? > limit {
            run.verdict = Verdict::OutputLimit;
        }
        // Of an endless output, the start is enough for a report.
        let kept = if run.verdict == Verdict::Accepted { limit + 1 } else { MEBIBYTE };
        run.stdout = stdout.head(kept)?;
        let Some(workplace) = workplace else { return Ok(run) };
        run.written = workplace.names();
        run.written.retain(|name| self.files.names().all(|known| known != name));
        if let Some(name) = &self.files.output {
            let content = workplace.head(name, kept)?;
            run.lacks_output_file = content.is_none();
            if content.is_some() || !self.files.or_streams {
                run.stdout = content.unwrap_or_default();
            }
            if run.verdict == Verdict::Accepted && run.stdout.len() as u64 > limit {
                run.verdict = Verdict::OutputLimit;
            }
        }
        Ok(run)
    }

    /// What a helper prints. Any failure is an error that blames it by its `role`: "brute force".
    pub fn output(
        &self,
        role: &str,
        arguments: &[&OsStr],
        input: &[u8],
        limits: &Limits,
    ) -> Result<Vec<u8>> {
        let run = self.run(arguments, input, limits)?;
        if run.verdict == Verdict::Accepted { Ok(run.stdout) } else { Err(self.blame(role, &run)) }
    }

    pub fn blame(&self, role: &str, run: &Run) -> Error {
        let lines = [format!("the {role} {} failed: {}", self.name, run.ending())];
        let message = [&lines[..], &run.last_stderr_lines()].concat().join("\n  ");
        HelperFault { message, verdict: run.verdict }.into()
    }

    pub(super) fn start(
        &self,
        arguments: &[&OsStr],
        stdin: impl Into<Stdio>,
        stdout: impl Into<Stdio>,
        limits: &Limits,
    ) -> Result<Started> {
        self.start_in(self.workplace()?, arguments, (stdin.into(), stdout.into()), limits)
    }

    fn start_in(
        &self,
        workplace: Option<Workplace>,
        arguments: &[&OsStr],
        (stdin, stdout): (Stdio, Stdio),
        limits: &Limits,
    ) -> Result<Started> {
        let mut command = Command::new(&self.executable);
        command.envs(self.environment.iter().cloned());
        if let Some(workplace) = &workplace {
            command.current_dir(workplace.path());
        }
        let mut enforced = *limits;
        if self.is_java {
            command.arg(format!("-Xmx{}m", limits.memory.div_ceil(MEBIBYTE).max(4)));
            enforced.memory = 2 * limits.memory + JVM_OVERHEAD;
        }
        let stderr = Capture::new()?;
        command.args(&self.arguments).args(arguments);
        command.stdin(stdin).stdout(stdout).stderr(stderr.sink()?);
        let running = Running::start(&mut command, enforced)
            .with_context(|| format!("cannot start {}", self.name))?;
        Ok(Started { running, stderr, workplace, limits: *limits, is_java: self.is_java })
    }
}

pub(super) struct Started {
    pub running: Running,
    pub stderr: Capture,
    workplace: Option<Workplace>,
    limits: Limits,
    is_java: bool,
}

impl Started {
    /// Leaves `stdout` empty.
    pub fn finish(self) -> Result<Run> {
        let (ended, breach) = self.running.finish()?;
        let stderr = self.stderr.tail()?;
        let verdict = match breach {
            Some(verdict) => verdict,
            None if ended.exit == Exit::Code(0) => Verdict::Accepted,
            None if self.is_java && stderr.contains("java.lang.OutOfMemoryError") => {
                Verdict::MemoryLimit
            }
            None => Verdict::RuntimeError,
        };
        let (exit, usage, limits) = (ended.exit, ended.usage, self.limits);
        let (stdout, written) = (Vec::new(), Vec::new());
        Ok(Run {
            verdict,
            stdout,
            lacks_output_file: false,
            read_input: true,
            written,
            stderr,
            usage,
            exit,
            limits,
        })
    }
}

impl Run {
    /// How it ended, in a few words: "killed by SIGABRT", "over the time limit of 2 s".
    pub fn ending(&self) -> String {
        let Limits { time, memory, output, .. } = self.limits;
        match self.verdict {
            Verdict::TimeLimit => format!("over the time limit of {} s", time.as_secs_f64()),
            Verdict::MemoryLimit => format!("over the memory limit of {} MB", memory / MEBIBYTE),
            Verdict::OutputLimit => format!("over the output limit of {} MB", output / MEBIBYTE),
            _ => self.exit.to_string(),
        }
    }

    pub fn last_stderr_lines(&self) -> Vec<String> {
        last_lines(&self.stderr)
    }

    /// The exit code, unless a signal or a limit ended it.
    pub fn code(&self) -> Option<i32> {
        match (self.verdict, self.exit) {
            (Verdict::Accepted | Verdict::RuntimeError, Exit::Code(code)) => Some(code),
            _ => None,
        }
    }
}

/// As much of the end of a program's message as a report shows.
pub(super) fn last_lines(message: &str) -> Vec<String> {
    let lines: Vec<&str> = message.lines().filter(|line| !line.trim().is_empty()).collect();
    let last = &lines[lines.len().saturating_sub(STDERR_LINES)..];
    last.iter().map(|line| console::truncate_str(line, LINE_WIDTH, "…").into_owned()).collect()
}
