//! A program that is ready to run.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::Arc;

use anyhow::{Context, Error, Result};

use super::build::Entry;
use super::capture::Capture;
use super::fork::{Forks, Launcher};
use super::limits::{Limits, Verdict};
pub(super) use super::run::{Run, last_lines};
use super::running::Running;
use super::stage::{Case, Stage};
use super::turns::confirming_timeouts;
use super::workplace::{Files, Workplace, Workplaces};
use crate::text::MEBIBYTE;

/// What the Java virtual machine needs beside its heap and its stack.
const JVM_OVERHEAD: u64 = 128 * MEBIBYTE;

#[derive(Clone)]
pub struct Program {
    /// The path or name that it was built from.
    pub(super) name: String,
    executable: PathBuf,
    arguments: Vec<OsString>,
    /// Java is told the memory limit, and enforces it on its heap.
    is_java: bool,
    /// A debug build gets wider limits than it is asked to keep.
    pub(super) is_debug: bool,
    pub(super) environment: Vec<(&'static str, OsString)>,
    files: Files,
    /// None if it runs in the current folder.
    workplaces: Option<Workplaces>,
    /// The arguments that make the executable a fork server, if any do.
    pub(super) server_arguments: Option<Vec<OsString>>,
    forks: Arc<Forks>,
    /// Keeps the build in the cache.
    _entry: Option<Arc<Entry>>,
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
            is_debug: false,
            server_arguments: None,
            forks: Arc::default(),
            files: Files::default(),
            workplaces: Some(Workplaces::default()),
            _entry: entry.map(Arc::new),
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The same program, given its input and asked for its output as `files` says.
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
    pub fn command(&self) -> Command {
        super::platform::prepare_for_programs();
        let mut command = self.bare_command();
        command.args(&self.arguments);
        command
    }

    pub fn run(&self, arguments: &[&OsStr], input: &[u8], limits: &Limits) -> Result<Run> {
        let case = Case { arguments, input, files: &self.files, limits: &self.allowed(limits) };
        let attempt = || match self.server_arguments {
            Some(_) => self.forks.run(self, case),
            None => self.run_anew(case),
        };
        confirming_timeouts(limits, attempt, |run| run.verdict == Verdict::TimeLimit)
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
        let (stderr, workplace, limits) =
            (Capture::new()?, self.workplace()?, self.allowed(limits));
        let mut command = self.command_within(&limits, arguments);
        command.stdin(stdin).stdout(stdout).stderr(stderr.sink()?);
        if let Some(workplace) = &workplace {
            command.current_dir(workplace.path());
        }
        let running = self.launch(&mut command, limits)?;
        Ok(Started { running, stderr, _workplace: workplace, limits, is_java: self.is_java })
    }

    fn allowed(&self, limits: &Limits) -> Limits {
        if self.is_debug { limits.for_debugging() } else { *limits }
    }

    fn workplace(&self) -> Result<Option<Workplace>> {
        self.workplaces.as_ref().map(Workplaces::take).transpose()
    }

    fn bare_command(&self) -> Command {
        let mut command = Command::new(&self.executable);
        command.envs(self.environment.iter().cloned());
        command
    }

    fn command_within(&self, limits: &Limits, arguments: &[&OsStr]) -> Command {
        let mut command = self.bare_command();
        if self.is_java {
            command.arg(format!("-Xmx{}m", limits.memory.div_ceil(MEBIBYTE).max(4)));
        }
        command.args(&self.arguments).args(arguments);
        command
    }

    fn launch(&self, command: &mut Command, mut limits: Limits) -> Result<Running> {
        if self.is_java {
            limits.memory = 2 * limits.memory + JVM_OVERHEAD;
        }
        Running::start(command, limits).with_context(|| format!("cannot start {}", self.name))
    }
}

impl Launcher for Program {
    fn run_anew(&self, case: Case) -> Result<Run> {
        let mut stage = Stage::new(self.workplace()?)?;
        stage.hand_in(case)?;
        let mut command = self.command_within(case.limits, case.arguments);
        stage.connect(&mut command)?;
        let run = stage.see_through(self.launch(&mut command, *case.limits)?, case)?;
        Ok(with_full_heap_noted(run, self.is_java))
    }

    fn has_workplace(&self) -> bool {
        self.workplaces.is_some()
    }

    fn server(&self, arguments: usize) -> Result<(Command, Stage)> {
        let mut command = self.bare_command();
        command.args(self.server_arguments.iter().flatten()).args(vec![""; arguments]);
        Ok((command, Stage::new(self.workplace()?)?))
    }
}

pub(super) struct Started {
    pub running: Running,
    pub stderr: Capture,
    _workplace: Option<Workplace>,
    limits: Limits,
    is_java: bool,
}

impl Started {
    /// Leaves `stdout` empty.
    pub fn finish(self) -> Result<Run> {
        let (ended, breach) = self.running.finish()?;
        let run = Run::new(ended, breach, self.stderr.tail()?, self.limits);
        Ok(with_full_heap_noted(run, self.is_java))
    }
}

fn with_full_heap_noted(mut run: Run, is_java: bool) -> Run {
    let has_crashed = is_java && run.verdict == Verdict::RuntimeError;
    if has_crashed && run.stderr.contains("java.lang.OutOfMemoryError") {
        run.verdict = Verdict::MemoryLimit;
    }
    run
}
