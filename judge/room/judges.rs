//! The threads that judge what is queued.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::{Duration, Instant};

use jiff::Timestamp;

use super::queue::{Task, Ticket};
use super::store::Status;
use super::{Allowed, Due, Reason, Room, Submission, Topic};
use crate::contest::{Feedback, Outcome};
use crate::diagnosis::{self, Effort};
use crate::error::{Error, Result};
use crate::grading::{Stop, Verdict};
use crate::judging::{self, Inputs, Job, Search, Selection, Stress};
use crate::message::message;
use crate::parallel;
use crate::toolchain::{Source, Toolchain};
use crate::tutor::attempt;

/// After the judge fails at a job. It doubles each time, up to the second.
const RETRY: [Duration; 2] = [Duration::from_secs(2), Duration::from_secs(300)];
const PUBLIC_SEARCH: Effort = Effort { time: Duration::from_secs(3), rounds: 1 };
/// Pages come before programs. A verdict goes by CPU time, and does not change.
const NICENESS: i32 = 10;

/// What a submission is run for.
#[derive(Clone, Copy, PartialEq)]
enum Run {
    Verdict,
    /// With all that explains it.
    Everything,
    Samples,
    /// The samples, then a search that owes nothing to the secret tests.
    PublicSearch,
}

/// Each has one job at a time, and none ever ends.
pub(super) struct Threads {
    started: usize,
    toolchain: Toolchain,
}

impl Room {
    pub(super) fn start_judging(self: &Arc<Self>, is_shared: bool) -> Result<Threads> {
        let is_stale = |it: &Submission| {
            it.status.verdict.is_some()
                && self.basis(it, &self.toolchain).is_some_and(|basis| basis != it.status.basis)
        };
        let stale = Vec::from_iter(self.store.submissions(&is_stale).iter().map(|it| it.id));
        if !stale.is_empty() {
            (self.report)(message!(serve_judging_again, count = stale.len()));
            stale
                .iter()
                .for_each(|&id| self.store.update_in_memory(id, &|it| it.due = Due::Verdict));
        }
        self.enqueue(&self.store.submissions(&|it| it.status.due != Due::Nothing));
        let toolchain =
            if is_shared { self.toolchain.hiding_metadata() } else { self.toolchain.clone() };
        let mut threads = Threads { started: 0, toolchain };
        self.add_threads(&mut threads).map(|()| threads)
    }

    /// Up to as many as the judges can keep busy.
    pub(super) fn add_threads(self: &Arc<Self>, threads: &mut Threads) -> Result<()> {
        while threads.started < if self.is_alone() { 1 } else { self.judges.width(&self.toolchain) }
        {
            let (room, toolchain) = (self.clone(), threads.toolchain.counting_apart());
            let work = move || {
                // On Linux it holds for this thread, and for what that starts.
                if cfg!(target_os = "linux") && !room.is_alone() {
                    let _ = rustix::process::nice(NICENESS);
                }
                room.work(&toolchain)
            };
            std::thread::Builder::new().spawn(work).map_err(Error::internal)?;
            threads.started += 1;
        }
        Ok(())
    }

    pub(super) fn enqueue(&self, submissions: &[Arc<Submission>]) {
        let ticket = |it: &Arc<Submission>| {
            Ticket::new(&it.login, Task::Submission(it.id), it.status.verdict.is_some())
        };
        self.queue.add(submissions.iter().map(ticket));
    }

    fn basis(&self, submission: &Submission, toolchain: &Toolchain) -> Option<String> {
        let judge =
            self.contest_problems.iter().find(|judge| judge.problem.id == submission.problem)?;
        Some(judge.basis(&*toolchain.languages().named(&submission.language).ok()?, toolchain))
    }

