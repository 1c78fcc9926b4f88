//! Runs programs, one after another.

use std::ops::ControlFlow;
use std::time::Duration;

use super::link::Link;
use super::running::{HEARTBEAT, Running, lost};
use super::{Confinement, Outcome, Run, wire};
use crate::error::Result;

/// Reading each line as it is written would charge the program for waking the judge. So after a
/// small read the judge lets output gather, and a quick run wakes it only once.
const NAP: Duration = Duration::from_millis(2);
const SMALL_READ: usize = 16 << 10;

/// Keep one for each thread and reuse it: its first run starts a supervisor process.
pub struct Launcher {
    confinement: Confinement,
    idle: Vec<Link>,
    pub(super) buffer: Vec<u8>,
}

impl Launcher {
    pub fn new(confinement: Confinement) -> Self {
        Self { confinement, idle: Vec::new(), buffer: vec![0; 128 << 10] }
    }

    /// Runs to the end, and collects standard output in the outcome.
    pub fn run(&mut self, run: Run<'_>) -> Result<Outcome> {
        let mut stdout = Vec::new();
        let outcome = self.stream(run, |chunk| {
            stdout.extend_from_slice(chunk);
            ControlFlow::Continue(())
        })?;
        Ok(Outcome { stdout, ..outcome })
    }

    /// Gives standard output to `sink` as it comes. `Break` cancels the run.
    pub fn stream(
        &mut self,
        run: Run<'_>,
        mut sink: impl FnMut(&[u8]) -> ControlFlow<()>,
    ) -> Result<Outcome> {
        let mut running = self.start(&run, None)?;
        let mut last_read = 0;
        loop {
            running.heed(run.cancel)?;
            let sources @ [reply, ..] = running.sources();
            if last_read < SMALL_READ && wire::wait([reply], &[], NAP).map_err(lost)? == [true] {
                break;
            }
            let [ended, stdout, stderr] = wire::wait(sources, &[], HEARTBEAT).map_err(lost)?;
            if ended {
                break;
            }
            last_read = running.read([stdout, stderr], &mut self.buffer, &mut sink)?;
        }
        self.finish(running, &mut sink)
    }

    pub(super) fn start(&mut self, run: &Run<'_>, relay: Option<i32>) -> Result<Running> {
        let link = match self.idle.pop() {
            Some(link) => link,
            None => Link::open(self.confinement).map_err(lost)?,
        };
        Running::start(link, run, self.confinement, relay)
    }

    pub(super) fn finish(
        &mut self,
        running: Running,
        sink: &mut impl FnMut(&[u8]) -> ControlFlow<()>,
    ) -> Result<Outcome> {
        let (outcome, link) = running.finish(&mut self.buffer, sink)?;
        self.idle.push(link);
        Ok(outcome)
    }
}
