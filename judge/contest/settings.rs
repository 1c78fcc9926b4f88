//! `contest.toml`.

use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8};
use jiff::civil::DateTime;
use jiff::fmt::temporal::Pieces;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, ZonedDateTime};
use serde::{Deserialize, Serialize};

use super::scoring::Rule;
use crate::error::{Error, Kind, Result};
use crate::files::toml_file::{self, Fault};
use crate::files::{Legacy, text, toml_tree};
use crate::grading::Score;
use crate::lang::Lang;
use crate::message::message;
use crate::problem::{self, Manifest, Problem, Subtask, catalogue};

pub const FILE: &str = "contest.toml";
pub const FORMAT: u32 = 1;
const MOST_PROBLEMS: usize = 100;
pub const LONGEST_LABEL: usize = 12;
pub const MINUTES_IN_A_YEAR: u64 = 366 * 24 * 60;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Contest {
    #[serde(skip)]
    pub folder: PathBuf,
    /// What to make of the contest's and the class's text, where it is not Unicode.
    #[serde(skip, default = "Legacy::of_user")]
    pub legacy: Legacy,
    /// The encoding of `contest.toml` itself, if it was not Unicode.
    #[serde(skip)]
    pub read_as: Option<&'static str>,
    #[serde(rename = "encoding")]
    _encoding: Option<Legacy>,
    #[serde(rename = "format")]
    _format: Option<u32>,
    pub name: String,
    #[serde(rename = "start")]
    written_start: toml::Value,
    #[serde(skip)]
    pub start: ZonedDateTime,
    /// Minutes.
    pub duration: u64,
    #[serde(default)]
    pub scoring: Scoring,
    /// Minutes for each rejected attempt before a solve.
    #[serde(default = "usual_penalty")]
    pub penalty: u64,
    /// Minutes before the end from which teams see no more of each other's results.
    #[serde(default)]
    pub freeze: u64,
    feedback: Option<Feedback>,
    #[serde(default)]
    pub language: Lang,
    pub seed: u64,
    #[serde(default)]
    pub roster: Vec<String>,
    /// Where and how to hand in, for the cover.
    pub hand_in: Option<String>,
    #[serde(default)]
    pub pack_checkers: bool,
    pub problems: Vec<Entry>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub label: String,
    /// A built-in id, or a path from the contest's folder.
    pub problem: String,
    pub title: Option<String>,
    /// A path from the contest's folder.
    pub statement: Option<String>,
    pub time_limit: Option<f64>,
    pub memory_limit: Option<u64>,
    pub file_io: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Scoring {
    #[default]
    Icpc,
    /// Each subtask's best over all attempts.
    Ioi,
    /// Only the last attempt counts.
    Oi,
}

/// What a team is told of its attempts while the contest runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Feedback {
    Verdict,
    Counterexample,
    /// Only how it did on the samples.
    Samples,
}

fn usual_penalty() -> u64 {
    20
}

/// The command line's encoding, else the contest's, else a guess with the user's Chinese or the
/// contest's as its hint. `settings` is still bytes, since this decides how they are read too.
fn legacy(settings: &[u8], of_user: Legacy) -> Legacy {
    #[derive(Default, Deserialize)]
    struct Declared {
        encoding: Option<Legacy>,
        language: Option<Lang>,
    }
    let text = Encoding::for_bom(settings).map_or(UTF_8, |bom| bom.0).decode(settings).0;
    let declares = |line: &&str| ["encoding", "language"].iter().any(|key| line.starts_with(key));
    let lines: Vec<&str> = text.split(['\r', '\n']).map(str::trim).filter(declares).collect();
    // A fault in them is reported when the whole file is read.
    let declared: Declared = toml_tree::from_text(&lines.join("\n")).unwrap_or_default();
    match (of_user, declared.encoding, declared.language) {
        (Legacy::Detected(_), Some(named), _) => named,
        (Legacy::Detected(None), None, Some(lang)) => Legacy::of_reader(lang),
        _ => of_user,
    }
}

/// With or without quotes. Without an offset, it is this machine's local time.
fn date_and_time(written: &toml::Value) -> Option<ZonedDateTime> {
    let written = written.as_str().map_or_else(|| written.to_string(), str::to_owned);
    let pieces = Pieces::parse(written.trim()).ok()?;
    let zone = pieces.to_numeric_offset().map_or_else(TimeZone::system, TimeZone::fixed);
    DateTime::from_parts(pieces.date(), pieces.time()?).to_zoned_datetime(zone).ok()
}

impl Contest {
    /// `of_user` is from `--encoding` or the locale.
    pub fn read(folder: &Path, of_user: Legacy) -> Result<Self> {
        let folder = if folder.ends_with(FILE) && folder.is_file() {
            &folder.with_file_name(".")
        } else {
            folder
        };
        let path = folder.join(FILE);
        if !path.exists() {
            return Err(Error::usage(message!(contest_no_settings, folder)));
        }
        let bytes = text::read_bytes(&path, toml_file::MAX_BYTES)?;
        let legacy = legacy(&bytes, of_user);
        let decoded = text::decode(&path, &bytes, legacy)?;
        let contest: Self = toml_file::parse_versioned(&decoded.text, &path, FORMAT, Kind::Usage)?;
        let refuse = |fault: Fault| Error::usage(fault.in_file(&path, &decoded.text));
        let start = date_and_time(&contest.written_start)
            .ok_or_else(|| refuse(Fault::at("start", message!(contest_bad_start))))?;
        contest.check().map_err(refuse)?;
        Ok(Self { folder: folder.to_owned(), legacy, read_as: decoded.legacy, start, ..contest })
    }

