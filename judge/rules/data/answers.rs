//! Where the answers of tests come from.

use std::time::Duration;

use crate::error::{Error, Result};
use crate::problem::{MAX_TEST_BYTES, Problem};
use crate::rules::{Rules, reference};
use crate::sandbox::{Input, Launcher, Limits, MIB};
use crate::toolchain::{Program, Toolchain};

/// `verify` holds the reference to the real limits; here it only has to finish.
const TIME_FACTOR: f64 = 10.0;
const LEAST_MEMORY_MIB: u64 = 1024;

pub enum Answerer<'a> {
    Reference {
        program: Program,
        limits: Limits,
        name: String,
    },
    /// A dialogue has no answer. A duel's file lists the winning sides, if the rules know them.
    Sides(Option<&'a Rules<'a>>),
}

impl<'a> Answerer<'a> {
    pub fn new(
        problem: &Problem,
        rules: Option<&'a Rules<'a>>,
        toolchain: &Toolchain,
    ) -> Result<Self> {
        if problem.is_interactive() {
            return Ok(Self::Sides(rules));
        }
        let own = problem.limits();
        let cpu = Duration::from_secs_f64(own.seconds.max(1.0) * TIME_FACTOR);
        let limits = Limits::new(cpu, own.memory_mib.max(LEAST_MEMORY_MIB) * MIB);
        Ok(Self::Reference {
            program: reference(problem, toolchain)?,
            limits: Limits { output: MAX_TEST_BYTES.min(own.output_mib * MIB), ..limits },
            name: problem.relative(&problem.require_reference()?).display().to_string(),
        })
    }

    /// `test` is for messages.
    pub fn answer(&self, test: &str, input: &[u8], launcher: &mut Launcher) -> Result<Vec<u8>> {
        match self {
            Self::Sides(None) => Ok(Vec::new()),
            Self::Sides(Some(rules)) => {
                let invalid =
                    |why| Error::problem(format!("the input of {test} is invalid: {why}"));
                let sides = rules.inspect(input)?.map_err(invalid)?.theory.unwrap_or_default();
                Ok(sides.into_iter().flat_map(|side| (side + "\n").into_bytes()).collect())
            }
            Self::Reference { program, limits, name } => {
                let command = program.command(*limits);
                let outcome = launcher.run(command.run().stdin(Input::Bytes(input)))?;
                if outcome.succeeded() {
                    return Ok(outcome.stdout);
                }
                program.check()?;
                let ending = match outcome.limit {
                    Some(limit) => format!("passed the {limit} limit"),
                    None => format!("ended with {}", outcome.exit),
                };
                let said = program.message(&outcome.stderr);
                let message =
                    format!("the reference solution {name} {ending} on {test}\n{}", said.trim());
                Err(Error::problem(message.trim_end()))
            }
        }
    }
}
