//! What is kept of one judged source.

use serde::{Deserialize, Serialize};

use crate::advice::Advice;
use crate::diagnosis::{self, Counterexample};
use crate::error::{Error, Kind, Result};
use crate::files::sha256_hex;
use crate::grading::{Failure, Judged, Score, Verdict, preview};
use crate::judging::{self, Job, Ran};
use crate::message::{Argument, Message};
use crate::problem::Problem;
use crate::queue::Done;
use crate::rules;
use crate::sandbox::Limits;
use crate::toolchain::{Source, Toolchain};

/// Of each text that is kept, so that memory does not grow with what programs print.
const KEPT_BYTES: usize = 2000;

/// In no language, so that it still serves after the contest's `language` has changed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Outcome {
    pub verdict: Verdict,
    /// The compiler's message, or why the judge failed.
    pub message: Option<Message>,
    /// The first test that failed, its run, and the limits.
    pub failure: Option<(String, Judged, Limits)>,
    /// In a contest for points, unless the judge failed.
    pub score: Option<Score>,
    pub counterexample: Option<Counterexample>,
    /// In its place, for a problem without rules.
    pub small_test: Option<SmallTest>,
    pub advice: Vec<Advice>,
    pub cpu_ms: u64,
    pub memory_kib: u64,
    pub source_sha256: Option<String>,
    /// The compiler's version and flags.
    pub compiler: Option<String>,
    pub time_factor: f64,
    /// `None` if it was judged by the process that keeps it.
    pub worker: Option<String>,
    /// A Judge Error that is not tried again unasked.
    #[serde(default)]
    pub is_given_up: bool,
}

/// A failed test that is short enough to read. All of it is printable.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SmallTest {
    pub name: String,
    pub input: String,
    pub expected: String,
    pub got: String,
}

impl Outcome {
    pub fn without_a_run(verdict: Verdict, message: Option<Message>) -> Self {
        Self {
            verdict,
            message,
            failure: None,
            score: None,
            counterexample: None,
            small_test: None,
            advice: Vec::new(),
            cpu_ms: 0,
            memory_kib: 0,
            source_sha256: None,
            compiler: None,
            time_factor: 1.0,
            worker: None,
            is_given_up: false,
        }
    }

    /// Whatever is not the source's doing is a Judge Error. Also says whether the outcome is final.
    pub fn of(
        Done { judged, compiler, worker, is_given_up }: Done,
        job: &Job,
        source: &Source,
        has_points: bool,
        toolchain: &Toolchain,
    ) -> (Self, bool) {
        let judged = if has_points { judged.and_then(with_every_point) } else { judged };
        let is_whole = judged.as_ref().is_ok_and(|judged| {
            let search = judged.ran().and_then(|ran| ran.search.as_ref()?.as_ref().err());
            judged.verdict() != Verdict::JudgeError
                && !matches!(judged, judging::Outcome::CompileError(it, _) if it.may_not_recur())
                && search.is_none_or(|error| error.kind == Kind::Problem)
        });
        let ended = judged.as_ref().ok();
        let mut outcome = Self {
            source_sha256: Some(sha256_hex(source.text.as_bytes())),
            score: ended.and_then(|judged| judged.score(job)).filter(|_| has_points),
            small_test: ended.and_then(|it| small_test(&job.problem, it.ran()?, toolchain)),
            compiler,
            worker,
            is_given_up,
            time_factor: source.language.time_factor,
            ..judged.map_or_else(Self::of_error, condensed)
        };
        outcome.advice.retain(|advice| is_for_teams(advice, &job.problem));
        (outcome, is_whole)
    }

    pub fn of_error(error: Error) -> Self {
        Self::without_a_run(Verdict::JudgeError, Some(error.message))
    }

    /// A verdict that was announced stands. A later run that agrees with it may say more.
    pub fn explained_by(self, later: Self) -> Self {
        if (later.verdict, &later.score) == (self.verdict, &self.score) { later } else { self }
    }
}

/// A checker that breaks after a wrong answer leaves the verdict known, but not the score.
fn with_every_point(judged: judging::Outcome) -> Result<judging::Outcome> {
    let results = judged.ran().into_iter().flat_map(|ran| &ran.grade.results);
    let mut failures = results.filter_map(|result| result.judged.failure.clone());
    match failures.find(|it| it.verdict() == Verdict::JudgeError) {
        Some(Failure::Broken(why)) => Err(Error::problem(why)),
        _ => Ok(judged),
    }
}

fn small_test(problem: &Problem, ran: &Ran, toolchain: &Toolchain) -> Option<SmallTest> {
    let is_shown = !diagnosis::applies_to(problem) && !problem.is_interactive();
    let (lost, input) = (ran.lost().filter(|_| is_shown)?, ran.failed_input.clone()?);
    let tests = rules::data::tests(problem, toolchain).ok()?;
    let answer = &tests.iter().find(|test| test.name == lost.name)?.answer;
    answer.saved().metadata().ok().filter(|file| file.len() <= KEPT_BYTES as u64)?;
    let [expected, got] =
        [&answer.read().ok()?, &lost.judged.output_start].map(|it| preview::head(it, KEPT_BYTES));
    Some(SmallTest { name: lost.name.clone(), input, expected, got })
}

fn is_for_teams(advice: &Advice, problem: &Problem) -> bool {
    match advice {
        // Without a sample, it would quote the answers of a secret test.
        Advice::AnswerWords { .. } => problem.samples().is_ok_and(|samples| !samples.is_empty()),
        // It is about the coach's machine.
        Advice::PypyMissing { .. } => false,
        _ => true,
    }
}

fn condensed(judged: judging::Outcome) -> Outcome {
    let mut counterexample = judged.counterexample().cloned();
    let ran = match judged {
        judging::Outcome::Ran(ran) => ran,
        judging::Outcome::CompileError(mut error, advice) => {
            shorten(&mut error.said);
            let message = Some(error.to_message());
            return Outcome { advice, ..Outcome::without_a_run(Verdict::CompileError, message) };
        }
    };
    let mut failure = ran
        .grade
        .first_failure()
        .map(|result| (result.name.clone(), result.judged.clone(), ran.limits));
    failure.iter_mut().for_each(|failure| failure.1.output_start = Vec::new());
    let texts = counterexample.iter_mut().flat_map(|found| {
        [&mut found.input, &mut found.expected, &mut found.got, &mut found.judged.stderr]
    });
    texts.chain(failure.iter_mut().map(|failure| &mut failure.1.stderr)).for_each(shorten);
    let (cpu_ms, memory_kib) = (ran.grade.cpu().as_millis() as u64, ran.grade.memory() >> 10);
    Outcome {
        failure,
        counterexample,
        advice: ran.advice,
        cpu_ms,
        memory_kib,
        ..Outcome::without_a_run(ran.grade.verdict(), None)
    }
}

fn shorten(text: &mut String) {
    crate::files::text::shorten(text, KEPT_BYTES, "…");
}
