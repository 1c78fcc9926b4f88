//! The side that posts jobs: `serve` or `contest grade`. Redis is only a messenger. A job is
//! posted again until a reply comes, and the first reply counts.

mod watch;

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use redis::{Cmd, FromRedisValue};

use super::link::{Link, PAUSE, command, insist};
use super::members::{Fleet, Member};
use super::parcel::{Parcel, Parcels};
use super::wire::{self, JOBS, Order, Reply, Report};
use super::{Address, Done, OnVerdict, Teller};
use crate::cancel::Cancel;
use crate::error::{Error, Kind, Result};
use crate::judging::Job;
use crate::message::{Message, message};
use crate::parallel::lock;
use crate::sandbox::shortage;
use crate::toolchain::Toolchain;

/// For one job. Beyond that, something keeps taking the files out of Redis.
const MOST_UPLOADS: usize = 5;

pub struct Coordinator {
    me: Member,
    link: Link,
    tell: Teller,
    parcels: Parcels,
    jobs: AtomicU64,
    state: Mutex<State>,
    closed: Cancel,
}

#[derive(Default)]
struct State {
    /// By the job's number.
    waiting: HashMap<u64, Waiting>,
    /// What is left to do in Redis for the jobs that have ended.
    clearing: Vec<Cmd>,
    fleet: Arc<Fleet>,
    /// No worker has come or gone of late. After Redis restarts, they come back one by one.
    is_settled: bool,
    /// Why Redis cannot be used now.
    outage: Option<Error>,
    /// Why it took no job or file of late.
    refusal: Option<(Message, Instant)>,
    /// The first recent failure of each worker's machine, by its id.
    failures: HashMap<String, (Message, Instant)>,
}

struct Waiting {
    /// Its latest in the stream.
    entry: Option<String>,
    events: Sender<Event>,
}

enum Event {
    Reply(Vec<u8>),
    /// This entry is no longer in the stream.
    Gone(String),
}

impl Coordinator {
    /// Fails if Redis cannot be used now. Later it waits for Redis, and says so.
    pub fn connect(address: &Address, tell: Teller) -> Result<Arc<Self>> {
        shortage::allow_open_files(u16::MAX.into());
        let coordinator = Arc::new(Self {
            me: Member::new(String::new(), 0)?,
            link: Link::new(address),
            tell,
            parcels: Parcels::default(),
            jobs: AtomicU64::new(0),
            state: Mutex::default(),
            closed: Cancel::default(),
        });
        watch::start(coordinator.clone())?;
        Ok(coordinator)
    }

    pub(super) fn fleet(&self) -> Arc<Fleet> {
        lock(&self.state).fleet.clone()
    }

    pub(super) fn close(&self) {
        self.closed.cancel();
        let id = &self.me.id;
        let mut commands = std::mem::take(&mut lock(&self.state).clearing);
        commands.push(command!["UNLINK", wire::data_key(id), wire::replies_key(id)]);
        commands.push(self.me.leaving());
        // What is left expires.
        let _ = self.ask::<()>(&commands);
    }

    pub(super) fn judge(&self, job: &Job, toolchain: &Toolchain, on_verdict: OnVerdict) -> Done {
        let (number, (events, inbox)) =
            (self.jobs.fetch_add(1, Ordering::Relaxed), mpsc::channel());
        lock(&self.state).waiting.insert(number, Waiting { entry: None, events });
        let done = self.see_through(number, job, &inbox, toolchain, on_verdict);
        let mut state = lock(&self.state);
        let entry = state.waiting.remove(&number).and_then(|waiting| waiting.entry);
        state.clearing.extend(entry.iter().flat_map(|entry| wire::removal(entry)));
        state.clearing.push(command!["HDEL", wire::data_key(&self.me.id), number]);
        done.unwrap_or_else(|error| Err(error).into())
    }

    fn see_through(
        &self,
        number: u64,
        job: &Job,
        inbox: &Receiver<Event>,
        toolchain: &Toolchain,
        on_verdict: OnVerdict,
    ) -> Result<Done> {
        let (cancel, mut uploads, mut failed_on) = (toolchain.cancel(), 0, Vec::new());
        loop {
            let parcel =
                (!job.problem.built_in).then(|| self.parcel(job, toolchain)).transpose()?;
            let uploads_before = parcel.as_ref().map(|parcel| *lock(&parcel.uploads));
            let order = Order {
                job: job.clone(),
                parcel: parcel.as_ref().map(|parcel| parcel.hash.clone()),
                config: toolchain.config_text().to_owned(),
                legacy: toolchain.legacy().code().to_owned(),
                most_stack: shortage::most_stack(),
                hides_metadata: toolchain.sandbox().hides_metadata(),
                wants_verdict_early: on_verdict.is_some(),
            };
            let entry = self.post(number, &order, cancel)?;
            match (reply_to(&entry, inbox, cancel, on_verdict)?, parcel) {
                (Some(Reply::Judged(report)), _) if self.is_final(&report, &mut failed_on) => {
                    toolchain.sandbox().add_time_alone(report.time_alone);
                    return Ok(concluded(*report));
                }
                (Some(Reply::GivenUp(count)), _) => {
                    let error = Error::new(Kind::Sandbox, message!(queue_given_up, count));
                    return Ok(Done { is_given_up: true, ..Err(error).into() });
                }
                (Some(Reply::LacksFiles), _) if uploads == MOST_UPLOADS => {
                    return Err(Error::new(Kind::Io, message!(queue_files_lost)));
                }
                (Some(Reply::LacksFiles), Some(parcel)) => {
                    // Many jobs get this reply at once, and one upload serves them all.
                    let mut count = lock(&parcel.uploads);
                    if Some(*count) == uploads_before {
                        self.upload(&parcel, cancel)?;
                        (*count, uploads) = (*count + 1, uploads + 1);
                    }
                }
                _ => {}
            }
        }
    }