    fn work(&self, toolchain: &Toolchain) {
        while let Some((ticket, sharers)) = self.queue.take(toolchain.cancel()) {
            let toolchain =
                toolchain.with_jobs(NonZeroUsize::new((toolchain.jobs() / sharers).max(1)));
            let done = parallel::without_panics(|| match &ticket.task {
                Task::Submission(id) => Ok(self.advance(*id, &toolchain)),
                Task::Trial(trial) => {
                    self.carry_out(trial, &toolchain);
                    Ok(Ok(()))
                }
            });
            let login = ticket.login.clone();
            match done.unwrap_or_else(|error| Err(error.into())) {
                Err(refusal) if !toolchain.cancel().is_cancelled() => {
                    if let (Task::Submission(id), 0) = (&ticket.task, ticket.failures) {
                        (self.report)(message!(serve_judging_failed, id, fault = refusal.message));
                    }
                    let delay = (RETRY[0] * (1 << ticket.failures.min(10))).min(RETRY[1]);
                    let (failures, not_before) = (ticket.failures + 1, Instant::now() + delay);
                    self.queue.add([Ticket { can_wait: true, failures, not_before, ..ticket }]);
                }
                _ => {}
            }
            let held_up = toolchain.sandbox().take_time_alone();
            self.queue.finish(&login, if self.is_alone() { Duration::ZERO } else { held_up });
        }
    }

    /// Does what is due. After an error, that is still due.
    fn advance(&self, id: u64, toolchain: &Toolchain) -> Allowed<()> {
        let Some(submission) = self.store.submission(id) else { return Ok(()) };
        let guard = self.guard(&submission.problem);
        let run = |run: Run| self.run(&submission, run, toolchain);
        let keep = |is_public: bool, outcome: &Outcome, edit: &dyn Fn(&mut Status)| {
            self.store.update(&[id], Some((is_public, outcome)), edit)
        };
        let own = [Topic::Own(submission.login.clone()), Topic::Jury];
        match (submission.status.due, guard) {
            (Due::Nothing, _) => return Ok(()),
            (Due::Verdict, _) => {
                if guard == Some(Feedback::Samples) {
                    let public = run(Run::Samples)?;
                    keep(true, &public, &|it| it.on_samples = Some(public.verdict))?;
                    self.changes.announce(&own);
                    failure(public)?;
                }
                let outcome = run(if guard.is_some() { Run::Verdict } else { Run::Everything })?;
                let is_unexplained = guard == Some(Feedback::Counterexample)
                    || guard != self.guard(&submission.problem);
                let status = Status {
                    due: match outcome.verdict {
                        _ if outcome.is_given_up => Due::Nothing,
                        Verdict::JudgeError => Due::Verdict,
                        verdict if verdict != Verdict::Accepted && is_unexplained => {
                            Due::Explanation
                        }
                        _ => Due::Nothing,
                    },
                    verdict: Some(outcome.verdict),
                    score: outcome.score.clone(),
                    judged: Some(Timestamp::now()),
                    on_samples: None,
                    basis: self.basis(&submission, toolchain).unwrap_or_default(),
                    orders: submission.status.orders,
                };
                keep(false, &outcome, &|it| {
                    let due = if it.orders == status.orders { status.due } else { Due::Verdict };
                    let (on_samples, orders) = (it.on_samples, it.orders);
                    *it = Status { due, on_samples, orders, ..status.clone() }
                })?;
                self.announce_verdict(&submission);
                failure(outcome)?;
                if status.due == Due::Explanation {
                    self.queue.add([Ticket::new(&submission.login, Task::Submission(id), true)]);
                }
                return Ok(());
            }
            (Due::Explanation, Some(_)) => {
                let public = failure(run(Run::PublicSearch)?)?;
                let is_open = self.guard(&submission.problem).is_none();
                keep(true, &public, &|it| explained(it, !is_open))?;
            }
            (Due::Explanation, None) => {
                let outcome =
                    self.outcome(&submission).explained_by(failure(run(Run::Everything)?)?);
                keep(false, &outcome, &|it| explained(it, true))?;
            }
        }
        self.changes.announce(&own);
        Ok(())
    }

    /// With the verdict and the score of record.
    pub(super) fn outcome(&self, Submission { id, status, .. }: &Submission) -> Outcome {
        recorded(self.store.outcome(*id, false), status)
    }

    fn announce_verdict(&self, submission: &Submission) {
        let is_blind = self.guard(&submission.problem) == Some(Feedback::Samples);
        let is_frozen = self.clock().is_some_and(|clock| clock.hides(submission.time));
        let own = (!is_blind).then(|| Topic::Own(submission.login.clone()));
        let board = (self.is_board_public() && !is_frozen).then_some(Topic::Board);
        self.changes
            .announce(&Vec::from_iter([Some(Topic::Jury), own, board].into_iter().flatten()));
    }