    fn check(&self) -> Result<(), Fault> {
        if self.name.trim().is_empty() || self.roster.iter().any(|team| team.trim().is_empty()) {
            let key = if self.name.trim().is_empty() { "name" } else { "roster" };
            return Err(Fault::at(key, message!(contest_empty_name)));
        }
        if !(1..=MINUTES_IN_A_YEAR).contains(&self.duration) || self.penalty > MINUTES_IN_A_YEAR {
            let key = if self.penalty > MINUTES_IN_A_YEAR { "penalty" } else { "duration" };
            return Err(Fault::at(key, message!(contest_bad_minutes, limit = MINUTES_IN_A_YEAR)));
        }
        if self.freeze > self.duration {
            return Err(Fault::at("freeze", message!(contest_bad_freeze, limit = self.duration)));
        }
        if !(1..=MOST_PROBLEMS).contains(&self.problems.len()) {
            return Err(Fault::at(
                "problems",
                message!(contest_problem_count, limit = MOST_PROBLEMS),
            ));
        }
        for (index, entry) in self.problems.iter().enumerate() {
            let label = &entry.label;
            let of_label = |fault| Fault::at("label", fault).in_table("problems", index);
            if !(1..=LONGEST_LABEL).contains(&label.len())
                || !label.bytes().all(|byte| byte.is_ascii_alphanumeric())
            {
                return Err(of_label(message!(contest_bad_label, label, limit = LONGEST_LABEL)));
            }
            if self.problems[..index]
                .iter()
                .any(|earlier| earlier.label.eq_ignore_ascii_case(label))
            {
                return Err(of_label(message!(contest_same_label, label)));
            }
            entry.overridden(Manifest::default()).check().map_err(|mut fault| {
                fault.message = message!(contest_in_problem, label, fault = fault.message);
                fault.in_table("problems", index)
            })?;
        }
        Ok(())
    }

    pub fn has_points(&self) -> bool {
        self.scoring != Scoring::Icpc
    }

    pub fn rule<'a>(&self, scores: &'a [Option<&'a Score>]) -> Rule<'a> {
        match self.scoring {
            Scoring::Icpc => Rule::Icpc { penalty: self.penalty },
            Scoring::Ioi => Rule::Best(scores),
            Scoring::Oi => Rule::Last(scores),
        }
    }

    pub fn feedback(&self) -> Feedback {
        let is_blind = self.scoring == Scoring::Oi;
        self.feedback.unwrap_or(if is_blind { Feedback::Samples } else { Feedback::Verdict })
    }

    /// Gives 100 points to a problem that has none, if the contest is for points.
    pub fn with_points(&self, mut problem: Problem) -> Problem {
        if self.has_points() && problem.subtasks().is_empty() {
            problem.manifest.subtasks.push(Subtask::whole());
        }
        problem
    }

    /// Contestants are not told of subtasks that earn nothing.
    pub fn as_shown(&self, problem: &Problem) -> Problem {
        let mut problem = problem.clone();
        problem.manifest.subtasks.retain(|_| self.has_points());
        problem
    }

    pub fn end(&self) -> ZonedDateTime {
        self.start.saturating_add(SignedDuration::from_mins(self.duration as i64))
    }

    /// `written` is a path in `contest.toml`.
    pub fn path(&self, written: &str) -> PathBuf {
        self.folder.join(written.replace('\\', "/"))
    }

    /// The problem as its author has it. The current folder plays no part.
    pub fn source(&self, entry: &Entry) -> Result<Problem> {
        let path = self.path(&entry.problem);
        let found = match catalogue::entry(&entry.problem) {
            Some(built_in) if !path.join("problem.toml").is_file() => built_in.open(),
            _ if path.exists() || entry.problem.contains('/') => Problem::open(&path),
            _ => problem::find(&entry.problem),
        };
        let fits = |problem: Problem| match entry.overridden(problem.manifest.clone()).check() {
            Ok(()) => Ok(problem),
            Err(fault) => Err(Error::usage(fault.message)),
        };
        found.and_then(fits).map_err(|error| Error {
            message: message!(contest_in_entry, label = entry.label, fault = error),
            ..error
        })
    }
}

impl Entry {
    pub fn overridden(&self, mut manifest: Manifest) -> Manifest {
        if let Some(title) = &self.title {
            manifest.title.clone_from(title);
            manifest.titles.clear();
        }
        manifest.time_limit = self.time_limit.or(manifest.time_limit);
        manifest.memory_limit = self.memory_limit.or(manifest.memory_limit);
        manifest.file_io = self.file_io.clone().or(manifest.file_io);
        manifest
    }

    /// The id that a file may be named by in place of the label.
    pub fn id(&self) -> &str {
        self.problem.rsplit(['/', '\\']).find(|part| !part.is_empty()).unwrap_or(&self.problem)
    }
}
