//! Stands in for the server on systems where programs are not forked.

use std::process::Command;

use anyhow::Result;

use crate::judge::limits::Usage;
use crate::judge::run::Run;
use crate::judge::stage::{Case, Stage};

pub enum Server {}

impl Server {
    pub fn start(_: Command, _: Stage, _: Case) -> Result<Option<Self>> {
        Ok(None)
    }

    pub fn suits(&self, _: Case, _: bool) -> bool {
        match *self {}
    }

    pub fn is_sound(&self) -> bool {
        match *self {}
    }

    pub fn cost_of_starting(&self) -> Usage {
        match *self {}
    }

    pub fn run(&mut self, _: Case) -> Result<Run> {
        match *self {}
    }
}
