//! One source file from compiler to verdict.

use std::thread;

use super::own_input::OwnInput;
use super::{Contender, Grade, Grader, Stop, TestResult, Verdict, hide_answers};
use crate::error::{Error, Result};
use crate::files::nearest;
use crate::files::text::visible;
use crate::problem::{Limits, Problem, Test};
use crate::sandbox::Launcher;
use crate::toolchain::{Compiled, Options, Source, Toolchain};

/// What to run a submission on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Selection {
    Everything,
    Samples,
    /// A test's whole name, or its last parts if they name only one test.
    Named(String),
    /// What the user typed or saved, and what to call it.
    Own {
        name: String,
        text: String,
    },
}

pub struct Submission<'a> {
    pub problem: &'a Problem,
    pub source: &'a Source,
    pub selection: &'a Selection,
    pub limits: Limits,
    pub stop: Stop,
    pub debug: bool,
}

#[derive(Clone, Copy)]
pub enum Step<'a> {
    Compiled { tests: usize },
    Tested(&'a Test),
}

pub enum Report {
    /// The compiler's message, printable.
    CompileError(String),
    Ran(Box<Ran>),
}

pub struct Ran {
    pub grade: Grade,
    /// All that were selected, also those that did not run. Empty for the user's own input.
    pub tests: Vec<Test>,
    /// The user's own input, and what the program printed for it.
    pub own: Option<(OwnInput, Vec<u8>)>,
    pub grader: Grader,
    pub contender: Contender,
}

impl Report {
    pub fn ran(&self) -> Option<&Ran> {
        match self {
            Self::CompileError(_) => None,
            Self::Ran(ran) => Some(ran),
        }
    }

    pub fn verdict(&self) -> Verdict {
        self.ran().map_or(Verdict::CompileError, |ran| ran.grade.verdict())
    }
}

impl Ran {
    /// The first test that failed.
    pub fn failed_test(&self) -> Option<&Test> {
        self.tests
            .get(self.grade.results.iter().position(|result| result.judged.failure.is_some())?)
    }
}

impl Submission<'_> {
    pub fn judge(
        &self,
        toolchain: &Toolchain,
        launchers: &mut [Launcher],
        progress: impl Fn(Step) + Sync,
    ) -> Result<Report> {
        // The compiler starts before the grader is ready.
        hide_answers(self.problem);
        let options = Options { debug: self.debug, ..Options::default() };
        let (compiled, prepared) = thread::scope(|scope| {
            let compiling = scope.spawn(|| toolchain.compile(self.source, &options));
            let prepared = self.prepare(toolchain);
            (compiling.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), prepared)
        });
        let (grader, tests, own) = prepared?;
        let contender = match compiled? {
            Compiled::Built(program) => Contender::new(program, self.limits),
            Compiled::Failed(message) => return Ok(Report::CompileError(visible(&message))),
        };
        progress(Step::Compiled { tests: tests.len().max(1) });
        let (grade, own) = match (own, launchers) {
            (Some(own), [launcher, ..]) => {
                let trial =
                    grader.trial(&contender, own.input.as_bytes(), &own.answer, launcher)?;
                let result = TestResult { name: own.name.clone(), judged: trial.judged };
                (Grade { results: vec![result] }, Some((own, trial.output)))
            }
            (_, launchers) => {
                let done = |test: &Test| progress(Step::Tested(test));
                (grader.grade(&contender, &tests, self.stop, launchers, done)?, None)
            }
        };
        Ok(Report::Ran(Box::new(Ran { grade, tests, own, grader, contender })))
    }

    fn prepare(&self, toolchain: &Toolchain) -> Result<(Grader, Vec<Test>, Option<OwnInput>)> {
        let problem = self.problem;
        let grader = Grader::prepare(problem, toolchain)?;
        let tests = match self.selection {
            Selection::Everything => crate::rules::data::tests(problem, toolchain)?,
            Selection::Samples => samples(problem)?,
            Selection::Named(name) => {
                vec![named(crate::rules::data::tests(problem, toolchain)?, name)?]
            }
            Selection::Own { name, text } => {
                let own = OwnInput::prepare(problem, toolchain, name, text)?;
                return Ok((grader, Vec::new(), Some(own)));
            }
        };
        Ok((grader, tests, None))
    }
}

fn samples(problem: &Problem) -> Result<Vec<Test>> {
    let samples = problem.samples()?;
    if samples.is_empty() {
        let folder = problem.data_folder().join("sample");
        return Err(Error::usage(format!(
            "{} has no tests; leave out --samples",
            folder.display()
        )));
    }
    Ok(samples)
}

fn named(mut tests: Vec<Test>, typed: &str) -> Result<Test> {
    let bare = typed.trim_start_matches("data/");
    for name in [typed, bare.strip_suffix(".in").unwrap_or(bare)] {
        if let Some(index) = tests.iter().position(|test| test.name == name) {
            return Ok(tests.swap_remove(index));
        }
        let ending = format!("/{name}");
        match tests.iter().filter(|test| test.name.ends_with(&ending)).collect::<Vec<_>>()[..] {
            [] => {}
            [test] => return Ok(test.clone()),
            [first, second, ..] => {
                let (first, second) = (&first.name, &second.name);
                return Err(Error::usage(format!(
                    "`{typed}` could be {first} or {second}; give the whole name"
                )));
            }
        }
    }
    let near = nearest(typed, tests.iter().map(|test| test.name.as_str()), 3).join(", ");
    Err(Error::usage(format!("there is no test `{typed}`; the nearest are {near}")))
}
