//! A contest's objects in CLICS, the ICPC's API, version 2023-06.

use std::io::{self, Write};

use jiff::Timestamp;
use serde_json::{Value, json};

use crate::contest::Contest;
use crate::contest::build::contest_id;
use crate::contest::grade::Results;
use crate::grading::{Score, Verdict};
use crate::order::Order;
use crate::problem::{Limits, Subtask};
use crate::render::say;
use crate::room::Clock;
use crate::toolchain::Language;

pub const FEED: &str = "event-feed.ndjson";

#[derive(Clone, Copy)]
pub struct Clics<'a> {
    pub contest: &'a Contest,
    pub clock: Clock,
}

/// One line of the event feed.
pub fn event(kind: &str, data: &Value) -> String {
    let id = if kind == "contest" { &Value::Null } else { &data["id"] };
    format!("{{\"type\":\"{kind}\",\"id\":{id},\"data\":{data}}}\n")
}

fn type_id(verdict: Verdict) -> &'static str {
    if verdict == Verdict::RuntimeError { "RTE" } else { verdict.code() }
}

fn span(from: Timestamp, to: Timestamp) -> String {
    let signed = to.as_millisecond() - from.as_millisecond();
    let (sign, all) = (if signed < 0 { "-" } else { "" }, signed.unsigned_abs());
    format!(
        "{sign}{}:{:02}:{:02}.{:03}",
        all / 3_600_000,
        all / 60_000 % 60,
        all / 1000 % 60,
        all % 1000
    )
}

pub fn language(language: &Language) -> Value {
    let Language { id, name, extensions, .. } = language;
    json!({ "id": id, "name": name, "entry_point_required": false, "extensions": extensions })
}

pub fn team(id: &str, name: &str) -> Value {
    json!({ "id": id, "name": name, "label": id })
}

impl Clics<'_> {
    pub fn id(&self) -> String {
        contest_id(&self.contest.name)
    }

    pub fn time(&self, time: Timestamp) -> String {
        let local = time.to_zoned_datetime(self.contest.start.time_zone().clone());
        local.strftime("%Y-%m-%dT%H:%M:%S%.3f%:z").to_string()
    }

    pub fn contest_time(&self, time: Timestamp) -> String {
        span(self.clock.start, time)
    }

    /// DOMjudge's `submit` needs the `shortname`.
    pub fn contest(&self) -> Value {
        let (Clock { start, end, freeze, .. }, name) = (self.clock, &self.contest.name);
        let mut contest = json!({
            "id": self.id(), "shortname": self.id(), "name": name, "formal_name": name,
            "start_time": self.time(start), "duration": span(start, end),
            "scoreboard_freeze_duration": freeze.map(|freeze| span(freeze, end)),
            "scoreboard_type": if self.contest.has_points() { "score" } else { "pass-fail" },
        });
        if !self.contest.has_points() {
            contest["penalty_time"] = self.contest.penalty.into();
        }
        contest
    }

    pub fn judgement_types(&self) -> Vec<Value> {
        use Verdict::*;
        let all = [
            Accepted,
            WrongAnswer,
            TimeLimit,
            MemoryLimit,
            OutputLimit,
            RuntimeError,
            CompileError,
            JudgeError,
        ];
        let describe = |verdict: Verdict| {
            let (name, is_free) = (
                say(self.contest.language, &verdict),
                matches!(verdict, Accepted | CompileError | JudgeError),
            );
            json!({ "id": type_id(verdict), "name": name, "penalty": !is_free, "solved": verdict == Accepted })
        };
        all.map(describe).to_vec()
    }

    pub fn problem(
        &self,
        ordinal: usize,
        name: &str,
        limits: Limits,
        tests: usize,
        subtasks: &[Subtask],
    ) -> Value {
        let label = &self.contest.problems[ordinal].label;
        let mut problem = json!({
            "id": label, "label": label, "name": name, "ordinal": ordinal,
            "time_limit": (limits.seconds * 1000.0).round() / 1000.0, "test_data_count": tests,
        });
        if self.contest.has_points() {
            problem["max_score"] = json!(Subtask::total(subtasks).rounded());
        }
        problem
    }

    /// Without files. `of` has the ids of its team, its problem and its language.
    pub fn submission(
        &self,
        id: u64,
        [team, problem, language]: [&str; 3],
        time: Timestamp,
    ) -> Value {
        json!({
            "id": id.to_string(), "team_id": team, "problem_id": problem, "language_id": language,
            "time": self.time(time), "contest_time": self.contest_time(time), "entry_point": null, "files": [],
        })
    }

    pub fn judgement(
        &self,
        id: u64,
        verdict: Verdict,
        score: Option<&Score>,
        [start, end]: [Timestamp; 2],
    ) -> Value {
        let score = score.map(Score::total).unwrap_or_default().rounded();
        // The resolver reads the score only of what is accepted.
        let earns = self.contest.has_points() && score.0 > 0.0 && verdict != Verdict::JudgeError;
        let verdict = if earns { Verdict::Accepted } else { verdict };
        let mut judgement = json!({
            "id": id.to_string(), "submission_id": id.to_string(), "judgement_type_id": type_id(verdict),
            "start_time": self.time(start), "start_contest_time": self.contest_time(start),
            "end_time": self.time(end), "end_contest_time": self.contest_time(end),
        });
        if self.contest.has_points() {
            judgement["score"] = json!(score);
        }
        judgement
    }

    /// `finalized` is when the last verdict was given, if none is to come.
    pub fn state(&self, finalized: Option<Timestamp>, is_last: bool) -> Value {
        let Clock { start, end, freeze, thawed, now } = self.clock;
        let past =
            |time: Option<Timestamp>| time.filter(|&time| time <= now).map(|time| self.time(time));
        let after = |time: Timestamp| {
            time.saturating_add(std::time::Duration::from_millis(1)).unwrap_or(time)
        };
        let finalized = finalized.filter(|_| end <= now).map(|time| after(time.max(end)));
        json!({
            "started": past(Some(start)), "frozen": past(freeze), "ended": past(Some(end)),
            "thawed": past(thawed.filter(|_| freeze.is_some() && !is_last)),
            "finalized": finalized.map(|time| self.time(time)),
            "end_of_updates": finalized.filter(|_| is_last).map(|time| self.time(after(time))),
        })
    }
}

