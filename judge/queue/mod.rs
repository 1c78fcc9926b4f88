//! Where a job is judged: in this process, or by workers on other machines, through Redis Streams.

mod address;
mod coordinator;
mod link;
mod members;
mod parcel;
mod wire;
mod worker;

use std::sync::Arc;

pub use address::{Address, secret_in};
pub use coordinator::Coordinator;
pub use members::{Fleet, Member, differing_compilers};
pub use worker::Worker;

use crate::error::Result;
use crate::judging::{self, Job, Outcome, Step};
use crate::message::Message;
use crate::parallel;
use crate::toolchain::Toolchain;

#[derive(Clone, Default)]
pub enum Judges {
    #[default]
    Here,
    Workers(Arc<Coordinator>),
}

/// What came of a job, and where.
pub struct Done {
    /// As [`judging::judge`] returns it.
    pub judged: Result<Outcome>,
    /// Its version and flags.
    pub compiler: Option<String>,
    pub worker: Option<String>,
    /// Each worker that took it died, so it must not be tried again unasked.
    pub is_given_up: bool,
}

/// For whoever started the command.
pub enum News {
    Trouble(Message),
    Relief(Message),
}

pub type Teller = Box<dyn Fn(News) + Send + Sync>;

/// Is given the verdict before the search and the advice, perhaps more than once.
pub type OnVerdict<'a> = Option<&'a (dyn Fn(&Outcome) + Sync)>;

impl Judges {
    pub fn judge(&self, job: &Job, toolchain: &Toolchain, on_verdict: OnVerdict) -> Done {
        match self {
            Self::Here => {
                let judged = judging::judge(job, toolchain, &|step| {
                    if let (Step::Decided(outcome), Some(tell)) = (step, on_verdict) {
                        tell(outcome);
                    }
                });
                let language = toolchain.languages().named(&job.language);
                let compiler = language.and_then(|it| toolchain.describe(&it)).ok();
                Done { compiler, ..judged.into() }
            }
            Self::Workers(coordinator) => coordinator.judge(job, toolchain, on_verdict),
        }
    }

    /// The workers and the queue as they were a moment ago. It is replaced only when they change.
    pub fn fleet(&self) -> Option<Arc<Fleet>> {
        match self {
            Self::Here => None,
            Self::Workers(coordinator) => Some(coordinator.fleet()),
        }
    }

    /// How many jobs to have under way now.
    pub fn width(&self, toolchain: &Toolchain) -> usize {
        self.fleet().map_or(toolchain.jobs(), |fleet| fleet.width())
    }

    /// As [`Toolchain::try_map`], for work that mostly waits for [`Self::judge`].
    pub fn try_map<Item: Sync, Mapped: Send>(
        &self,
        items: &[Item],
        toolchain: &Toolchain,
        work: impl Fn(&Item, &Toolchain) -> Result<Mapped> + Sync,
    ) -> Result<Vec<Mapped>> {
        match self {
            Self::Here => toolchain.try_map(items, work),
            Self::Workers(_) => {
                parallel::try_map_widening(items, &|| self.width(toolchain), |it| {
                    toolchain.cancel().check()?;
                    work(it, toolchain)
                })
            }
        }
    }

    /// Takes the tests and the sources out of Redis.
    pub fn close(&self) {
        if let Self::Workers(coordinator) = self {
            coordinator.close();
        }
    }
}

impl From<Result<Outcome>> for Done {
    fn from(judged: Result<Outcome>) -> Self {
        Self { judged, compiler: None, worker: None, is_given_up: false }
    }
}
