//! What a source is run on.

use serde::{Deserialize, Serialize};

use super::own_input;
use crate::error::{Error, Result};
use crate::files::nearest;
use crate::message::message;
use crate::problem::{Problem, Test};
use crate::rules::data;
use crate::toolchain::Toolchain;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Selection {
    Everything,
    /// Everything, in the order that finds a failure soonest.
    SmallestFirst,
    Samples,
    /// A test's whole name, or its last parts if they name only one test.
    Named(String),
    /// What the user typed or saved, and what to call it.
    Own {
        name: String,
        text: String,
        /// If not, the output is held against an empty one.
        wants_answer: bool,
    },
    /// For a job that only searches.
    Nothing,
}

pub(super) enum Selected {
    Tests(Vec<Test>),
    Own { name: String, input: String, expected: Vec<u8> },
}

impl Selection {
    pub(super) fn select(&self, problem: &Problem, toolchain: &Toolchain) -> Result<Selected> {
        Ok(Selected::Tests(match self {
            Self::Everything => data::tests(problem, toolchain)?,
            Self::SmallestFirst => {
                let mut tests = data::tests(problem, toolchain)?;
                tests.sort_by_cached_key(|test| {
                    test.input.saved().metadata().map_or(0, |file| file.len())
                });
                tests
            }
            Self::Samples => samples(problem)?,
            Self::Named(name) => vec![named(data::tests(problem, toolchain)?, name)?],
            Self::Own { name, text, wants_answer } => {
                let input = own_input::validated(problem, toolchain, name, text)?;
                let answer =
                    wants_answer.then(|| own_input::answer(problem, toolchain, name, &input));
                let expected = answer.transpose()?.unwrap_or_default();
                return Ok(Selected::Own { name: name.clone(), input, expected });
            }
            Self::Nothing => Vec::new(),
        }))
    }
}

fn samples(problem: &Problem) -> Result<Vec<Test>> {
    let samples = problem.samples()?;
    if samples.is_empty() {
        let folder = problem.data_folder().join("sample");
        return Err(Error::usage(message!(samples_missing, folder)));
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
                return Err(Error::usage(message!(test_name_ambiguous, typed, first, second)));
            }
        }
    }
    let near = nearest(typed, tests.iter().map(|test| test.name.as_str()), 3);
    Err(Error::usage(message!(test_name_unknown, typed, near)))
}
