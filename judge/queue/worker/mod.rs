//! `judge worker`: takes jobs from the consumer group, and those that a dead worker left.

mod order;

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError, RwLock};
use std::time::{Duration, Instant};

use redis::Cmd;
use redis::streams::{StreamClaimReply, StreamId, StreamPendingCountReply};

use super::link::{Link, PAUSE, command, insist};
use super::members::{self, Member};
use super::wire::{self, GROUP, HEARTBEAT, JOBS, Reply, VERSION};
use super::{Address, News, Teller};
use crate::error::{Error, Result};
use crate::message::{Message, message};
use crate::parallel::{self, lock};
use crate::toolchain::Toolchain;

/// A job whose worker has said nothing for so long is taken over.
const LEASE_MILLISECONDS: u64 = 15_000;
/// A job is given up after so many workers have died at it.
const MOST_DELIVERIES: usize = 3;
/// The same trouble is not told again for so long.
const QUIET: Duration = Duration::from_secs(60);

pub struct Worker {
    pub me: Member,
    link: Link,
    toolchain: Toolchain,
    tell: Teller,
    /// The entries that are being judged.
    held: Mutex<Vec<String>>,
    judged: AtomicUsize,
    /// A job's last try has the worker to itself, so that it is not blamed for another job.
    company: RwLock<()>,
    /// By the text of a coordinator's `config.toml`.
    toolchains: Mutex<HashMap<String, Toolchain>>,
    told: Mutex<Vec<(Message, Instant)>>,
}

impl Worker {
    /// Fails if Redis cannot be used now, or serves only other versions of the judge.
    pub fn join(
        address: &Address,
        name: String,
        toolchain: &Toolchain,
        tell: Teller,
    ) -> Result<Self> {
        let link = Link::new(address);
        members::check_redis(&link)?;
        let mut coordinators = members::present(&link)?;
        coordinators.retain(|member| !member.is_worker());
        if let Some(other) = coordinators.first()
            && coordinators.iter().all(|it| it.version != VERSION)
        {
            let (theirs, ours) = (&other.version, VERSION);
            return Err(Error::usage(message!(worker_other_version, address, theirs, ours)));
        }
        let mut me = Member::new(name, toolchain.jobs())?;
        let languages = toolchain.languages().all().iter();
        me.compilers =
            languages.filter_map(|it| Some((it.id.clone(), toolchain.version(it).ok()?))).collect();
        me.report_in(&link)?;
        let (held, judged, company, toolchains, told) = Default::default();
        let toolchain = toolchain.with_jobs(Some(NonZeroUsize::MIN));
        Ok(Self { me, link, toolchain, tell, held, judged, company, toolchains, told })
    }

    /// Until the toolchain is cancelled.
    pub fn work(&self) {
        parallel::on_threads(self.me.slots + 1, &|thread| match thread {
            0 => self.keep_beating(),
            _ => self.keep_judging(),
        });
    }

    fn is_stopping(&self) -> bool {
        self.toolchain.cancel().is_cancelled()
    }

    fn keep_beating(&self) {
        let (mut last, mut is_cut_off) = (Instant::now(), false);
        while !self.is_stopping() {
            std::thread::sleep(PAUSE);
            if last.elapsed() < HEARTBEAT {
                continue;
            }
            last = Instant::now();
            let beat = self.beat();
            match (&beat, std::mem::replace(&mut is_cut_off, beat.is_err())) {
                (Err(fault), false) => (self.tell)(News::Trouble(message!(queue_outage, fault))),
                (Ok(()), true) => (self.tell)(News::Relief(message!(worker_goes_on))),
                _ => {}
            }
        }
        let _ = self.link.ask::<()>(&[self.me.leaving()]);
    }

    fn beat(&self) -> Result<()> {
        self.link.ensure_group(JOBS, GROUP)?;
        let (held, mut me) = (lock(&self.held).clone(), self.me.clone());
        if !held.is_empty() {
            // With `JUSTID` it renews the lease, and counts as no delivery.
            self.link.ask::<()>(&[command!["XCLAIM", JOBS, GROUP, &me.id, 0, &held, "JUSTID"]])?;
        }
        (me.busy, me.judged) = (held.len(), self.judged.load(Ordering::Relaxed));
        me.report_in(&self.link)
    }

