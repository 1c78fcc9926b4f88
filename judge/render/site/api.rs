//! A live contest in CLICS, as much of it as one account may see.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use serde_json::{Value, json};

use crate::contest::scoring::Cell;
use crate::grading::{Score, Verdict};
use crate::render::contest::clics::{self, Clics};
use crate::room::standings::Standings;
use crate::room::{Account, Room, Seen};

/// In an order in which nothing refers to what comes later.
pub const COLLECTIONS: [&str; 6] =
    ["judgement-types", "languages", "problems", "teams", "submissions", "judgements"];

#[derive(Clone, Copy)]
pub struct Api<'a> {
    pub room: &'a Room,
    pub viewer: &'a Account,
    pub clics: Clics<'a>,
}

/// Remembers what it has sent, as a hash for each object.
#[derive(Default)]
pub struct Feed {
    hasher: RandomState,
    sent: HashMap<u64, u64>,
}

pub fn version() -> Value {
    let provider = json!({ "name": "judge", "version": env!("CARGO_PKG_VERSION") });
    json!({ "version": "2023-06", "version_url": "https://ccs-specs.icpc.io/2023-06/contest_api", "provider": provider })
}

impl<'a> Api<'a> {
    pub fn of(room: &'a Room, viewer: &'a Account) -> Option<Self> {
        Some(Self { room, viewer, clics: Clics { contest: room.contest()?, clock: room.clock()? } })
    }

