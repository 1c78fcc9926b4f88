//! A contest's results as JSON.

use std::io::{self, Write};

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::copies;
use crate::authoring::verify::Report;
use crate::contest::grade::{GradedProblem, GradedSource, Results};
use crate::contest::scoring::{Attempt, Cell, Row};
use crate::contest::summary::{Group, summarise};
use crate::contest::{Contest, Note};
use crate::grading::Score;
use crate::lang::Lang;
use crate::message::Message;
use crate::problem::{Points, Subtask};
use crate::render::submit::score;
use crate::render::{advice, say};

/// An array that grows with the log. Each item is made as it is written.
#[derive(Clone, Copy)]
enum List<'a> {
    Rows(&'a Results),
    Attempts(Lang, &'a Results),
    Notes(Lang, &'a Results),
    Copies { results: &'a Results, of_jury: bool },
}

/// The keys of `head`, and then the lists.
struct Object<'a> {
    head: Value,
    lists: Vec<(&'static str, List<'a>)>,
}

impl Serialize for List<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Rows(results) => to.collect_seq(results.rows.iter().map(|it| row(it, results))),
            Self::Attempts(lang, results) => {
                to.collect_seq(results.attempts().map(|it| attempt(lang, it, results)))
            }
            Self::Copies { results, of_jury } => to.collect_seq(
                results.copies.iter().filter_map(|it| copies::json(results, it, of_jury)),
            ),
            Self::Notes(lang, results) => {
                to.collect_seq(results.notes.iter().map(|it| note(lang, it)))
            }
        }
    }
}

impl Serialize for Object<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut map = to.serialize_map(None)?;
        for (key, value) in self.head.as_object().into_iter().flatten() {
            map.serialize_entry(key, value)?;
        }
        for (key, list) in &self.lists {
            map.serialize_entry(key, list)?;
        }
        map.end()
    }
}

pub fn created(contest: &Contest) -> Value {
    let problems = contest
        .problems
        .iter()
        .map(|entry| json!({ "label": entry.label, "problem": entry.problem }));
    json!({ "folder": contest.folder.to_string_lossy(), "problems": problems.collect::<Vec<Value>>() })
}

/// `files` is empty if a problem failed its checks.
pub fn built(lang: Lang, reports: &[Report], files: &[String], warnings: &[Message]) -> Value {
    let warnings: Vec<String> = warnings.iter().map(|it| say(lang, it)).collect();
    let problem = |report: &Report| {
        let findings: Vec<String> =
            report.findings.iter().map(|finding| say(lang, &finding.message)).collect();
        json!({ "label": report.id, "ok": report.is_ok(), "tests": report.tests, "findings": findings })
    };
    json!({ "problems": reports.iter().map(problem).collect::<Vec<Value>>(), "files": files, "warnings": warnings })
}

/// What teams may see.
pub(super) fn scoreboard(
    to: &mut dyn Write,
    contest: &Contest,
    results: &Results,
) -> io::Result<()> {
    let head = json!({ "schema": 1, "contest": contest.name, "scoring": contest.scoring });
    let lists = vec![("rows", List::Rows(results))];
    Ok(serde_json::to_writer_pretty(to, &Object { head, lists })?)
}

/// What `contest grade --json` prints.
pub fn graded<'a>(lang: Lang, contest: &Contest, results: &'a Results) -> impl Serialize + use<'a> {
    let head = json!({
        "contest": contest.name,
        "scoring": contest.scoring,
        "problems": problems(lang, results),
        "attempts": results.attempts().count(),
        "judged_now": results.judged_now,
    });
    Object {
        head,
        lists: vec![
            ("rows", List::Rows(results)),
            ("notes", List::Notes(lang, results)),
            ("copies", List::Copies { results, of_jury: false }),
            ("published", List::Copies { results, of_jury: true }),
        ],
    }
}

