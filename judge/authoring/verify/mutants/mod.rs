//! Small slips in the reference solution, which the tests must reject if they make it wrong.

mod changes;
mod screen;

use std::slice;
use std::time::Duration;

use changes::Change;

use super::report::quote;
use super::{Check, Mutants, Report, Subject};
use crate::diagnosis::{self, Counterexample, Effort, Investigator};
use crate::error::Result;
use crate::grading::{Contender, Stop, Verdict};
use crate::parallel;
use crate::problem::Test;
use crate::sandbox::Launcher;
use crate::toolchain::{Compiled, Options, Source};

/// The rounds end the search, so that its result is the same on a busy machine.
const EFFORT: Effort = Effort { time: Duration::from_secs(60), rounds: 2 };
/// Its games must not be those of the tests.
const STRESS_SEED: u64 = 0x5eed;

enum Fate {
    DoesNotCompile,
    Rejected,
    /// The tests accept it, and no game is known that it gets wrong.
    Survives,
    Escapes(Box<Counterexample>),
}

pub fn check(
    subject: &Subject,
    tests: &[Test],
    launchers: &mut [Launcher],
    report: &mut Report,
) -> Result<()> {
    let Subject { problem, toolchain, .. } = *subject;
    let path = problem.require_reference()?;
    let original = Source::read(&path, None, toolchain.languages())?;
    let changes = changes::all(&original.text, original.language.extension());
    let investigator = Investigator::prepare(problem, toolchain)?;

    let mut tests = tests.to_vec();
    tests.sort_by_cached_key(input_bytes);
    let screened = screen::screen(subject, &original, &changes, &tests, launchers)?;
    let mutants: Vec<_> = changes.iter().zip(screened).collect();
    let fates = parallel::try_map(&mutants, launchers, |(change, screened), launcher| {
        if screened.is_some() {
            return Ok(None);
        }
        let mut source = original.clone();
        source.text = change.apply(&original.text);
        fate(subject, &source, &tests, investigator.as_ref(), launcher).map(Some)
    })?;

    let file = path.file_name().unwrap_or_default().to_string_lossy();
    let mut tally = Mutants::default();
    for ((change, screened), fate) in mutants.into_iter().zip(fates) {
        let name = || describe(change, &file, &original.text);
        match screened.or(fate) {
            None | Some(Fate::DoesNotCompile) => {}
            Some(Fate::Rejected) => tally.rejected += 1,
            Some(Fate::Survives) => {
                tally.survived += 1;
                if investigator.is_none() {
                    report.note(format!("the tests accept {}, which may be harmless", name()));
                }
            }
            Some(Fate::Escapes(found)) => {
                tally.escaped += 1;
                let (verdict, input) = (found.judged.verdict().code(), quote(&found.input));
                let fault = format!(
                    "the tests accept {}, which gets {verdict} on the input {input}",
                    name()
                );
                report.find(Check::Mutants, fault);
            }
        }
    }
    if tally.rejected + tally.survived + tally.escaped == 0 {
        report.note(format!("no mutant of {file} compiles by itself, so none was tried"));
    }
    report.mutants = Some(tally);
    Ok(())
}

fn input_bytes(test: &Test) -> u64 {
    test.input.saved().metadata().map_or(0, |file| file.len())
}

/// Judges one mutant as a submission is judged.
fn fate(
    subject: &Subject,
    source: &Source,
    tests: &[Test],
    investigator: Option<&Investigator>,
    launcher: &mut Launcher,
) -> Result<Fate> {
    let Compiled::Built(program) = subject.toolchain.compile(source, &Options::default())? else {
        return Ok(Fate::DoesNotCompile);
    };
    let contender = Contender::new(program, subject.problem.limits());
    if !is_accepted(subject, &contender, tests, launcher)? {
        return Ok(Fate::Rejected);
    }
    let Some(investigator) = investigator else { return Ok(Fate::Survives) };
    let suspect = diagnosis::Subject { grader: &subject.grader, contender: &contender };
    let seed = subject.problem.seed() ^ STRESS_SEED;
    let found = investigator.stress(suspect, seed, EFFORT, launcher, &|_| {})?.counterexample;
    Ok(found.map_or(Fate::Survives, |found| Fate::Escapes(Box::new(found))))
}

fn is_accepted(
    subject: &Subject,
    contender: &Contender,
    tests: &[Test],
    launcher: &mut Launcher,
) -> Result<bool> {
    let launchers = slice::from_mut(launcher);
    let grade = subject.grader.grade(contender, tests, Stop::AtFirstFailure, launchers, |_| {})?;
    Ok(grade.verdict() == Verdict::Accepted)
}

fn describe(change: &Change, file: &str, source: &str) -> String {
    let Change { from, to, .. } = change;
    match change.place(source) {
        Some((line, column)) => format!("{file}:{line}:{column} with `{to}` for `{from}`"),
        None => format!("{file} with `{to}` for every `{from}`"),
    }
}
