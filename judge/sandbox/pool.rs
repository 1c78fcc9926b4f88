//! The value that runs programs. It owns the supervisors, and knows what to hide.

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError, RwLock};
use std::time::Duration;

use super::grants::Grants;
use super::link::{Duty, Link};
use super::running::{HEARTBEAT, MAX_COPIED_BYTES, Running, Secrecy, lost};
use super::{Confinement, Outcome, Run, platform, wire};
use crate::cache::Cache;
use crate::cancel::Cancel;
use crate::error::Result;
use crate::parallel::lock;

/// Reading each line as it is written would charge the program for waking the judge. So after a
/// small read the judge lets output gather, and a quick run wakes it only once.
const NAP: Duration = Duration::from_millis(2);
const SMALL_READ: usize = 16 << 10;

/// Cheap to clone, and threads may share it. Each run takes an idle supervisor, or starts one.
#[derive(Clone)]
pub struct Sandbox {
    shared: Arc<Shared>,
    cancel: Cancel,
    hides_metadata: bool,
    time_alone: Arc<Mutex<Duration>>,
}

struct Shared {
    confinement: Confinement,
    /// Holds the runs' scratch folders.
    cache: Cache,
    grants: Mutex<Grants>,
    idle: Mutex<Vec<Link>>,
    /// Every run holds it for reading, and work that must be alone for writing.
    processors: RwLock<()>,
}

impl Drop for Shared {
    /// So that the supervisors clear up side by side.
    fn drop(&mut self) {
        lock(&self.idle).iter().for_each(Link::dismiss);
    }
}

impl Sandbox {
    pub fn new(confinement: Confinement, cache: Cache) -> Self {
        let grants = Mutex::new(Grants::new(&cache));
        let (idle, processors) = Default::default();
        let shared = Arc::new(Shared { confinement, cache, grants, idle, processors });
        Self {
            shared,
            cancel: Cancel::default(),
            hides_metadata: false,
            time_alone: Arc::default(),
        }
    }

    /// The same sandbox, whose runs end with an error once `cancel` is cancelled.
    pub fn cancelled_by(&self, cancel: Cancel) -> Self {
        Self { cancel, ..self.clone() }
    }

    /// The same sandbox, whose runs cannot learn the size or times of a file that they may not
    /// read. Compilers and interactors still can. Unless [`super::can_hide_metadata`], inputs of
    /// any size are copied instead.
    pub fn hiding_metadata(&self) -> Self {
        Self { hides_metadata: true, ..self.clone() }
    }

    /// The same sandbox, with a count of its own for [`Self::take_time_alone`].
    pub fn counting_apart(&self) -> Self {
        Self { time_alone: Arc::default(), ..self.clone() }
    }

    /// How long [`Self::alone`] has held up all other runs since the last call.
    pub fn take_time_alone(&self) -> Duration {
        std::mem::take(&mut lock(&self.time_alone))
    }

    pub fn add_time_alone(&self, time: Duration) {
        *lock(&self.time_alone) += time;
    }

    pub fn hides_metadata(&self) -> bool {
        self.hides_metadata
    }

    pub fn cancel(&self) -> &Cancel {
        &self.cancel
    }

    pub fn confinement(&self) -> Confinement {
        self.shared.confinement
    }

    /// Keeps `path` unreadable even if it lies inside a folder that a program may read.
    /// A grant of `path` itself, or of something in it, still holds.
    pub fn hide(&self, path: &Path) {
        lock(&self.shared.grants).hide(path);
    }

    /// It gets ready while the caller goes on.
    pub fn start_supervisor(&self) -> Result<()> {
        self.new_link(Duty::for_this_thread(false)).map(|link| lock(&self.shared.idle).push(link))
    }

    fn new_link(&self, duty: Duty) -> Result<Link> {
        Link::open(self.shared.confinement, duty, self.shared.cache.temporary()?).map_err(lost)
    }

    /// Does `work` at any time that nothing must be [`Self::alone`]. Calls must not nest.
    pub fn among_others<T>(&self, work: impl FnOnce() -> T) -> T {
        let _shared = self.shared.processors.read().unwrap_or_else(PoisonError::into_inner);
        work()
    }

    pub fn alone<T>(&self, work: impl FnOnce() -> T) -> T {
        let _all = self.shared.processors.write().unwrap_or_else(PoisonError::into_inner);
        let (started, done) = (std::time::Instant::now(), work());
        self.add_time_alone(started.elapsed());
        done
    }

    /// Runs to the end, [`Self::among_others`], and collects standard output in the outcome.
    pub fn run(&self, run: Run<'_>) -> Result<Outcome> {
        let mut stdout = Vec::new();
        let outcome =
            self.among_others(|| self.stream(run, &mut |chunk| stdout.extend_from_slice(chunk)))?;
        Ok(Outcome { stdout, ..outcome })
    }

    /// Gives the output to `sink`: standard output as it comes, or a file once the run has ended.
    pub fn stream(&self, run: Run<'_>, sink: &mut dyn FnMut(&[u8])) -> Result<Outcome> {
        match run.files {
            Some(files) => self.stream_files(run, files, sink),
            None => self.stream_pipe(run, sink),
        }
    }

    pub(super) fn cache(&self) -> &Cache {
        &self.shared.cache
    }

    pub(super) fn stream_pipe(&self, run: Run<'_>, sink: &mut dyn FnMut(&[u8])) -> Result<Outcome> {
        let mut running = self.start(&run, None)?;
        let mut last_read = 0;
        loop {
            if self.cancel.is_cancelled() {
                running.stop()?;
            }
            let sources @ [reply, ..] = running.sources();
            if last_read < SMALL_READ && wire::wait([reply], &[], NAP).map_err(lost)? == [true] {
                break;
            }
            let [ended, stdout, stderr] = wire::wait(sources, &[], HEARTBEAT).map_err(lost)?;
            if ended {
                break;
            }
            last_read = running.read([stdout, stderr], sink)?;
        }
        self.finish(running, sink)
    }

    pub(super) fn start(&self, run: &Run<'_>, relay: Option<i32>) -> Result<Running> {
        self.cancel.check()?;
        let readable =
            lock(&self.shared.grants).readable(run.program.readable.iter().chain(&run.readable));
        let secrecy = self.secrecy(run);
        let duty = Duty::for_this_thread(secrecy == Secrecy::Hidden);
        let waiting = self.take_idle(duty).and_then(Link::if_alive);
        let link = waiting.map_or_else(|| self.new_link(duty), Ok)?;
        Running::start(link, run, &readable, secrecy, relay)
    }

    fn secrecy(&self, run: &Run<'_>) -> Secrecy {
        match self.confinement() {
            Confinement::Off => Secrecy::None,
            _ if !self.hides_metadata => Secrecy::Copies(MAX_COPIED_BYTES),
            _ if !platform::can_hide_metadata() => Secrecy::Copies(u64::MAX),
            _ if run.compiler || run.is_interactor => Secrecy::Copies(MAX_COPIED_BYTES),
            _ => Secrecy::Hidden,
        }
    }

    fn take_idle(&self, duty: Duty) -> Option<Link> {
        let mut idle = lock(&self.shared.idle);
        idle.iter().rposition(|link| link.duty == duty).map(|place| idle.remove(place))
    }

    /// A supervisor that was part of a failure is not used again.
    pub(super) fn finish(&self, running: Running, sink: &mut dyn FnMut(&[u8])) -> Result<Outcome> {
        let (outcome, link) = running.finish(sink)?;
        lock(&self.shared.idle).push(link);
        self.cancel.check().map(|()| outcome)
    }
}
