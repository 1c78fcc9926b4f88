//! Which runs go into the history, and which of them count.

use jiff::Timestamp;

use super::history::{History, Record};
use crate::error::{Error, Result};
use crate::files::sha256_hex;
use crate::grading::{Report, Selection, Submission};
use crate::problem::catalogue;
use crate::sandbox;

/// Why a run cannot solve its problem, however it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortfall {
    SomeTests,
    DebugBuild,
    OtherLimits,
    /// A contestants' pack, or a copy of a built-in problem that has only the samples.
    NoSecretTests,
}

pub fn shortfall(submission: &Submission, report: &Report) -> Option<Shortfall> {
    let problem = submission.problem;
    let has_only_samples = report.ran().is_some_and(|ran| ran.tests.iter().all(|t| t.is_sample()));
    if *submission.selection != Selection::Everything {
        Some(Shortfall::SomeTests)
    } else if submission.debug {
        Some(Shortfall::DebugBuild)
    } else if submission.limits != problem.limits() || submission.source.language.time_factor > 1.0
    {
        Some(Shortfall::OtherLimits)
    } else if has_only_samples
        && (problem.manifest.samples_only == Some(true) || catalogue::entry(&problem.id).is_some())
    {
        Some(Shortfall::NoSecretTests)
    } else {
        None
    }
}

/// Trying an input of one's own is not an attempt, and is not recorded.
pub fn record(submission: &Submission, report: &Report) -> Result<()> {
    if sandbox::interrupted() {
        return Err(Error::interrupted());
    }
    if matches!(submission.selection, Selection::Own { .. }) {
        return Ok(());
    }
    let (source, now) = (submission.source, Timestamp::now());
    let grade = report.ran().map(|ran| &ran.grade);
    let record = Record {
        problem: submission.problem.id.clone(),
        verdict: report.verdict(),
        full: shortfall(submission, report).is_none(),
        time: Timestamp::from_second(now.as_second()).unwrap_or(now),
        language: source.language.id.clone(),
        file: source.name.clone(),
        failed_test: grade.and_then(|grade| Some(grade.first_failure()?.name.clone())),
        cpu_ms: grade.map_or(0, |grade| grade.cpu().as_millis() as u64),
        memory_kib: grade.map_or(0, |grade| grade.memory() >> 10),
        source_sha256: sha256_hex(source.text.as_bytes()),
    };
    History::of_user()?.append(&record, source.text.as_bytes())
}
