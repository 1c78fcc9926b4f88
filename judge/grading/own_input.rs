//! An input that the user wrote, made into a test by the reference solution.

use std::time::Duration;

use super::referee::build_helper;
use super::{Contender, preview};
use crate::error::{Error, Result};
use crate::problem::{Problem, Protocol};
use crate::rules::{self, Rules};
use crate::sandbox::{Exit, Input, Limits, MIB};
use crate::toolchain::Toolchain;

const VALIDATOR_TIME: Duration = Duration::from_secs(10);
const MESSAGE_BYTES: usize = 500;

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
        let input = validated(problem, toolchain, name, typed)?;
        let answer = if problem.is_interactive() {
            Vec::new()
        } else {
            answer(problem, toolchain, name, &input)?
        };
        Ok(Self { name: name.to_owned(), input, answer })
    }
}

/// Validators are strict about white space and people are not, so the input is tidied first.
fn validated(problem: &Problem, toolchain: &Toolchain, name: &str, typed: &str) -> Result<String> {
    let invalid =
        |why: &str| Error::usage(format!("{name} is not valid for {}: {why}", problem.id));
    let input = match Rules::open(problem, toolchain)? {
        Some(rules) => {
            let reminder = "An input starts with T, the number of games.";
            let split = rules
                .split(typed.as_bytes())?
                .map_err(|why| invalid(&format!("{why}\n{reminder}")))?;
            rules::input_file(&split.games.iter().map(|game| &game.text).collect::<Vec<_>>())
        }
        None => tidy(typed),
    };
    for validator in problem.validators()? {
        let program = build_helper("validator", &validator, problem, toolchain)?;
        let command = program.command(Limits::new(VALIDATOR_TIME, 2048 * MIB));
        let run = command.run().args(&validator.arguments).stdin(Input::Bytes(input.as_bytes()));
        let outcome = toolchain.launcher().run(run)?;
        if outcome.exit != Exit::Code(if validator.protocol == Protocol::Kattis { 42 } else { 0 }) {
            let said = [outcome.stderr, outcome.stdout].concat();
            let said = preview::head(said.trim_ascii(), MESSAGE_BYTES);
            return Err(invalid(if said.is_empty() {
                "its validator gives no reason"
            } else {
                &said
            }));
        }
    }
    Ok(input)
}

/// Without trailing white space, and with a line break at the end.
fn tidy(typed: &str) -> String {
    typed.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

fn answer(problem: &Problem, toolchain: &Toolchain, name: &str, input: &str) -> Result<Vec<u8>> {
    let program = rules::reference(problem, toolchain)?;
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
    let said = preview::head(outcome.stderr.trim_ascii(), MESSAGE_BYTES);
    let message = format!(
        "the reference solution {ending} on {name}; check that the input is as the statement says\n{said}"
    );
    Err(Error::usage(message.trim_end()))
}
