//! A problem's whole test set: the stored tests, and the large ones that are made on first use.

mod answers;
mod pool;
mod record;
mod subtasks;

use std::fs;
use std::path::Path;

pub use answers::Answerer;
pub use record::{Record, Written};

use super::{Generated, GeneratedInput, Rules, Scope};
use crate::cache::Key;
use crate::error::{Action, Error, IoContext, Result};
use crate::files::sha256_hex;
use crate::message::{Message, message};
use crate::order::Order;
use crate::problem::{DataFile, Problem, Test, catalogue, natural_order};
use crate::toolchain::Toolchain;

/// Every test in order, and at least one.
pub fn tests(problem: &Problem, toolchain: &Toolchain) -> Result<Vec<Test>> {
    tests_from(problem, toolchain, None)
}

/// As [`tests`], for a caller that may already have the inputs that the rules generate.
pub fn tests_from(
    problem: &Problem,
    toolchain: &Toolchain,
    generated: Option<&[GeneratedInput]>,
) -> Result<Vec<Test>> {
    Record::check_finished(problem)?;
    let mut tests = problem.stored_tests()?;
    let mut pinned = Record::read(problem)?.pinned();
    pinned.retain(|written| tests.iter().all(|test| test.name != written.name));
    if !pinned.is_empty() {
        // A folder with each of the files under its hash.
        let hashes =
            pinned.iter().flat_map(|written| written.input.iter().chain([&written.answer]));
        let entry = toolchain.cache().entry(&Key::new("tests").with_all(hashes), |folder| {
            // The copy in the binary needs no compiler, and nobody has edited its solution.
            let twin = built_in_twin(problem, &pinned);
            make(twin.as_ref().unwrap_or(problem), toolchain, &pinned, generated, folder)
        })?;
        let file = |hash| DataFile::trusted(entry.path().join(hash)).kept_by(Some(entry.clone()));
        tests.extend(pinned.iter().map(|written| {
            let input = file(written.input.as_deref().unwrap_or_default());
            Test::new(written.name.clone(), input, file(&written.answer))
        }));
        tests.order_by(|left, right| natural_order(&left.name, &right.name));
    }
    if tests.is_empty() {
        return Err(Error::problem(message!(tests_missing, folder = problem.data_folder())));
    }
    subtasks::assign(problem, &mut tests, toolchain)?;
    Ok(tests)
}

/// The inputs that the rules make for the whole problem, and then for each subtask with bounds.
pub fn generate(
    problem: &Problem,
    rules: &Rules,
    toolchain: &Toolchain,
) -> Result<[Vec<GeneratedInput>; 2]> {
    generate_beside(&[], problem, rules, toolchain)
}

/// See [`Rules::generate`] for `stored`.
fn generate_beside(
    stored: &[u64],
    problem: &Problem,
    rules: &Rules,
    toolchain: &Toolchain,
) -> Result<[Vec<GeneratedInput>; 2]> {
    let inputs = |rules: &Rules, seed: u64| match rules.generate(seed, stored)? {
        Generated::Files(inputs) => Ok(inputs),
        Generated::Pool(groups) => {
            let answerer = Answerer::new(problem, Some(rules), toolchain)?;
            pool::pick(&groups, seed, problem.manifest.checker.is_some(), &answerer, toolchain)
        }
    };
    let (whole, mut parts) = (inputs(rules, problem.seed())?, Vec::new());
    for (index, subtask) in problem.subtasks().iter().enumerate().filter(|it| it.1.has_bounds()) {
        let scope = Scope::of(problem, index, &rules.info()?)?;
        // By its name, so that other subtasks can come and go.
        let mix = |seed: u64, byte: u8| gamekit::Rng::new(seed ^ u64::from(byte)).next_u64();
        let seed = subtask.name.bytes().fold(problem.seed(), mix);
        for made in inputs(&rules.within(scope), seed)? {
            parts.push(GeneratedInput { name: format!("{}/{}", subtask.name, made.name), ..made });
        }
    }
    Ok([whole, parts])
}

fn built_in_twin(problem: &Problem, pinned: &[Written]) -> Option<Problem> {
    let twin = catalogue::entry(&problem.id).filter(|_| !problem.built_in)?.open().ok()?;
    (Record::read(&twin).ok()?.pinned() == pinned).then_some(twin)
}

/// How many games each holds, if all are stored and nobody can have edited them.
fn stored_small_files(problem: &Problem) -> Option<Vec<u64>> {
    let is_small = |written: &&Written| {
        let group = written.name.split_once('-').filter(|it| it.0.matches('/').count() == 1);
        group.is_some_and(|(_, group)| ["small", "alone"].contains(&group))
    };
    let games = |written: &Written| {
        let text = fs::read_to_string(problem.test_path(&written.name, "in")).ok()?;
        text.lines().next()?.parse().ok()
    };
    let record = Record::read(problem).ok().filter(|_| problem.built_in)?;
    record.tests.iter().filter(is_small).map(games).collect()
}

fn make(
    problem: &Problem,
    toolchain: &Toolchain,
    pinned: &[Written],
    generated: Option<&[GeneratedInput]>,
    folder: &Path,
) -> Result<()> {
    let rules = Rules::require(problem, toolchain)?;
    let fresh = if generated.is_none() {
        let stored = stored_small_files(problem).unwrap_or_default();
        generate_beside(&stored, problem, &rules, toolchain)?.into_iter().flatten().collect()
    } else {
        Vec::new()
    };
    let generated = generated.unwrap_or(&fresh);
    let answerer = Answerer::new(problem, Some(&rules), toolchain)?;
    let keep = |bytes: &[u8], hash: &str, changed: Message| {
        if sha256_hex(bytes) != hash {
            return Err(Error::problem(changed));
        }
        fs::write(folder.join(hash), bytes).cannot(Action::WriteIn, folder)
    };
    toolchain
        .try_map(pinned, |written, _| {
            let (id, test) = (&problem.id, &written.name);
            let made = generated.iter().find(|made| secret_name(&made.name) == *test);
            let input = made.map_or(&[][..], |made| made.input.as_bytes());
            keep(
                input,
                written.input.as_deref().unwrap_or_default(),
                message!(pinned_input_changed, id, test),
            )?;
            // Where every game was made to have its answer, that spares a run.
            let labels = made.iter().flat_map(|made| &made.labels).flatten();
            let labelled = String::from_iter(labels.flat_map(|label| [label, "\n"])).into_bytes();
            let is_right = sha256_hex(&labelled) == written.answer;
            let answer = if is_right { labelled } else { answerer.answer(test, input)? };
            keep(&answer, &written.answer, message!(pinned_answer_changed, id, test))
        })
        .map(drop)
}

/// The name of the test that a generated input becomes.
pub fn secret_name(name: &str) -> String {
    format!("secret/{name}")
}
