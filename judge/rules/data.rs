//! A problem's whole test set.

use crate::error::{Error, Result};
use crate::problem::{Problem, Test};

/// Every test in order, never none.
pub fn tests(problem: &Problem) -> Result<Vec<Test>> {
    let tests = problem.stored_tests()?;
    if tests.is_empty() {
        return Err(Error::problem(format!(
            "{} has no tests; add NAME.in and NAME.ans under sample/ or secret/ there",
            problem.data_folder().display()
        )));
    }
    Ok(tests)
}
