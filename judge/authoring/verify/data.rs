//! The test files are the generated ones, cleanly saved and strictly valid.

use std::collections::HashSet;

use super::{Check, Report, Subject};
use crate::authoring::validation::Validators;
use crate::error::{Error, Result};
use crate::files::sha256_hex;
use crate::parallel;
use crate::problem::{Problem, Test};
use crate::rules::data::{Record, secret_name};
use crate::rules::{GeneratedInput, Inspection};
use crate::sandbox::Launcher;

/// Of one kind, since one cause often spoils every file.
const MOST_FINDINGS: usize = 10;

/// Fails if the tests are out of date and cannot all be had.
pub fn check_record(problem: &Problem, made: &[GeneratedInput], report: &mut Report) -> Result<()> {
    let mut recorded = Record::read(problem)?.tests;
    recorded.retain(|written| written.input.is_some());
    let is_current = recorded.len() == made.len()
        && recorded.iter().zip(made).all(|(written, made)| {
            written.name == secret_name(&made.name)
                && written.input == Some(sha256_hex(made.input.as_bytes()))
        });
    if !is_current {
        let fault = if recorded.is_empty() {
            "the tests have not been generated; run `judge gen`"
        } else {
            "the tests are not those that are generated now; run `judge gen`. If this comes back, \
             a generator depends on more than its seed, such as the clock or a hash map's order"
        };
        if recorded.iter().any(|written| !written.stored) {
            return Err(Error::problem(fault));
        }
        report.find(Check::Tests, fault);
    }
    for written in recorded.iter().filter(|written| written.stored) {
        let path = problem.test_path(&written.name, "in");
        let bytes = crate::problem::DataFile::new(&path).read();
        if bytes.ok().map(|bytes| sha256_hex(&bytes)) != written.input {
            let file = problem.relative(&path).display();
            let fault = if path.exists() {
                format!("{file} was changed after `judge gen` wrote it; give the test another name")
            } else {
                format!("{file} is missing; run `judge gen`")
            };
            report.find(Check::Tests, fault);
        }
    }
    Ok(())
}

/// Returns what the rules see in each test, if there are rules and it is valid.
pub fn check_inputs(
    subject: &Subject,
    tests: &[Test],
    validators: &Validators,
    launchers: &mut [Launcher],
    report: &mut Report,
) -> Result<Vec<Option<Inspection>>> {
    let problem = subject.problem;
    let mut odd = Vec::new();
    for file in tests.iter().flat_map(|test| [&test.input, &test.answer]) {
        if let Some(oddity) = file.oddity()? {
            let file = problem.relative(file.saved()).display();
            odd.push(format!(
                "{file} is saved with {oddity}; save it as plain UTF-8 with LF line ends"
            ));
        }
    }
    find_some(odd, report);
    if !tests.iter().any(Test::is_sample) {
        report.note("there is no sample in data/sample");
    }
    if validators.are_none() {
        report.note(
            "nothing validates the inputs; list a program under `validators` in problem.toml",
        );
        return Ok(Vec::new());
    }

    let results = parallel::try_map(tests, launchers, |test, launcher| {
        validators.inspect(&test.input.read()?, launcher)
    })?;
    let invalid = tests.iter().zip(&results).filter_map(|(test, result)| {
        Some(format!("the input of {} is invalid: {}", test.name, result.as_ref().err()?))
    });
    find_some(invalid.collect(), report);
    let inspections: Vec<_> = results.into_iter().map(|result| result.ok().flatten()).collect();
    if let Some((_, info)) = subject.game {
        let reached: HashSet<_> =
            inspections.iter().flatten().flat_map(|seen| &seen.reached).collect();
        let unreached = info.limits.iter().filter(|limit| !reached.contains(limit));
        let unreached: Vec<&str> = unreached.map(String::as_str).collect();
        if !unreached.is_empty() {
            report.note(format!("no test reaches {}", unreached.join(", ")));
        }
    }
    Ok(inspections)
}

fn find_some(mut faults: Vec<String>, report: &mut Report) {
    if faults.len() > MOST_FINDINGS {
        let last = format!(
            "{}\n... and {} more files",
            faults[MOST_FINDINGS - 1],
            faults.len() - MOST_FINDINGS
        );
        faults.splice(MOST_FINDINGS - 1.., [last]);
    }
    faults.into_iter().for_each(|fault| report.find(Check::Inputs, fault));
}
