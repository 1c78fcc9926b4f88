//! Which tests each subtask holds.

use std::os::unix::fs::MetadataExt;
use std::path::Path;

use crate::cache::Key;
use crate::error::{Action, Error, IoContext, Result};
use crate::message::{Message, message};
use crate::order::Order;
use crate::problem::{Problem, Test};
use crate::rules::{Rules, Scope};
use crate::toolchain::Toolchain;

/// For each test and each subtask, the bound that the test breaks, if any.
type Misfits = Vec<Vec<Option<Message>>>;

/// Fills in the tests' subtasks, and puts the first subtask's tests first, after the samples.
pub fn assign(problem: &Problem, tests: &mut [Test], toolchain: &Toolchain) -> Result<()> {
    let subtasks = problem.subtasks();
    if subtasks.is_empty() || problem.manifest.samples_only == Some(true) {
        return Ok(());
    }
    let samples = tests.partition_point(Test::is_sample);
    let tests = &mut tests[samples..];
    let misfits = misfits(problem, tests, toolchain)?;
    let mut counts = vec![0; subtasks.len()];
    for (number, test) in tests.iter_mut().enumerate() {
        for (index, subtask) in subtasks.iter().enumerate() {
            let misfit = misfits.as_ref().map(|misfits| &misfits[number][index]);
            let meets = match misfit {
                Some(misfit) => subtask.bounds.is_some() && misfit.is_none(),
                None => subtask.bounds.is_some() && !subtask.has_bounds(),
            };
            if subtask.has_in_folder(&test.name)
                && let Some(Some(why)) = misfit
            {
                let fault = message!(subtask_test_outside, file = file(problem, test), why);
                return Err(problem.subtask_fault(index, "bounds", fault));
            }
            if meets || subtask.has_in_folder(&test.name) {
                test.subtasks.push(index);
                counts[index] += 1;
            }
        }
        if test.subtasks.is_empty() {
            let folders: Vec<String> =
                subtasks.iter().take(5).map(|it| format!("data/secret/{}/", it.name)).collect();
            let fault = message!(subtask_lacking, file = file(problem, test), folders);
            return Err(problem.subtask_fault(subtasks.len() - 1, "name", fault));
        }
    }
    if let Some(index) = counts.iter().position(|&count| count == 0) {
        let (name, id) = (&subtasks[index].name, &problem.id);
        return Err(problem.subtask_fault(
            index,
            "name",
            match misfits.is_some() && subtasks[index].has_bounds() {
                true => message!(subtask_unmet, name, id),
                false => message!(subtask_empty, name),
            },
        ));
    }
    for test in tests.iter_mut() {
        let (first, count) = (&subtasks[test.subtasks[0]], counts[test.subtasks[0]]);
        test.worth = Some(first.points.0 / if first.each { f64::from(count) } else { 1.0 });
    }
    tests.order_by_key(|test| test.subtasks[0]);
    Ok(())
}

/// A test that is made on first use has no file of the author's.
fn file(problem: &Problem, test: &Test) -> Message {
    let file = test.input.saved().strip_prefix(&problem.folder).unwrap_or(Path::new(&test.name));
    Message::verbatim(file.to_string_lossy())
}

/// `None` if there are no bounds, or no rules that could tell.
fn misfits(problem: &Problem, tests: &[Test], toolchain: &Toolchain) -> Result<Option<Misfits>> {
    let subtasks = problem.subtasks();
    if !problem.has_rules() || !subtasks.iter().any(|it| it.has_bounds()) {
        return Ok(None);
    }
    // Reading every test would cost each submission more than judging it does.
    let mut key =
        Key::new("misfits").with_all(subtasks.iter().map(|it| format!("{:?}", it.bounds)));
    key = key.with_all(&problem.manifest.input_format);
    for path in tests.iter().map(|test| test.input.saved()).chain(problem.rules().as_deref()) {
        let file = path.metadata().cannot(Action::Read, path)?;
        let identity = (file.dev(), file.ino(), file.len(), file.ctime(), file.ctime_nsec());
        key = key.with(format!("{path:?} {identity:?}"));
    }
    let json = toolchain.cache().bytes(&key, || {
        let rules = Rules::require(problem, toolchain)?;
        let info = rules.info()?;
        let scopes = (0..subtasks.len()).map(|index| Scope::of(problem, index, &info));
        let scopes = scopes.collect::<Result<Vec<_>>>()?;
        let misfits = toolchain.try_map(tests, |test, _| {
            let invalid = |why| Error::problem(message!(test_input_invalid, test = test.name, why));
            let found = rules.misfits(&test.input.read()?, scopes.iter().flatten())?;
            let mut found = found.map_err(invalid)?.into_iter();
            Ok(scopes.iter().map(|scope| scope.as_ref().and_then(|_| found.next()?)).collect())
        })?;
        serde_json::to_vec::<Misfits>(&misfits).map_err(Error::internal)
    })?;
    serde_json::from_slice(&json).map(Some).map_err(Error::internal)
}