/// For the ICPC's resolver. Files that have no time count as sent at the start.
pub(super) fn write_feed(
    to: &mut dyn Write,
    contest: &Contest,
    results: &Results,
) -> io::Result<()> {
    let clock = Clock::of(contest);
    let clics = Clics { contest, clock: Clock { now: clock.end, ..clock } };
    let mut put = |kind: &str, data: Value| to.write_all(event(kind, &data).as_bytes());
    put("contest", clics.contest())?;
    clics.judgement_types().into_iter().try_for_each(|it| put("judgement-types", it))?;
    let mut languages = Vec::new();
    for source in &results.sources {
        if !languages.contains(&&source.file.language.id) {
            languages.push(&source.file.language.id);
            put("languages", language(&source.file.language))?;
        }
    }
    for (ordinal, it) in results.problems.iter().enumerate() {
        put("problems", clics.problem(ordinal, &it.title, it.limits, it.tests, &it.subtasks))?;
    }
    // Numbered by name, since an id that followed the rank would spoil the show.
    let mut teams = Vec::from_iter(results.rows.iter().map(|row| &row.team));
    teams.order();
    for (number, name) in (1_u64..).zip(&teams) {
        put("teams", team(&number.to_string(), name))?;
    }
    let mut attempts = Vec::from_iter(results.attempts());
    // Of files without times, the best counts and the others cost nothing.
    attempts
        .order_by_key(|(_, it, _)| (it.time, it.time.is_none() && it.verdict != Verdict::Accepted));
    for (id, (row, attempt, source)) in (1..).zip(&attempts) {
        let time =
            clock.start.saturating_add(attempt.time.unwrap_or_default()).unwrap_or(clock.start);
        let team = (teams.partition_point(|&name| *name < row.team) + 1).to_string();
        let of = [&*team, &results.problems[attempt.problem].label, &source.file.language.id];
        put("submissions", clics.submission(id, of, time))?;
        put(
            "judgements",
            clics.judgement(id, attempt.verdict, source.outcome.score.as_ref(), [time; 2]),
        )?;
    }
    let is_final = attempts.iter().all(|it| it.1.verdict != Verdict::JudgeError);
    put("state", clics.state(is_final.then_some(clock.end), true))
}
