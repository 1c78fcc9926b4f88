//! Who uses a Redis, and what is amiss with them.

use std::collections::BTreeSet;

use redis::Cmd;
use serde::{Deserialize, Serialize};

use super::link::{Link, command};
use super::wire::{self, GROUP, JOBS, VERSION};
use crate::error::{Error, Result};
use crate::message::{Message, message};

/// All versions meet here, so the key and a member's `version`, `name`, `slots` and `seen` stay.
const MEMBERS: &str = "judge:members";
/// One that has said nothing for so long is gone.
const SILENT_SECONDS: u64 = 10;
const MOST_UNDER_WAY: usize = 4096;

/// A worker, or with no slots a coordinator.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Member {
    pub id: String,
    pub name: String,
    pub version: String,
    /// How many jobs it judges at once.
    pub slots: usize,
    pub busy: usize,
    pub judged: usize,
    /// Each language's id, and its compiler's version.
    pub compilers: Vec<(String, String)>,
    /// By Redis's clock, since the machines' may differ.
    seen: u64,
}

#[derive(Default, PartialEq)]
pub struct Fleet {
    pub address: String,
    /// Of this version, by name.
    pub workers: Vec<Member>,
    /// The jobs in Redis that a worker has taken, and the others.
    pub taken: usize,
    pub untaken: usize,
    pub troubles: Vec<Message>,
    /// The ids of those that any worker has had so far.
    pub languages: BTreeSet<String>,
}

impl Member {
    pub(super) fn new(name: String, slots: usize) -> Result<Self> {
        Ok(Self {
            id: wire::new_id()?,
            name,
            slots,
            version: VERSION.to_owned(),
            ..Self::default()
        })
    }

    pub(super) fn is_worker(&self) -> bool {
        self.slots > 0
    }

    pub(super) fn report_in(&self, link: &Link) -> Result<()> {
        let json = wire::encoded(&Self { seen: now(link)?, ..self.clone() })?;
        link.ask(&[command!["HSET", MEMBERS, &self.id, json]])
    }

    pub(super) fn leaving(&self) -> Cmd {
        command!["HDEL", MEMBERS, &self.id]
    }
}

/// Fails unless Redis can be reached, and can do all that is needed. `IDLE` is the newest of that.
pub(super) fn check_redis(link: &Link) -> Result<()> {
    link.ensure_group(JOBS, GROUP)?;
    let pending = link.ask(&[command!["XPENDING", JOBS, GROUP, "IDLE", 0, "-", "+", 1]]);
    pending.map_err(|fault| Error::new(fault.kind, message!(queue_too_old, fault)))
}

fn now(link: &Link) -> Result<u64> {
    link.ask(&[command!["TIME"]]).map(|(seconds, _): (u64, u64)| seconds)
}

/// By name. Those that are gone are struck off.
pub(super) fn present(link: &Link) -> Result<Vec<Member>> {
    let (now, all) = (now(link)?, link.ask::<Vec<Vec<u8>>>(&[command!["HVALS", MEMBERS]])?);
    let mut present: Vec<Member> = Vec::new();
    for member in all.iter().filter_map(|json| serde_json::from_slice::<Member>(json).ok()) {
        if now.abs_diff(member.seen) > SILENT_SECONDS {
            link.ask::<()>(&[member.leaving()])?;
            continue;
        }
        let place = present.partition_point(|it| (&it.name, &it.id) < (&member.name, &member.id));
        present.insert(place, Member { seen: 0, ..member });
    }
    Ok(present)
}

impl Fleet {
    pub fn slots(&self) -> usize {
        self.workers.iter().map(|worker| worker.slots).sum()
    }

    /// Enough that no worker waits for its next job, and so few that the order stays ours.
    pub(super) fn width(&self) -> usize {
        (self.slots().min(MOST_UNDER_WAY) * 3 / 2 + 1).min(MOST_UNDER_WAY)
    }
}

/// A language, its compiler, and the worker that has it, or else this machine.
type Use<'a> = (&'a str, &'a str, Option<&'a str>);

/// A message for each language that has several compilers.
pub fn differing_compilers(uses: &mut dyn Iterator<Item = Use>) -> Vec<Message> {
    let mut distinct = BTreeSet::new();
    uses.for_each(|it| _ = distinct.insert(it));
    let machine = |it: &Use| it.2.map_or(message!(queue_this_machine), Message::verbatim);
    let of_compiler = |uses: &[Use]| {
        let machines = Vec::from_iter(uses.iter().map(machine));
        message!(queue_compiler_on, compiler = uses[0].1, machines)
    };
    let of_language = |uses: &[Use]| {
        let compilers = Vec::from_iter(uses.chunk_by(|a, b| a.1 == b.1).map(of_compiler));
        (compilers.len() > 1)
            .then(|| message!(queue_compilers_differ, language = uses[0].0, compilers))
    };
    Vec::from_iter(distinct).chunk_by(|a, b| a.0 == b.0).filter_map(of_language).collect()
}
