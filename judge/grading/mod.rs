//! From a built program and tests to verdicts.

mod attempt;
mod compare;
mod contender;
mod data;
mod own_input;
pub mod preview;
mod printed;
mod referee;
mod schedule;
mod submission;
mod verdict;

use std::num::NonZeroUsize;
use std::sync::{PoisonError, RwLock};

use attempt::Attempt;
pub use compare::{DiffLine, DiffSide, Difference, Mismatch};
pub use contender::Contender;
use data::Data;
use referee::Referee;
pub use submission::{Ran, Report, Selection, Step, Submission};
pub use verdict::{Failure, Grade, Judged, TestResult, Transcript, Verdict};

use crate::error::{Error, Result};
use crate::problem::{Comparison, Judging, Problem, Test};
use crate::sandbox::{self, Cancel, Confinement, Launcher};
use crate::toolchain::Toolchain;

const MAX_DEFAULT_JOBS: usize = 16;
const MAX_KEPT_OUTPUT: usize = 4 << 20;

/// Every run of this process holds it for reading, and a run that must be alone for writing.
static MACHINE: RwLock<()> = RwLock::new(());

/// One launcher for each job; by default a job for each processor. They start on first use.
pub fn launchers(confinement: Confinement, jobs: Option<NonZeroUsize>) -> Vec<Launcher> {
    let processors = || std::thread::available_parallelism().map_or(1, usize::from);
    let jobs = jobs.map_or_else(|| processors().min(MAX_DEFAULT_JOBS), usize::from);
    (0..jobs).map(|_| Launcher::new(confinement)).collect()
}

/// Keeps a problem unreadable even if it lies inside a toolchain's folder. The cache always is.
fn hide_answers(problem: &Problem) {
    if !problem.built_in {
        sandbox::hide(&problem.folder);
        problem.reference().inspect(|solution| sandbox::hide(solution));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The first in test order, whichever run ends first.
    AtFirstFailure,
    AfterAll,
}

enum Method {
    Compare(Comparison),
    Check(Referee),
    Interact(Referee),
}

/// A problem that is ready to judge with. Threads may share it.
pub struct Grader {
    method: Method,
}

/// A run on an input that is not one of the tests.
#[derive(Clone, Debug)]
pub struct Trial {
    pub judged: Judged,
    /// The first 4 MiB that the program printed.
    pub output: Vec<u8>,
}

impl Grader {
    /// Builds the checker or the interactor, if there is one.
    pub fn prepare(problem: &Problem, toolchain: &Toolchain) -> Result<Self> {
        hide_answers(problem);
        let referee = |role, helper| Referee::build(role, helper, problem, toolchain);
        let method = match problem.judging()? {
            Judging::Compare(comparison) => Method::Compare(comparison),
            Judging::Checker(helper) => Method::Check(referee("checker", helper)?),
            Judging::Interactor(helper) => Method::Interact(referee("interactor", helper)?),
        };
        Ok(Self { method })
    }

    /// Runs as many tests at once as there are launchers, and calls `done` after each.
    pub fn grade(
        &self,
        contender: &Contender,
        tests: &[Test],
        stop: Stop,
        launchers: &mut [Launcher],
        done: impl Fn(&Test) + Sync,
    ) -> Result<Grade> {
        if tests.is_empty() || launchers.is_empty() {
            return Err(Error::problem("there are no tests to run"));
        }
        let judged =
            schedule::in_order(tests.len(), stop, launchers, |index, launcher, cancel| {
                let judged = self.judge_test(contender, &tests[index], launcher, cancel);
                done(&tests[index]);
                judged
            })?;
        let result = |(test, judged): (&Test, _)| TestResult { name: test.name.clone(), judged };
        Ok(Grade { results: tests.iter().zip(judged).map(result).collect() })
    }

    /// Judges one run on `input`, and keeps its output. A slow run is not tried again.
    pub fn trial(
        &self,
        contender: &Contender,
        input: &[u8],
        answer: &[u8],
        launcher: &mut Launcher,
    ) -> Result<Trial> {
        let (input, answer, cancel) = (Data::Bytes(input), Data::Bytes(answer), &Cancel::default());
        let attempt = Attempt { contender, command: &contender.strict, input, answer, cancel };
        let mut output = Vec::new();
        let _shared = MACHINE.read().unwrap_or_else(PoisonError::into_inner);
        let judged = attempt.judge(&self.method, launcher, &mut |chunk| {
            output.extend_from_slice(&chunk[..chunk.len().min(MAX_KEPT_OUTPUT - output.len())]);
        })?;
        Ok(Trial { judged, output })
    }

    fn judge_test(
        &self,
        contender: &Contender,
        test: &Test,
        launcher: &mut Launcher,
        cancel: &Cancel,
    ) -> Result<Judged> {
        let (input, answer) = (test.input.clean()?, test.answer.clean()?);
        let (input, answer) = (Data::File(&input), Data::File(&answer));
        let attempt = Attempt { contender, command: &contender.lenient, input, answer, cancel };
        let mut judged = {
            let _shared = MACHINE.read().unwrap_or_else(PoisonError::into_inner);
            attempt.judge(&self.method, launcher, &mut |_| {})?
        };
        if contender.nearly_made_it(&judged) && !cancel.is_cancelled() {
            let _alone = MACHINE.write().unwrap_or_else(PoisonError::into_inner);
            judged = attempt.judge(&self.method, launcher, &mut |_| {})?;
        }
        if judged.failure.is_none() {
            (judged.stderr, judged.transcript) = (String::new(), None);
        }
        Ok(judged)
    }
}
