//! Who may see what. Pages, the API and the feed reach a submission only through here.

use std::sync::Arc;

use super::{Account, Allowed, Due, Notice, Purpose, Reason, Refusal, Room, Submission};
use crate::contest::{Feedback, Outcome};
use crate::grading::{Score, Verdict};
use crate::message::message;
use crate::order::Order;
use crate::problem::catalogue;

/// A submission, as much as its viewer may know of it.
pub struct Seen {
    pub id: u64,
    pub login: String,
    pub problem: String,
    pub language: String,
    pub file: String,
    pub time: jiff::Timestamp,
    pub verdict: Option<Verdict>,
    pub score: Option<Score>,
    pub judged: Option<jiff::Timestamp>,
    /// The verdict is only that on the samples.
    pub is_on_samples: bool,
    /// More is to come.
    pub is_at_work: bool,
    pub has_source: bool,
    /// How little the viewer is told, if not everything.
    guard: Option<Feedback>,
    whole: Arc<Submission>,
}

impl Room {
    /// How little teams are told, if the problem's tests are secret. The course's are not.
    pub(super) fn guard(&self, problem: &str) -> Option<Feedback> {
        match &self.purpose {
            Purpose::Alone => None,
            Purpose::Class(_) => {
                catalogue::entry(problem).is_none().then_some(Feedback::Counterexample)
            }
            Purpose::Contest(contest) => {
                (!self.store.decisions().is_feedback_out).then(|| contest.feedback())
            }
        }
    }

    pub fn is_board_public(&self) -> bool {
        let is_thawed = self.store.decisions().thawed.is_some();
        self.contest().is_some_and(|contest| contest.feedback() != Feedback::Samples || is_thawed)
    }

    /// Hints, editorials, `explain`, `play`, `map` and `table`.
    pub fn may_study(&self, viewer: &Account) -> bool {
        viewer.is_jury() || self.contest().is_none() || self.store.decisions().are_editorials_out
    }

    /// That of homework must be earned.
    pub fn check_editorial(&self, viewer: &Account, problem: &str) -> Allowed<()> {
        let is_solve = |it: &Submission| {
            it.login == viewer.login
                && it.problem == problem
                && it.status.verdict == Some(Verdict::Accepted)
        };
        let is_set = !viewer.is_jury() && self.store.decisions().homework.contains_key(problem);
        if !self.may_study(viewer) {
            Err(Reason::Forbidden.saying(message!(serve_study_closed)))
        } else if is_set && self.store.submissions(&is_solve).is_empty() {
            Err(Reason::Forbidden.saying(message!(serve_solve_first)))
        } else {
            Ok(())
        }
    }

    /// The viewer's own, or for the jury everyone's. Oldest first.
    pub fn submissions(
        &self,
        viewer: &Account,
        login: Option<&str>,
        problem: Option<&str>,
    ) -> impl DoubleEndedIterator<Item = Seen> {
        let login = if viewer.is_jury() { login } else { Some(&*viewer.login) };
        let is_wanted = |it: &Submission| {
            login.is_none_or(|login| it.login == login)
                && problem.is_none_or(|problem| it.problem == problem)
        };
        self.store.submissions(&is_wanted).into_iter().map(|it| self.seen(viewer, it))
    }

    /// Those that count in the contest. Of other teams', only what the scoreboard tells.
    pub fn counted_submissions(&self, viewer: &Account) -> impl Iterator<Item = Seen> {
        let (clock, sees_others) = (self.clock(), viewer.is_jury() || self.is_board_public());
        let is_wanted = |it: &Submission| {
            (sees_others || it.login == viewer.login)
                && self
                    .contest()
                    .zip(clock)
                    .is_some_and(|(contest, clock)| it.place(contest, &clock).is_some())
        };
        self.store.submissions(&is_wanted).into_iter().map(|it| self.seen(viewer, it))
    }

