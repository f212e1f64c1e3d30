//! What must work on Linux, macOS and Windows alike. These tests need no shell and no signals.

#[path = "../common/mod.rs"]
mod common;
#[path = "../judged/mod.rs"]
mod judged;
mod round;
mod runner;
