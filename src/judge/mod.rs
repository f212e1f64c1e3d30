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
mod fork;
mod interaction;
mod judgement;
mod limits;
mod platform;
mod printable;
mod program;
mod report;
mod run;
mod running;
mod samples;
mod sanitizer;
mod stage;
mod suite;
mod turns;
mod uncaught;
mod validator;
mod workplace;

pub use build::Builder;
pub use case::Judge;
pub use checker::{Checker, Protocol};
pub use cleanup::{ensure_uninterrupted, exit_if_interrupted, interrupted, outlive_interrupt};
pub use compare::Comparison;
pub use fork::forked_first;
pub use judgement::{Evidence, Flaky, Judgement, is_blank};
pub use limits::{
    Limits, MAX_MEGABYTES, MAX_SECONDS, Memory, Usage, Verdict, parse_memory, parse_time,
};
pub use program::{HelperFault, Program};
pub use report::input_rows;
pub use samples::{Sample, SampleFolder, as_on_a_judge};
pub use suite::Suite;
pub use turns::alone;
pub use validator::Validator;
pub use workplace::Files;