    fn parcel(&self, job: &Job, toolchain: &Toolchain) -> Result<Arc<Parcel>> {
        let (parcel, outdated) = self.parcels.of(&job.problem, toolchain)?;
        let key = wire::data_key(&self.me.id);
        lock(&self.state)
            .clearing
            .extend(outdated.iter().map(|field| command!["HDEL", &key, field]));
        Ok(parcel)
    }

    /// In place of the job's earlier entry, if it has one. Returns the new entry's id.
    fn post(&self, number: u64, order: &Order, cancel: &Cancel) -> Result<String> {
        let earlier = lock(&self.state).waiting.get_mut(&number).and_then(|it| it.entry.take());
        let mut commands = Vec::from_iter(earlier.iter().flat_map(|entry| wire::removal(entry)));
        commands.extend(self.storing(&number.to_string(), &wire::encoded(order)?));
        commands.push(command!["XADD", JOBS, "*", "from", &self.me.id, "job", number]);
        let entry: String = insist(cancel, || self.ask(&commands))?;
        if let Some(waiting) = lock(&self.state).waiting.get_mut(&number) {
            waiting.entry = Some(entry.clone());
        }
        Ok(entry)
    }

    fn upload(&self, parcel: &Parcel, cancel: &Cancel) -> Result<()> {
        parcel.upload(&|field, bytes| insist(cancel, || self.ask(&self.storing(field, bytes))))
    }

    fn storing(&self, field: &str, bytes: &[u8]) -> [Cmd; 2] {
        let key = wire::data_key(&self.me.id);
        [command!["HSET", &key, field, bytes], wire::renewal(&key)]
    }

    /// During an outage only the watch tries Redis, or each job would wait for its own timeout.
    fn ask<T: FromRedisValue>(&self, commands: &[Cmd]) -> Result<T> {
        let outage = lock(&self.state).outage.clone();
        outage.map_or(Ok(()), Err)?;
        self.link.ask(commands).inspect_err(|error| {
            lock(&self.state).refusal = Some((error.message.clone(), Instant::now()));
        })
    }

    /// The failure of a worker's machine stands only once every worker has failed.
    fn is_final(&self, report: &Report, failed_on: &mut Vec<String>) -> bool {
        let Some(fault) = report.trouble() else { return true };
        let failure = message!(queue_worker_failed, worker = report.worker_name, fault);
        let mut state = lock(&self.state);
        state.failures.entry(report.worker_id.clone()).or_insert((failure, Instant::now()));
        if !failed_on.contains(&report.worker_id) {
            failed_on.push(report.worker_id.clone());
        }
        let workers = &state.fleet.workers;
        state.is_settled
            && workers.iter().any(|worker| worker.id == report.worker_id)
            && workers.iter().all(|worker| failed_on.contains(&worker.id))
    }
}

/// `None` if Redis has lost the job.
fn reply_to(
    entry: &str,
    inbox: &Receiver<Event>,
    cancel: &Cancel,
    on_verdict: OnVerdict,
) -> Result<Option<Reply>> {
    loop {
        cancel.check()?;
        match inbox.recv_timeout(PAUSE) {
            Ok(Event::Reply(json)) => {
                match serde_json::from_slice(&json).map_err(Error::internal)? {
                    Reply::Verdict(outcome) => on_verdict.iter().for_each(|tell| tell(&outcome)),
                    reply => return Ok(Some(reply)),
                }
            }
            Ok(Event::Gone(gone)) if gone == entry => return Ok(None),
            _ => {}
        }
    }
}

fn concluded(report: Report) -> Done {
    let is_troubled = report.trouble().is_some();
    let Report { mut judged, compiler, worker_name: worker, .. } = report;
    if let (Err(error), true) = (&mut judged, is_troubled) {
        error.message = message!(queue_worker_failed, worker, fault = error.message);
    }
    Done { judged, compiler, worker: Some(worker), is_given_up: false }
}
