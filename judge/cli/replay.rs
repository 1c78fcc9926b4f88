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
    let word = |path: &Path| {
        let text = path.to_string_lossy();
        if text.starts_with('-') { format!("./{text}") } else { text.into_owned() }
    };
    let words = [&[named.map_or_else(|| problem.id.clone(), word), word(file)], flags].concat();
    // A long command still works if the input cannot be saved.
    let saved = (!counterexample::fits_inline(found))
        .then(|| diagnosis::save_for_replay(problem, found).ok());
    counterexample::replay_command(&words, &found.input, saved.flatten().as_deref())
}
