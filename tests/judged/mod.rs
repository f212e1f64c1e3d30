//! Small programs for the tests of `test` and `stress`.

#![allow(dead_code)] // Each test file uses a part of this.

use std::time::{Duration, Instant};

use crate::common::{Folder, Run};

/// Misbehaves as the first word of its input says, and then prints `ok`.
pub const ACTOR: &str = include_str!("actor.c");

pub trait Setup {
    /// An executable shell script, which costs no build.
    fn script(&self, name: &str, body: &str) -> &Self;
    fn sample(&self, name: &str, input: &str, expected: &str) -> &Self;
    /// Runs `grundy` with arguments quoted as in a shell, and checks its exit status.
    fn run(&self, arguments: &str, status: i32) -> Run;
}

impl Setup for Folder {
    fn script(&self, name: &str, body: &str) -> &Self {
        // Another test's child may inherit a file that we write, which is then too busy to run.
        self.write(".script", format!("#!/bin/sh\n{body}\n"));
        Run::of(self.command("install").args([".script", name])).expect_status(0);
        self
    }

    fn sample(&self, name: &str, input: &str, expected: &str) -> &Self {
        self.write(&format!("tests/{name}.in"), input).write(&format!("tests/{name}.out"), expected)
    }

    #[track_caller]
    fn run(&self, arguments: &str, status: i32) -> Run {
        let words = arguments.split('\'').enumerate().flat_map(|(index, part)| match index % 2 {
            0 => part.split_whitespace().collect(),
            _ => vec![part],
        });
        self.grundy(&words.collect::<Vec<_>>()).expect_status(status)
    }
}

impl Run {
    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(self.to_string().contains(text), "no {text:?} in\n{self}");
        self
    }

    #[track_caller]
    pub fn never_says(self, text: &str) -> Self {
        assert!(!self.to_string().contains(text), "{text:?} in\n{self}");
        self
    }

    /// The second column of the table of `grundy test`.
    pub fn verdicts(&self) -> String {
        let rows = self.stdout.lines().take_while(|line| line.contains(" ms "));
        rows.filter_map(|row| row.split_whitespace().nth(1)).collect::<Vec<_>>().join(" ")
    }

    pub fn without_usage(&self) -> String {
        let usage = regex::Regex::new(r" +\d+ ms(, largest)? +<?\d+ MB").unwrap();
        usage.replace_all(&self.to_string(), " [usage]").into_owned()
    }
}

#[track_caller]
pub fn wait_until(what: &str, condition: impl Fn() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < Duration::from_secs(60), "waited in vain until {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// Whether the process is gone, or is a zombie that nobody has reaped.
pub fn is_dead(id: &str) -> bool {
    std::fs::read_to_string(format!("/proc/{id}/stat")).map_or(true, |stat| stat.contains(") Z "))
}

/// A process that ends with the test, even if that fails.
pub struct Child(pub std::process::Child);

impl Drop for Child {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
