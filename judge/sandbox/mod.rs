//! Runs one program under limits and confinement.

mod outcome;
mod run;

use std::ops::ControlFlow;
use std::path::Path;

pub use outcome::*;
pub use run::*;

use crate::error::{Error, Kind, Result};

pub fn enter() {}

pub fn interrupted() -> bool {
    false
}

/// Keeps `path` unreadable even if it lies inside a folder that a program may read.
pub fn hide(_path: &Path) {}

#[derive(Clone, Debug, serde::Serialize)]
pub struct Protection {
    pub name: &'static str,
    pub description: &'static str,
    pub in_force: bool,
    /// What the machine must have for it.
    pub needs: &'static str,
}

pub fn protections() -> Vec<Protection> {
    Vec::new()
}

pub struct Launcher(Confinement);

impl Launcher {
    pub fn new(confinement: Confinement) -> Self {
        Self(confinement)
    }

    pub fn confinement(&self) -> Confinement {
        self.0
    }

    pub fn run(&mut self, run: Run<'_>) -> Result<Outcome> {
        self.stream(run, |_| ControlFlow::Continue(()))
    }

    pub fn stream(
        &mut self,
        _run: Run<'_>,
        _sink: impl FnMut(&[u8]) -> ControlFlow<()>,
    ) -> Result<Outcome> {
        Err(Error::new(Kind::Sandbox, "the launcher is not built yet"))
    }

    pub fn interact(
        &mut self,
        _solution: Run<'_>,
        _interactor: Run<'_>,
        _ends_dialogue: impl Fn(&Outcome) -> bool,
    ) -> Result<Dialogue> {
        Err(Error::new(Kind::Sandbox, "the launcher is not built yet"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Solution,
    Interactor,
}

#[derive(Clone, Debug)]
pub struct Dialogue {
    pub solution: Outcome,
    pub interactor: Outcome,
    pub ended_first: Side,
    pub transcript: Vec<(Side, Vec<u8>)>,
    pub transcript_is_cut: bool,
}
