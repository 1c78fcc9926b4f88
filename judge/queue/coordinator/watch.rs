//! The thread that hands out replies, finds what Redis has lost, and tells of trouble.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use redis::Value;
use redis::streams::StreamRangeReply;

use super::{Coordinator, Event};
use crate::error::{Error, Result};
use crate::message::{Message, message};
use crate::parallel::lock;
use crate::queue::News;
use crate::queue::link::{Link, PAUSE, command};
use crate::queue::members::{self, Fleet, differing_compilers};
use crate::queue::wire::{self, GROUP, HEARTBEAT, JOBS, VERSION};

/// For workers to report in, at the start and after Redis has restarted.
const GRACE: Duration = Duration::from_secs(3);
/// How long a worker's failure stays among the troubles.
const FAILURE_SHOWN: Duration = Duration::from_secs(300);

struct Watch {
    coordinator: Arc<Coordinator>,
    link: Link,
    last_survey: Instant,
    /// Of workers, or of a reason to have none.
    last_sign: Instant,
    /// When a worker last came or went.
    last_change: Instant,
    /// The user was told that nothing is judged.
    is_stalled: bool,
}

pub fn start(coordinator: Arc<Coordinator>) -> Result<()> {
    let (link, now) = (Link::new(&coordinator.link.address), Instant::now());
    let mut watch = Watch {
        coordinator,
        link,
        last_survey: now,
        last_sign: now,
        last_change: now,
        is_stalled: false,
    };
    members::check_redis(&watch.link)?;
    watch.survey()?;
    let work = move || {
        while !watch.coordinator.closed.is_cancelled() {
            let outage = watch.turn().err();
            lock(&watch.coordinator.state).outage.clone_from(&outage);
            if let Some(error) = outage {
                let troubles = vec![message!(queue_outage, fault = error)];
                watch.publish(Fleet { troubles, ..Fleet::default() }, true);
                std::thread::sleep(PAUSE);
                watch.last_sign = Instant::now();
            }
        }
    };
    std::thread::Builder::new().spawn(work).map(drop).map_err(Error::internal)
}

impl Watch {
    fn turn(&mut self) -> Result<()> {
        let is_due = self.last_survey.elapsed() >= HEARTBEAT;
        let gone = if is_due { self.survey()? } else { Vec::new() };
        // A worker replies and removes the entry at once, so a job hears its reply first.
        self.hand_out_replies()?;
        gone.into_iter().for_each(|(job, entry)| self.send(job, Event::Gone(entry)));
        Ok(())
    }

    fn send(&self, job: u64, event: Event) {
        // A job that was judged twice has ended by its second reply.
        if let Some(waiting) = lock(&self.coordinator.state).waiting.get(&job) {
            let _ = waiting.events.send(event);
        }
    }

    fn hand_out_replies(&self) -> Result<()> {
        let (state, key) = (&self.coordinator.state, wire::replies_key(&self.coordinator.me.id));
        let mut commands = lock(state).clearing.clone();
        let cleared = commands.len();
        commands.push(command!["XREAD", "BLOCK", PAUSE.as_millis() as u64, "STREAMS", &key, 0]);
        let replies = wire::entries(self.link.ask(&commands)?);
        let mut kept = lock(state);
        kept.clearing = kept.clearing.get(cleared..).unwrap_or_default().to_vec();
        kept.clearing.extend(replies.iter().map(|reply| command!["XDEL", &key, &reply.id]));
        drop(kept);
        for reply in replies {
            if let (Some(job), Some(json)) = (reply.get("job"), reply.get("reply")) {
                self.send(job, Event::Reply(json));
            }
        }
        Ok(())
    }

    /// Returns the jobs whose entries have left the stream.
    fn survey(&mut self) -> Result<Vec<(u64, String)>> {
        let (Coordinator { me, state, .. }, link) = (&*self.coordinator, &self.link);
        link.ensure_group(JOBS, GROUP)?;
        me.report_in(link)?;
        let mut posted = Vec::from_iter(
            lock(state).waiting.iter().filter_map(|(&job, it)| Some((job, it.entry.clone()?))),
        );
        let renewal = wire::renewal(&wire::data_key(&me.id));
        let stream: StreamRangeReply = link.ask(&[renewal, command!["XRANGE", JOBS, "-", "+"]])?;
        let entries: HashSet<String> = stream.ids.into_iter().map(|entry| entry.id).collect();
        posted.retain(|(_, entry)| !entries.contains(entry));
        let (taken, ..): (usize, Value, Value, Value) =
            link.ask(&[command!["XPENDING", JOBS, GROUP]])?;

        let workers = members::present(link)?.into_iter().filter(|it| it.is_worker());
        let (workers, strangers): (Vec<_>, Vec<_>) = workers.partition(|it| it.version == VERSION);
        let mut troubles = Vec::from_iter(strangers.iter().map(|stranger| {
            let (worker, theirs, ours) = (&stranger.name, &stranger.version, VERSION);
            message!(queue_worker_other_version, worker, theirs, ours)
        }));
        troubles.extend(differing_compilers(&mut workers.iter().flat_map(|worker| {
            worker.compilers.iter().map(|(id, version)| (&**id, &**version, Some(&*worker.name)))
        })));
        let mut state = lock(state);
        state.failures.retain(|_, (_, time)| time.elapsed() < FAILURE_SHOWN);
        troubles
            .extend(workers.iter().filter_map(|it| Some(state.failures.get(&it.id)?.0.clone())));
        let refusal = state.refusal.clone().filter(|(_, time)| time.elapsed() < HEARTBEAT / 2);
        drop(state);

        self.last_survey = Instant::now();
        if !workers.is_empty() {
            self.last_sign = self.last_survey;
        }
        let stall: Option<Message> = match refusal {
            Some((fault, _)) => Some(message!(queue_outage, fault)),
            None => (self.last_sign.elapsed() > GRACE)
                .then(|| message!(queue_no_worker, address = self.link.address)),
        };
        let is_stalled = stall.is_some();
        troubles.splice(0..0, stall);
        let untaken = entries.len().saturating_sub(taken);
        self.publish(Fleet { workers, taken, untaken, troubles, ..Fleet::default() }, is_stalled);
        Ok(posted)
    }

    fn publish(&mut self, mut fleet: Fleet, is_stalled: bool) {
        let (coordinator, before) = (&self.coordinator, self.coordinator.fleet());
        fleet.address.clone_from(&self.link.address.shown);
        fleet.languages.clone_from(&before.languages);
        let compilers = fleet.workers.iter().flat_map(|worker| &worker.compilers);
        fleet.languages.extend(compilers.map(|(language, _)| language.clone()));
        for trouble in fleet.troubles.iter().filter(|it| !before.troubles.contains(it)) {
            (coordinator.tell)(News::Trouble(trouble.clone()));
        }
        if self.is_stalled && !is_stalled && !fleet.workers.is_empty() {
            self.is_stalled = false;
            (coordinator.tell)(News::Relief(message!(queue_goes_on, count = fleet.workers.len())));
        }
        self.is_stalled |= is_stalled;
        if !fleet.workers.iter().map(|it| &it.id).eq(before.workers.iter().map(|it| &it.id)) {
            self.last_change = Instant::now();
        }
        let mut state = lock(&coordinator.state);
        state.is_settled = self.last_change.elapsed() > GRACE;
        if fleet != *before {
            state.fleet = Arc::new(fleet);
        }
    }
}