    pub fn submission(&self, viewer: &Account, id: &str) -> Allowed<Seen> {
        let found = id.parse().ok().and_then(|id| self.store.submission(id));
        found
            .map(|it| self.seen(viewer, it))
            .filter(|it| it.has_source)
            .ok_or_else(Refusal::missing)
    }

    fn seen(&self, viewer: &Account, whole: Arc<Submission>) -> Seen {
        let (status, has_source) = (&whole.status, viewer.is_jury() || whole.login == viewer.login);
        let guard = self.guard(&whole.problem).filter(|_| !viewer.is_jury());
        let is_on_samples = has_source && guard == Some(Feedback::Samples);
        let is_hidden = is_on_samples
            || !has_source && self.clock().is_none_or(|clock| clock.hides(whole.time));
        let verdict =
            if is_on_samples { status.on_samples } else { status.verdict.filter(|_| !is_hidden) };
        let mut score = status.score.clone().filter(|_| !is_hidden);
        for subtask in score.iter_mut().flat_map(|it| &mut it.subtasks).filter(|_| guard.is_some())
        {
            subtask.failed_test = None;
        }
        Seen {
            id: whole.id,
            login: whole.login.clone(),
            problem: whole.problem.clone(),
            language: whole.language.clone(),
            file: if has_source { whole.file.clone() } else { String::new() },
            time: whole.time,
            judged: status.judged.filter(|_| !is_hidden),
            is_at_work: verdict.is_none() || !is_hidden && status.due != Due::Nothing,
            verdict,
            score,
            is_on_samples,
            has_source,
            guard,
            whole,
        }
    }

    pub fn source(&self, seen: &Seen) -> Allowed<String> {
        if seen.has_source { Ok(self.store.source(seen.id)?) } else { Err(Refusal::missing()) }
    }

    /// The reasons for what is seen. Its own verdict may be another, such as that on the samples.
    pub fn reasons(&self, viewer: &Account, seen: &Seen) -> Option<Outcome> {
        let (verdict, public) =
            (seen.verdict.filter(|_| seen.has_source)?, || self.store.outcome(seen.id, true));
        let outcome = match seen.guard {
            None => {
                let outcome = self.outcome(&seen.whole);
                let is_bare = verdict != Verdict::Accepted
                    && outcome.counterexample.is_none()
                    && outcome.advice.is_empty();
                match is_bare.then(public).flatten() {
                    Some(Outcome { counterexample, advice, .. }) => {
                        Outcome { counterexample, advice, ..outcome }
                    }
                    None => outcome,
                }
            }
            Some(Feedback::Samples) => public()?,
            Some(_) if verdict == Verdict::Accepted => return None,
            Some(Feedback::Counterexample) if seen.whole.status.due == Due::Nothing => public()?,
            // A compiler sees no test. Even the time and the memory of a run could spell one out.
            Some(_) => {
                Some(self.outcome(&seen.whole)).filter(|it| it.verdict == Verdict::CompileError)?
            }
        };
        let knows_the_machine = viewer.is_jury() || self.is_alone();
        Some(outcome).filter(|it| knows_the_machine || it.verdict != Verdict::JudgeError)
    }

    /// The latest first. Only the jury learns who else has asked.
    pub fn notices(&self, viewer: &Account) -> Vec<Notice> {
        let is_own = |it: &Notice| viewer.is_jury() || it.asker.as_ref() == Some(&viewer.login);
        let all = self.store.notices();
        let seen = all.iter().filter(|it| it.is_public || is_own(it));
        let mut notices = Vec::from_iter(
            seen.map(|it| Notice { asker: it.asker.clone().filter(|_| is_own(it)), ..it.clone() }),
        );
        notices.order_by_key(|notice| std::cmp::Reverse(notice.time));
        notices
    }
}

impl Seen {
    /// Whether its verdict is known and will stay.
    pub fn is_settled(&self) -> bool {
        self.judged.is_some() && self.whole.status.due != Due::Verdict
    }

    /// Whether its reasons come from all of the tests.
    pub fn is_open(&self) -> bool {
        self.guard.is_none()
    }
}