    /// Fails only if it is cancelled.
    fn run(&self, submission: &Submission, run: Run, toolchain: &Toolchain) -> Result<Outcome> {
        let prepare = || -> Result<(Job, Source)> {
            let (problem, text) =
                (self.open_problem(&submission.problem)?, self.store.source(submission.id)?);
            let language = toolchain.languages().named(&submission.language)?;
            let source = Source::from_text(&submission.file, text, language);
            Ok((Job::new(&problem, &source), source))
        };
        let (usual, source) = match prepare() {
            Ok(prepared) => prepared,
            Err(error) => return toolchain.cancel().check().map(|()| Outcome::of_error(error)),
        };
        let is_public = matches!(run, Run::Samples | Run::PublicSearch);
        let has_points = !is_public && self.contest().is_none_or(|contest| contest.has_points());
        let has_samples = is_public && usual.problem.samples().is_ok_and(|it| !it.is_empty());
        let job = Job {
            selection: match (is_public, has_samples) {
                (false, _) => Selection::Everything,
                (true, true) => Selection::Samples,
                (true, false) => Selection::Nothing,
            },
            stop: if has_points { usual.stop } else { Stop::AtFirstFailure },
            search: match run {
                Run::Everything => Search::AfterFailure,
                Run::PublicSearch if diagnosis::applies_to(&usual.problem) => {
                    let (effort, inputs) = (PUBLIC_SEARCH, Inputs::OfRules);
                    Search::BeyondTests(Stress { seed: 1, effort, against: None, inputs })
                }
                _ => Search::Never,
            },
            advise: run != Run::Verdict,
            ..usual
        };
        let is_first = run == Run::Everything && submission.status.verdict.is_none();
        // The verdict need not wait for the search.
        let announce = |decided: &judging::Outcome| {
            if decided.verdict() != Verdict::Accepted {
                self.store.update_in_memory(submission.id, &|it| {
                    (it.verdict, it.score) =
                        (Some(decided.verdict()), decided.score(&job).filter(|_| has_points));
                });
                self.announce_verdict(submission);
            }
        };
        let mut done = self.judges.judge(&job, toolchain, is_first.then_some(&announce));
        // A stress search begins only once the samples are passed.
        let is_failed = |it: &judging::Outcome| it.ran().is_some_and(|ran| ran.lost().is_some());
        if matches!(job.search, Search::BeyondTests(_)) && done.judged.as_ref().is_ok_and(is_failed)
        {
            let job = Job { search: Search::AfterFailure, ..job.clone() };
            done = self.judges.judge(&job, toolchain, None);
        }
        toolchain.cancel().check()?;
        if let (Err(fault), true) = (&done.judged, done.is_given_up) {
            (self.report)(message!(in_file, file = format!("#{}", submission.id), fault));
        }
        if let Some(judged) = done.judged.as_ref().ok().filter(|_| self.is_alone()) {
            let is_full = attempt::shortfall(&job, &source.language, judged).is_none();
            if let Err(error) = attempt::record(&job, judged, is_full) {
                (self.report)(message!(attempt_not_recorded, error));
            }
        }
        Ok(Outcome::of(done, &job, &source, has_points, toolchain).0)
    }
}

pub(super) fn recorded(stored: Option<Outcome>, status: &Status) -> Outcome {
    let verdict = status.verdict.unwrap_or(Verdict::JudgeError);
    let stored = stored.filter(|outcome| outcome.verdict == verdict);
    Outcome {
        score: status.score.clone(),
        ..stored.unwrap_or_else(|| Outcome::without_a_run(verdict, None))
    }
}

/// A rejudging that was ordered meanwhile stays due.
fn explained(status: &mut Status, is_done: bool) {
    if is_done && status.due == Due::Explanation {
        status.due = Due::Nothing;
    }
}

/// A Judge Error as an error, so that the job is tried again.
fn failure(outcome: Outcome) -> Allowed<Outcome> {
    if outcome.verdict != Verdict::JudgeError || outcome.is_given_up {
        return Ok(outcome);
    }
    Err(Reason::Trouble.saying(outcome.message.unwrap_or(message!(verdict_judge_error))))
}
