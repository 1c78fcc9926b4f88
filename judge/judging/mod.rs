//! The one way to judge a source: from a [`Job`] to an [`Outcome`].

mod aftermath;
mod job;
mod own_input;
mod selection;
mod stress;
#[cfg(all(test, target_os = "linux"))]
mod tests;

use std::time::{Duration, Instant};

pub use job::{Inputs, Job, Outcome, OwnRun, Ran, Search, Stress};
use selection::Selected;
pub use selection::Selection;

use crate::advice::{self, Lab};
use crate::diagnosis::{Investigator, Subject};
use crate::error::Result;
use crate::grading::{Contender, Grade, Grader, Score, TestResult, Verdict, preview};
use crate::parallel;
use crate::problem::{Problem, Test};
use crate::toolchain::{Compiled, Family, Options, Source, Toolchain};

const SHORT_INPUT_BYTES: u64 = 400;
/// After a longer one, as when tests are made, too little of the compile is left to be of use.
const QUICK_PREPARATION: Duration = Duration::from_millis(40);

#[derive(Clone, Copy)]
pub enum Step<'a> {
    Compiled {
        tests: usize,
    },
    Tested(&'a Test),
    /// The verdict, which need not wait for the search or for advice.
    Decided(&'a Outcome),
    /// It has failed, and the cause is being looked for.
    Advising,
    /// How many games have passed so far.
    Searching {
        games: usize,
    },
}

/// An error is never the source's doing: it is the problem's, the machine's or the judge's, or
/// `toolchain` was cancelled. Whatever the end, `toolchain` is fit for the next job.
pub fn judge(
    job: &Job,
    toolchain: &Toolchain,
    progress: &(dyn Fn(Step) + Sync),
) -> Result<Outcome> {
    parallel::without_panics(|| {
        let language = toolchain.languages().named(&job.language)?;
        let source = Source::from_text(&job.file, &job.source, language);
        let options = Options { debug: job.debug, ..Options::default() };
        let outcome = compile_and_run(job, &source, &options, toolchain, progress)?;
        toolchain.cancel().check()?;
        toolchain.precompile_later(&source, &options);
        Ok(outcome)
    })
}

/// Keeps a problem unreadable even if it lies inside a toolchain's folder. The cache always is.
pub fn hide_answers(problem: &Problem, toolchain: &Toolchain) {
    if !problem.built_in {
        toolchain.sandbox().hide(&problem.folder);
        problem.solutions().iter().for_each(|solution| toolchain.sandbox().hide(solution));
    }
}

fn compile_and_run(
    job: &Job,
    source: &Source,
    options: &Options,
    toolchain: &Toolchain,
    progress: &(dyn Fn(Step) + Sync),
) -> Result<Outcome> {
    hide_answers(&job.problem, toolchain);
    let prepare = || {
        let problem = job.problem.reopened()?;
        let investigator = match &job.search {
            Search::BeyondTests(stress) => Some(stress.prepare(&problem, toolchain)?),
            _ => None,
        };
        let prepare = if job.is_jurys { Grader::for_jury } else { Grader::prepare };
        let grader = prepare(&problem, toolchain)?;
        Ok((job.selection.select(&problem, toolchain)?, problem, grader, investigator))
    };
    let meanwhile = toolchain.cancelled_by(toolchain.cancel().part());
    let compile = || {
        let compiled = toolchain.compile(source, options);
        meanwhile.cancel().cancel();
        compiled
    };
    let (compiled, prepared) = parallel::join(compile, || {
        let (started, prepared) = (Instant::now(), prepare()?);
        if started.elapsed() < QUICK_PREPARATION {
            get_search_ready(job, source, &prepared.1, &meanwhile);
        }
        Ok(prepared)
    });
    let (selected, problem, grader, investigator) = prepared?;
    let contender = match compiled? {
        Compiled::Built(program) => Contender::new(program, job.limits),
        Compiled::Failed(error) => {
            progress(Step::Decided(&Outcome::CompileError(error.clone(), Vec::new())));
            let advice = job.advise.then(|| advice::on_compile_error(source, &error, toolchain));
            return Ok(Outcome::CompileError(error, advice.unwrap_or_default()));
        }
    };
    let subject = Subject { grader: &grader, contender: &contender };
    let (mut ran, failed) = run(job, selected, subject, toolchain, progress)?;
    progress(Step::Decided(&Outcome::Ran(Box::new(ran.clone()))));

    let lab = Lab {
        problem: &problem,
        source,
        is_debug: job.debug,
        limits: job.limits,
        subject,
        toolchain,
        may_search: !matches!(job.search, Search::Never),
        may_run_all: matches!(job.selection, Selection::Everything),
        spent: Default::default(),
    };
    let searching = |games| progress(Step::Searching { games });
    (ran.advice, ran.search) = match (&job.search, investigator) {
        (Search::BeyondTests(stress), Some(investigator))
            if ran.grade.verdict() == Verdict::Accepted =>
        {
            searching(0);
            let searched = stress.run(&investigator, subject, job.advise, &searching)?;
            aftermath::of_stress(job, &lab, searched)
        }
        _ => aftermath::of_tests(job, &lab, &ran, failed.as_ref(), progress),
    };
    Ok(Outcome::Ran(Box::new(ran)))
}

/// Uses a processor that is idle while the source compiles. What is done by then stays in the cache.
/// Another problem's oracle would first have to be compiled too.
fn get_search_ready(job: &Job, source: &Source, problem: &Problem, toolchain: &Toolchain) {
    let is_idle = toolchain.jobs() > 1 && !toolchain.cancel().is_cancelled();
    let takes_long = matches!(source.language.family, Family::Rust | Family::Gcc | Family::Java);
    if is_idle && takes_long && problem.built_in && matches!(job.search, Search::AfterFailure) {
        // The search meets the same error, if it comes to that.
        let _ = Investigator::prepare(problem, toolchain).and_then(|it| it.make_ready());
    }
}

/// Also returns the failed test that is to be explained.
fn run(
    job: &Job,
    selected: Selected,
    Subject { grader, contender }: Subject,
    toolchain: &Toolchain,
    progress: &(dyn Fn(Step) + Sync),
) -> Result<(Ran, Option<Test>)> {
    let (grade, tests, own) = match selected {
        Selected::Tests(tests) => {
            progress(Step::Compiled { tests: tests.len() });
            let done = |test: &Test| progress(Step::Tested(test));
            (grader.grade(contender, &tests, job.stop, toolchain.jobs(), &done)?, tests, None)
        }
        Selected::Own { name, input, expected } => {
            progress(Step::Compiled { tests: 1 });
            let trial = grader.trial(contender, input.as_bytes(), &expected)?;
            if trial.judged.failure.is_some() {
                grader.check(contender)?;
            }
            let results = vec![TestResult { name, judged: trial.judged }];
            (Grade { results }, Vec::new(), Some(OwnRun { input, expected, output: trial.output }))
        }
    };
    let is_whole = job.selection == Selection::Everything;
    let score = Score::of(job.problem.subtasks(), &tests, &grade).filter(|_| is_whole);
    let lost = grade.first_lost(score.as_ref());
    let failed = lost.and_then(|lost| tests.iter().find(|test| test.name == lost.name)).cloned();
    let ran = Ran {
        limits: *contender.limits(),
        selected: tests.len(),
        has_only_samples: tests.iter().all(Test::is_sample),
        failed_input: failed.as_ref().and_then(short_input),
        grade,
        score,
        own,
        search: None,
        advice: Vec::new(),
    };
    Ok((ran, failed))
}

fn short_input(test: &Test) -> Option<String> {
    test.input.saved().metadata().ok().filter(|file| file.len() <= SHORT_INPUT_BYTES)?;
    Some(preview::printable(&test.input.read().ok()?))
}