/// All that an appeal needs.
pub(super) fn record(
    lang: Lang,
    to: &mut dyn Write,
    contest: &Contest,
    results: &Results,
) -> io::Result<()> {
    let head = json!({
        "schema": 1,
        "contest": contest.name,
        "scoring": contest.scoring,
        "judge": env!("CARGO_PKG_VERSION"),
        "time": jiff::Timestamp::now().strftime("%Y-%m-%dT%H:%M:%SZ").to_string(),
        "confined": results.is_confined,
        "penalty": contest.penalty,
        "duration": contest.duration,
        "problems": problems(lang, results),
    });
    let lists =
        vec![("notes", List::Notes(lang, results)), ("attempts", List::Attempts(lang, results))];
    Ok(serde_json::to_writer_pretty(to, &Object { head, lists })?)
}

fn row(row: &Row, results: &Results) -> Value {
    let cell = |(cell, problem): (&Cell, &GradedProblem)| {
        let mut object = with_score(
            cell.score.as_ref(),
            json!({
                "label": problem.label,
                "solved": cell.is_solved(),
                "verdict": cell.verdict(),
                "rejected": cell.rejected,
                "minute": cell.minute(),
            }),
        );
        if row.score.is_some() && cell.attempts.is_empty() {
            let most = Subtask::total(&problem.subtasks);
            (object["score"], object["max_score"]) = (json!(0), json!(most.rounded()));
        }
        object
    };
    let problems: Vec<Value> = row.cells.iter().zip(&results.problems).map(cell).collect();
    json!({ "rank": row.rank, "team": row.team, "solved": row.solved, "penalty": row.penalty, "score": row.score.map(Points::rounded), "problems": problems })
}

fn with_score(score: Option<&Score>, mut object: Value) -> Value {
    if let (Value::Object(object), Value::Object(more)) = (&mut object, json!(score::json(score))) {
        object.extend(more);
    }
    object
}

fn note(lang: Lang, note: &Note) -> Value {
    json!({ "subject": say(lang, &note.subject), "message": say(lang, &note.message) })
}

fn problems(lang: Lang, results: &Results) -> Vec<Value> {
    let group = |group: &Group| {
        let teams: Vec<&str> = group.teams.iter().map(|team| team.0).collect();
        let mistake = group.slip.as_ref().map(|slip| say(lang, slip));
        json!({ "verdict": group.verdict, "mistake": mistake, "input": group.counterexample.map(|found| &found.input), "teams": teams })
    };
    let problem = |(index, problem): (usize, &GradedProblem)| {
        json!({
            "label": problem.label,
            "title": problem.title,
            "time_limit": problem.limits.seconds,
            "memory_limit": problem.limits.memory_mib,
            "output_limit": problem.limits.output_mib,
            "tests": problem.tests,
            "data_sha256": problem.data_sha256,
            "mistakes": summarise(results, index).groups.iter().map(group).collect::<Vec<Value>>(),
        })
    };
    results.problems.iter().enumerate().map(problem).collect()
}

fn attempt(
    lang: Lang,
    (row, attempt, source): (&Row, &Attempt, &GradedSource),
    results: &Results,
) -> Value {
    let GradedSource { file, read_as, outcome } = source;
    let found = outcome.counterexample.as_ref();
    with_score(
        outcome.score.as_ref(),
        json!({
            "team": row.team,
            "problem": results.problems[attempt.problem].label,
            "file": file.name,
            "minute": attempt.minute(),
            "language": file.language.id,
            "encoding": read_as,
            "compiler": outcome.compiler,
            "worker": outcome.worker,
            "time_factor": outcome.time_factor,
            "source_sha256": outcome.source_sha256,
            "verdict": outcome.verdict,
            "test": outcome.failure.as_ref().map(|failure| &failure.0),
            "reason": super::reason(lang, outcome).unwrap_or_else(|| super::message(lang, outcome)),
            "advice": advice::json(lang, &outcome.advice),
            "cpu_ms": outcome.cpu_ms,
            "memory_kib": outcome.memory_kib,
            "counterexample": found.map(|found| json!({ "input": found.input, "expected": found.expected, "got": found.got })),
        }),
    )
}
