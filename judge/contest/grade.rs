//! Judges all that a class handed in.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::build::record::built_problems;
use super::copies::{self, Copy, Starter};
use super::intake::{HandedIn, Intake};
use super::judging::{self, ProblemJudge};
use super::scoring::{self, Attempt, Row};
use super::{Contest, Note, Outcome, earlier, intake};
use crate::cache::Cache;
use crate::error::{Error, Kind, Result};
use crate::files::{Legacy, sha256_hex};
use crate::judging::Search;
use crate::message::{Message, message};
use crate::problem::{Limits, Problem, Subtask};
use crate::queue::{Judges, differing_compilers};
use crate::sandbox::{self, Confinement};
use crate::toolchain::Toolchain;

pub const FOLDER: &str = "results";
/// An entry for each outcome, written as it is reached: what a later run resumes from.
const STORE: &str = ".judged";

pub enum Submissions<'a> {
    /// A folder or a zip.
    At(&'a Path),
    /// What the server received.
    Received(Intake),
}

pub struct Options {
    pub counterexamples: bool,
    /// Ignore the outcomes of earlier runs.
    pub rejudge: bool,
    pub starter: Starter,
    pub judges: Judges,
}

pub struct Results {
    pub problems: Vec<GradedProblem>,
    /// Best first.
    pub rows: Vec<Row>,
    /// By [`Attempt::source`].
    pub sources: Vec<GradedSource>,
    pub notes: Vec<Note>,
    /// By problem, and the most alike first.
    pub copies: Vec<Copy>,
    /// How many sources this run had to judge.
    pub judged_now: usize,
    pub is_confined: bool,
    legacy: Legacy,
    /// Keeps the sources' files.
    _files: Box<dyn Sync>,
}

pub struct GradedProblem {
    pub label: String,
    pub title: String,
    pub limits: Limits,
    pub tests: usize,
    /// Empty unless the contest is for points.
    pub subtasks: Vec<Subtask>,
    pub data_sha256: String,
}

pub struct GradedSource {
    pub file: HandedIn,
    /// Its encoding, if that was not Unicode.
    pub read_as: Option<&'static str>,
    /// Shared by all copies of the file.
    pub outcome: Arc<Outcome>,
}

impl Results {
    /// Read anew each time, so that memory does not grow with the class. `None` if it is no text.
    pub fn text(&self, source: usize) -> Option<String> {
        Some(judging::read(&self.sources[source].file, self.legacy).ok()?.ok()?.text)
    }

    /// By rank, then by problem, then by time.
    pub fn attempts(&self) -> impl Iterator<Item = (&Row, &Attempt, &GradedSource)> {
        self.rows.iter().flat_map(move |row| {
            let attempts = row.cells.iter().flat_map(|cell| &cell.attempts);
            attempts.map(move |attempt| (row, attempt, &self.sources[attempt.source]))
        })
    }
}

/// `progress` gets how many sources are done, and how many there are.
pub fn grade(
    contest: &Contest,
    submissions: Submissions,
    options: &Options,
    toolchain: &Toolchain,
    progress: impl Fn(usize, usize) + Sync,
) -> Result<Results> {
    let is_confined = toolchain.confinement() == Confinement::On;
    if is_confined && matches!(options.judges, Judges::Here) {
        require_every_protection(|missing| message!(contest_cannot_confine, missing))?;
    }
    let problems = hidden_problems(contest, toolchain)?;
    let mut intake = match submissions {
        Submissions::Received(intake) => intake,
        Submissions::At(path) => {
            toolchain.sandbox().hide(path);
            intake::read(path, contest, &problems, toolchain.languages(), toolchain.cache())?
        }
    };
    let survey = survey(&intake.sources, &mut intake.notes, toolchain)?;
    progress(0, survey.distinct.len());
    let search = if options.counterexamples { Search::AfterFailure } else { Search::Never };
    let prepare = |problem| {
        ProblemJudge::prepare(
            problem,
            &options.judges,
            toolchain,
            search.clone(),
            contest.has_points(),
        )
    };
    let judges: Vec<ProblemJudge> = problems.iter().map(prepare).collect::<Result<_>>()?;

    let store = Cache::at(contest.folder.join(FOLDER).join(STORE));
    let (done, judged_now) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let outcomes = options.judges.try_map(&survey.distinct, toolchain, |&index, toolchain| {
        let file = &intake.sources[index];
        let (outcome, is_new) =
            judges[file.problem].outcome(file, &store, options.rejudge, toolchain)?;
        judged_now.fetch_add(usize::from(is_new), Ordering::Relaxed);
        progress(done.fetch_add(1, Ordering::Relaxed) + 1, survey.distinct.len());
        Ok(Arc::new(outcome))
    })?;

    let graded = |(file, (twin, read_as)): (HandedIn, (usize, _))| GradedSource {
        file,
        read_as,
        outcome: outcomes[twin].clone(),
    };
    let sources: Vec<GradedSource> =
        intake.sources.into_iter().zip(survey.each).map(graded).collect();
    let scored = |intake::Attempt { team, problem, time, source }| Attempt {
        team,
        problem,
        time,
        verdict: sources[source].outcome.verdict,
        source,
    };
    let attempts = intake.attempts.into_iter().map(scored);
    let scores: Vec<_> = sources.iter().map(|source| source.outcome.score.as_ref()).collect();
    let rows = scoring::rank(intake.teams, problems.len(), attempts, contest.rule(&scores));
    intake.notes.extend(rows.iter().flat_map(|row| ties(row, contest, intake.is_log_newest_first)));
    intake.notes.extend(notes_on_compilers(&sources));
    let describe = |judge: ProblemJudge| GradedProblem {
        label: judge.problem.id.clone(),
        title: judge.problem.title(contest.language).to_owned(),
        limits: judge.problem.limits(),
        tests: judge.tests.len(),
        subtasks: contest.as_shown(&judge.problem).manifest.subtasks,
        data_sha256: judge.data_sha256,
    };
    let mut results = Results {
        problems: judges.into_iter().map(describe).collect(),
        rows,
        sources,
        notes: intake.notes,
        judged_now: judged_now.into_inner(),
        is_confined,
        copies: Vec::new(),
        legacy: toolchain.legacy(),
        _files: intake.files,
    };
    results.copies = copies::find(&results, &problems, options.starter, toolchain)?;
    let kept = earlier::keep(&contest.folder.join(FOLDER), &results)?;
    results.notes.extend(kept);
    Ok(results)
}

