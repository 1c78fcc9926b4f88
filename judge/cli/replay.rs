//! The command line that shows a counterexample again.

use std::path::Path;

use crate::diagnosis::{self, Counterexample};
use crate::problem::Problem;
use crate::render::counterexample;

/// `named` is the problem as the user typed it, and `flags` are those that change a verdict.
pub fn command(
    problem: &Problem,
    named: Option<&Path>,
    file: &Path,
    flags: &[String],
    found: &Counterexample,
) -> String {
    let named = named.map_or_else(|| problem.id.clone(), |path| path.display().to_string());
    let words = [named, file.display().to_string()];
    // A long command still works if the input cannot be saved.
    let saved = (!counterexample::fits_inline(found))
        .then(|| diagnosis::save_for_replay(problem, found).ok());
    counterexample::replay_command(&words, flags, &found.input, saved.flatten().as_deref())
}