    /// `kind` is one of [`COLLECTIONS`].
    pub fn collection(&self, kind: &str) -> Box<dyn Iterator<Item = Value> + 'a> {
        let api @ Self { room, viewer, clics } = *self;
        match kind {
            "judgement-types" => Box::new(clics.judgement_types().into_iter()),
            "languages" => Box::new(room.languages().map(|it| clics::language(it))),
            "problems" if !room.problem_ids(viewer).is_empty() => {
                Box::new(room.contest_problems.iter().enumerate().map(move |(ordinal, judge)| {
                    let (it, tests) = (&judge.problem, judge.tests.len());
                    clics.problem(
                        ordinal,
                        it.title(clics.contest.language),
                        it.limits(),
                        tests,
                        it.subtasks(),
                    )
                }))
            }
            "teams" => {
                Box::new(room.entrants().into_iter().map(|(id, name)| clics::team(&id, &name)))
            }
            "submissions" => {
                Box::new(room.counted_submissions(viewer).map(move |it| api.submission(&it)))
            }
            "judgements" => Box::new(room.counted_submissions(viewer).filter_map(move |it| {
                let verdict = it.verdict.filter(|_| !it.is_on_samples)?;
                Some(clics.judgement(
                    it.id,
                    verdict,
                    it.score.as_ref(),
                    [it.time, it.judged?.max(it.time)],
                ))
            })),
            _ => Box::new(std::iter::empty()),
        }
    }

    pub fn submission(&self, seen: &Seen) -> Value {
        let mut submission =
            self.clics.submission(seen.id, [&seen.login, &seen.problem, &seen.language], seen.time);
        if seen.has_source {
            let href = format!("contests/{}/submissions/{}/files", self.clics.id(), seen.id);
            submission["files"] =
                json!([{ "href": href, "filename": "files.zip", "mime": "application/zip" }]);
        }
        submission
    }

    /// `is_last` for the end of a feed that is saved.
    pub fn state(&self, is_last: bool) -> Value {
        let judged = |it: Seen| it.judged.filter(|_| it.is_settled());
        let mut times = self.room.counted_submissions(self.viewer).map(judged);
        let latest = times.try_fold(self.clics.clock.end, |latest, time| Some(latest.max(time?)));
        self.clics.state(latest.filter(|_| self.viewer.is_jury()), is_last)
    }

    pub fn access(&self) -> Value {
        let points = self.clics.contest.has_points();
        let either = |with_points: &'static str, without: &'static str| {
            if points { with_points } else { without }
        };
        let endpoints = [
            (
                "contest",
                "id,shortname,name,formal_name,start_time,duration,scoreboard_freeze_duration,scoreboard_type",
                either("", "penalty_time"),
            ),
            ("judgement-types", "id,name,penalty,solved", ""),
            ("languages", "id,name,entry_point_required,extensions", ""),
            (
                "problems",
                "id,label,name,ordinal,time_limit,test_data_count",
                either("max_score", ""),
            ),
            ("teams", "id,name,label", ""),
            (
                "submissions",
                "id,team_id,problem_id,language_id,time,contest_time,entry_point,files",
                "",
            ),
            (
                "judgements",
                "id,submission_id,judgement_type_id,start_time,start_contest_time,end_time,end_contest_time",
                either("score", ""),
            ),
            ("state", "started,frozen,ended,thawed,finalized,end_of_updates", ""),
            ("scoreboard", "time,contest_time,state,rows", ""),
            ("event-feed", "type,id,data", ""),
        ];
        let is_open = |kind: &str| {
            self.viewer.is_jury()
                || kind != "event-feed" && (kind != "scoreboard" || self.room.is_board_public())
        };
        let describe = |(kind, always, more): (&str, &str, &str)| {
            let properties = Vec::from_iter(always.split(',').chain(more.split_terminator(',')));
            json!({ "type": kind, "properties": properties })
        };
        let capabilities = Vec::from_iter((!self.viewer.is_jury()).then_some("team_submit"));
        json!({ "capabilities": capabilities, "endpoints": Vec::from_iter(endpoints.into_iter().filter(|it| is_open(it.0)).map(describe)) })
    }

    /// As JSON text, since a large one would be far larger as values.
    pub fn scoreboard(&self, standings: &Standings) -> String {
        let Clics { contest, clock } = self.clics;
        let cell = |((cell, unknown), entry): ((&Cell, &usize), &crate::contest::Entry)| {
            let is_done = cell.solve.filter(|_| !contest.has_points());
            let counted = &cell.attempts[..is_done.map_or(cell.attempts.len(), |solve| solve + 1)];
            let judged = counted
                .iter()
                .filter(|it| !matches!(it.verdict, Verdict::CompileError | Verdict::JudgeError))
                .count();
            let pending = if is_done.is_some() { 0 } else { *unknown };
            let mut value =
                json!({ "problem_id": entry.label, "num_judged": judged, "num_pending": pending });
            let score = cell.score.as_ref().map(Score::total).unwrap_or_default().rounded();
            let (key, result, minute) = match contest.has_points() {
                true => (
                    "score",
                    json!(score),
                    cell.minute()
                        .or(cell.attempts.last().and_then(|it| it.minute()))
                        .filter(|_| score.0 > 0.0),
                ),
                false => ("solved", json!(cell.is_solved()), cell.minute()),
            };
            value[key] = result;
            minute.into_iter().for_each(|minute| value["time"] = minute.into());
            value
        };
        let rows = standings.rows.iter().zip(&standings.teams).map(|(row, (login, unknown))| {
            let score = match row.score {
                Some(score) => json!({ "score": score.rounded() }),
                None if row.solved == 0 => json!({ "num_solved": 0, "total_time": 0 }),
                None => json!({ "num_solved": row.solved, "total_time": row.penalty, "time": row.last_solve }),
            };
            let problems = Vec::from_iter(row.cells.iter().zip(unknown).zip(&contest.problems).map(cell));
            json!({ "rank": row.rank, "team_id": login, "score": score, "problems": problems })
        });
        let (time, since, state) =
            (self.clics.time(clock.now), self.clics.contest_time(clock.now), self.state(false));
        format!(
            r#"{{"time":"{time}","contest_time":"{since}","state":{state},"rows":{}}}"#,
            array(&mut { rows })
        )
    }
}

pub fn array(values: &mut dyn Iterator<Item = Value>) -> String {
    let mut text = String::from("[");
    for value in values {
        text += if text.len() > 1 { "," } else { "" };
        text += &value.to_string();
    }
    text + "]"
}

impl Feed {
    /// The events for all that has changed since the last call.
    pub fn news(&mut self, api: &Api, is_last: bool) -> String {
        // Taken first, so that it never calls final what lacks a verdict below.
        let (state, mut text) = (api.state(is_last), String::new());
        let mut put = |kind: &str, data: Value| {
            let line = clics::event(kind, &data);
            let [key, hash] =
                [self.hasher.hash_one((kind, data["id"].as_str())), self.hasher.hash_one(&line)];
            if self.sent.insert(key, hash) != Some(hash) {
                text += &line;
            }
        };
        put("contest", api.clics.contest());
        // From the last kind to the first, so that whatever one refers to is there as well.
        let mut collections =
            Vec::from_iter(COLLECTIONS.iter().rev().map(|kind| (kind, api.collection(kind))));
        while let Some((kind, values)) = collections.pop() {
            values.for_each(|value| put(kind, value));
        }
        put("state", state);
        text
    }
}
