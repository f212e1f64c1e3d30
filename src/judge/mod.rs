//! Builds, runs, limits and compares any program. Knows nothing of games.
//!
//! A [`Builder`] turns a source into a [`Program`]. [`Program::run`] runs it under [`Limits`], and
//! [`Judge::case`] also gives its output a [`Verdict`]. All of them may be shared between threads.
//!
//! An `Err` is never the solution's fault: it blames the call, the machine or a helper program.

mod build;
mod capture;
mod case;
mod checker;
mod cleanup;
mod compare;
mod interaction;
mod limits;
mod platform;
mod program;
mod report;
mod running;
mod samples;
mod suite;
mod turns;
mod workplace;

pub use build::Builder;
pub use case::{Judge, Judgement};
pub use checker::{Checker, Protocol};
pub use compare::Comparison;
pub use limits::{
    Limits, MAX_MEGABYTES, MAX_SECONDS, Memory, Usage, Verdict, parse_memory, parse_time,
};
pub use program::{HelperFault, Program};
pub use report::input_rows;
pub use samples::{Sample, SampleFolder, as_on_a_judge};
pub use suite::Suite;
#[allow(unused_imports)]
pub use turns::{alone, forked_first};
#[allow(unused_imports)]
pub use workplace::Files;
