//! An input that the user wrote, made into a test by the reference solution.

use super::{Contender, preview};
use crate::error::{Error, Result};
use crate::problem::Problem;
use crate::sandbox::Input;
use crate::toolchain::{Compiled, Options, Toolchain};

pub struct OwnInput {
    pub name: String,
    /// Valid, and laid out as the tests are.
    pub input: String,
    /// Empty for an interactive problem.
    pub answer: Vec<u8>,
}

impl OwnInput {
    pub(super) fn prepare(
        problem: &Problem,
        toolchain: &Toolchain,
        name: &str,
        typed: &str,
    ) -> Result<Self> {
        let input = tidy(typed);
        let answer = if problem.is_interactive() {
            Vec::new()
        } else {
            answer(problem, toolchain, name, &input)?
        };
        Ok(Self { name: name.to_owned(), input, answer })
    }
}

/// Without trailing white space, and with a line break at the end.
fn tidy(typed: &str) -> String {
    typed.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

fn answer(problem: &Problem, toolchain: &Toolchain, name: &str, input: &str) -> Result<Vec<u8>> {
    let program =
        match toolchain.compile_path(&problem.require_reference()?, &Options::default())? {
            Compiled::Built(program) => program,
            Compiled::Failed(message) => return Err(Error::problem(message)),
        };
    let reference = Contender::new(program, problem.limits());
    let run = reference.lenient.run().stdin(Input::Bytes(input.as_bytes()));
    let outcome = toolchain.launcher().run(run)?;
    if outcome.succeeded() {
        return Ok(outcome.stdout);
    }
    let ending = match outcome.limit {
        Some(limit) => format!("passed the {limit} limit"),
        None => format!("ended with {}", outcome.exit),
    };
    let said = preview::head(outcome.stderr.trim_ascii(), 500);
    let message = format!(
        "the reference solution {ending} on {name}; check that the input is as the statement says\n{said}"
    );
    Err(Error::usage(message.trim_end()))
}