/// The problems as they were built, which no program can read from now on.
pub fn hidden_problems(contest: &Contest, toolchain: &Toolchain) -> Result<Vec<Problem>> {
    toolchain.sandbox().hide(&contest.folder);
    let problems = built_problems(contest)?;
    for source in contest.problems.iter().filter_map(|entry| contest.source(entry).ok()) {
        toolchain.sandbox().hide(&source.folder);
    }
    Ok(problems)
}

#[derive(Default)]
struct Survey {
    /// The sources to judge: no two have the same problem, file name and text.
    distinct: Vec<usize>,
    /// For each source, its twin's place in `distinct`, and its encoding unless that is Unicode.
    each: Vec<(usize, Option<&'static str>)>,
}

/// Reads every source before any is judged, and holds none.
fn survey(sources: &[HandedIn], notes: &mut Vec<Note>, toolchain: &Toolchain) -> Result<Survey> {
    let (mut survey, mut seen) = (Survey::default(), BTreeMap::new());
    for (index, file) in sources.iter().enumerate() {
        toolchain.cancel().check()?;
        let source = judging::read(file, toolchain.legacy())?;
        let read_as = source.as_ref().ok().and_then(|source| source.legacy);
        notes.extend(read_as.map(|encoding| Note::read_as(&file.name, encoding)));
        if let Err(fault) = &source {
            notes.push(Note::new(&file.name, message!(contest_source_refused, fault)));
        }
        let identity = source.map(|source| (source.name, sha256_hex(source.text.as_bytes())));
        // Each verdict that the server announced stands by itself.
        let apart = file.announced.as_ref().map(|_| index);
        let twin = *seen.entry((file.problem, identity, apart)).or_insert(survey.distinct.len());
        if twin == survey.distinct.len() {
            survey.distinct.push(index);
        }
        survey.each.push((twin, read_as));
    }
    Ok(survey)
}

/// A note on each language whose sources did not all meet the same compiler.
fn notes_on_compilers(sources: &[GradedSource]) -> Vec<Note> {
    let mut uses = sources.iter().filter_map(|GradedSource { file, outcome, .. }| {
        Some((&*file.language.name, outcome.compiler.as_deref()?, outcome.worker.as_deref()))
    });
    let differences = differing_compilers(&mut uses);
    differences.into_iter().map(|it| Note::new(message!(queue_workers), it)).collect()
}

/// A note on each penalty, and each last attempt, that only the order of the log's rows decided.
fn ties(row: &Row, contest: &Contest, is_newest_first: bool) -> Vec<Note> {
    let mut notes = Vec::new();
    for (cell, entry) in row.cells.iter().zip(&contest.problems) {
        let label = &entry.label;
        if let (Some(_), [.., before, last]) = (cell.counted, &cell.attempts[..])
            && let Some(minute) =
                last.minute().filter(|_| before.time == last.time && before.source != last.source)
        {
            notes.push(Note::new(&row.team, message!(contest_tie_for_last, label, minute)));
        }
        let Some(minute) = cell.minute().filter(|_| !contest.has_points() && cell.hangs_on_order())
        else {
            continue;
        };
        let tie = if is_newest_first {
            message!(contest_tie_newest_first, label, minute)
        } else {
            message!(contest_tie_in_order, label, minute)
        };
        notes.push(Note::new(&row.team, tie));
    }
    notes
}

pub fn require_every_protection(refusal: fn(Vec<Message>) -> Message) -> Result<()> {
    let missing: Vec<Message> = sandbox::protections()
        .into_iter()
        .filter(|protection| !protection.in_force)
        .map(|protection| protection.title)
        .collect();
    if missing.is_empty() {
        return Ok(());
    }
    Err(Error::new(Kind::Sandbox, refusal(missing)))
}
