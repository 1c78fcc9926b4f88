//! Whether an input is valid, by the rules and by the validators that `problem.toml` lists.

use std::path::Path;
use std::time::Duration;

use crate::error::{Error, Result};
use crate::grading::preview;
use crate::problem::{Helper, MAX_TEST_BYTES, Problem, Protocol};
use crate::rules::{Inspection, Rules};
use crate::sandbox::{Exit, Input, Launcher, Limits, MIB};
use crate::toolchain::{Compiled, Options, Program, Toolchain};

const MESSAGE_BYTES: usize = 1000;

pub struct Validators<'a> {
    rules: Option<&'a Rules<'a>>,
    listed: Vec<(String, Helper, Program)>,
}

/// For validators and generators, which are not timed.
pub fn helper_limits() -> Limits {
    Limits { output: MAX_TEST_BYTES, ..Limits::new(Duration::from_secs(60), 2048 * MIB) }
}

/// Builds a program that belongs to the problem, and so must compile.
pub fn build_helper(path: &Path, toolchain: &Toolchain) -> Result<Program> {
    match toolchain.compile_path(path, &Options::default())? {
        Compiled::Built(program) => Ok(program),
        Compiled::Failed(message) => {
            Err(Error::problem(format!("{} does not compile:\n{message}", path.display())))
        }
    }
}

impl<'a> Validators<'a> {
    pub fn build(
        problem: &Problem,
        rules: Option<&'a Rules<'a>>,
        toolchain: &Toolchain,
    ) -> Result<Self> {
        let mut listed = Vec::new();
        for helper in problem.validators()?.into_iter().filter(|helper| !helper.is_rules) {
            let program = build_helper(&helper.source, toolchain)?;
            listed.push((problem.relative(&helper.source).display().to_string(), helper, program));
        }
        Ok(Self { rules, listed })
    }

    pub fn are_none(&self) -> bool {
        self.rules.is_none() && self.listed.is_empty()
    }

    /// Why the input is invalid, or else what the rules see in it.
    pub fn inspect(
        &self,
        input: &[u8],
        launcher: &mut Launcher,
    ) -> Result<Result<Option<Inspection>, String>> {
        for (name, helper, program) in &self.listed {
            let command = program.command(helper_limits());
            let run = command.run().args(&helper.arguments).stdin(Input::Bytes(input));
            let outcome = launcher.run(run)?;
            let valid = if helper.protocol == Protocol::Kattis { 42 } else { 0 };
            let ending = match (outcome.limit, outcome.exit) {
                (None, Exit::Code(code)) if code == valid => continue,
                (None, Exit::Code(0)) => {
                    return Err(Error::problem(format!(
                        "the validator {name} ended with exit code 0, where 42 accepts an input; \
                         if 0 means valid, declare it with `protocol = \"testlib\"`"
                    )));
                }
                (Some(limit), _) => format!("passed its {limit} limit"),
                (None, exit) => format!("ended with {exit}"),
            };
            program.check()?;
            let said = program.message(&[outcome.stdout, outcome.stderr].concat());
            let said = preview::head(said.trim().as_bytes(), MESSAGE_BYTES);
            return Ok(Err(format!("{name} {ending}\n{said}").trim_end().to_owned()));
        }
        match self.rules {
            Some(rules) => Ok(rules.inspect(input)?.map(Some)),
            None => Ok(Ok(None)),
        }
    }
}