    fn keep_judging(&self) {
        let link = Link::new(&self.link.address);
        while !self.is_stopping() {
            // The heartbeat tells of an outage, and makes the group again after one.
            if parallel::without_panics(|| self.take_one(&link)).is_err() {
                std::thread::sleep(PAUSE);
            }
        }
    }

    fn take_one(&self, link: &Link) -> Result<()> {
        let overdue = command!["XPENDING", JOBS, GROUP, "IDLE", LEASE_MILLISECONDS, "-", "+", 1];
        let mut left = link.ask::<StreamPendingCountReply>(&[overdue])?.ids;
        let left = left.pop().filter(|entry| !lock(&self.held).contains(&entry.id));
        let deaths = left.as_ref().map_or(0, |entry| entry.times_delivered);
        let is_last_try = deaths + 1 == MOST_DELIVERIES;
        let _company = (
            is_last_try.then(|| self.company.write().unwrap_or_else(PoisonError::into_inner)),
            (!is_last_try).then(|| self.company.read().unwrap_or_else(PoisonError::into_inner)),
        );
        let (me, block) = (&self.me.id, PAUSE.as_millis() as u64);
        let taken = match left {
            Some(left) => {
                let claim = command!["XCLAIM", JOBS, GROUP, me, LEASE_MILLISECONDS, left.id];
                link.ask::<StreamClaimReply>(&[claim])?.ids
            }
            None => wire::entries(link.ask(&[command![
                "XREADGROUP",
                "GROUP",
                GROUP,
                me,
                "COUNT",
                1,
                "BLOCK",
                block,
                "STREAMS",
                JOBS,
                ">"
            ]])?),
        };
        let Some(entry) = taken.first() else { return Ok(()) };
        lock(&self.held).push(entry.id.clone());
        let answered = parallel::without_panics(|| self.answer(link, entry, deaths));
        lock(&self.held).retain(|held| *held != entry.id);
        answered
    }

    fn answer(&self, link: &Link, entry: &StreamId, deaths: usize) -> Result<()> {
        let [from, job] = ["from", "job"].map(|it| entry.get::<String>(it).unwrap_or_default());
        let (cancel, replies) = (self.toolchain.cancel(), wire::replies_key(&from));
        let get = |field: &str| {
            let get = [command!["HGET", wire::data_key(&from), field]];
            insist(cancel, || link.ask::<Option<Vec<u8>>>(&get)).map(Option::unwrap_or_default)
        };
        let replying = |reply: &Reply| -> Result<Vec<Cmd>> {
            let json = wire::encoded(reply)?;
            let add = command!["XADD", &replies, "*", "job", &job, "reply", json];
            Ok(vec![add, wire::renewal(&replies)])
        };
        let reply = match get(&job) {
            // It has ended, or its coordinator has.
            Ok(order) if order.is_empty() => None,
            Ok(_) if deaths >= MOST_DELIVERIES => Some(Reply::GivenUp(deaths)),
            Ok(order) => Some(self.carry_out(&order, &get, &|early| {
                let _ = replying(&early).and_then(|commands| link.at_once(&commands));
            })),
            Err(_) => Some(Reply::Returned),
        };
        let mut commands = reply.as_ref().map_or(Ok(Vec::new()), replying)?;
        commands.extend(wire::removal(&entry.id));
        link.at_once(&commands).or_else(|_| insist(cancel, || link.at_once(&commands)))?;
        if let Some(Reply::Judged(report)) = &reply {
            match report.trouble() {
                None => _ = self.judged.fetch_add(1, Ordering::Relaxed),
                Some(fault) => self.step_aside(message!(worker_passes_on, fault)),
            }
        }
        Ok(())
    }

    /// Failing is faster than judging, so without a pause a broken worker would get most jobs.
    fn step_aside(&self, trouble: Message) {
        let mut told = lock(&self.told);
        told.retain(|(_, time)| time.elapsed() < QUIET);
        if told.iter().all(|(earlier, _)| *earlier != trouble) {
            told.push((trouble.clone(), Instant::now()));
            (self.tell)(News::Trouble(trouble));
        }
        drop(told);
        std::thread::sleep(PAUSE);
    }
}
