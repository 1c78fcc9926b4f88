//! A problem's rules program, asked one question per confined run, and its reference solution.

mod built_in;
pub mod data;
pub mod kit;
mod replies;

use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

pub use replies::*;
use serde::de::DeserializeOwned;

use crate::error::{Error, Kind, Result};
use crate::problem::Problem;
use crate::sandbox::{Input, Launcher, Limit, Limits, MIB, Outcome};
use crate::toolchain::{Compiled, Options, Program, Source, Toolchain};

const TIME_LIMIT: Duration = Duration::from_secs(60);
const MEMORY_LIMIT: u64 = 2048 * MIB;
/// For questions about one game, which a person is waiting for.
const PROMPT_TIME_LIMIT: Duration = Duration::from_secs(10);

/// Threads may share it. A method fails with [`Kind::Problem`] if the rules are at fault; where
/// the text that it was given may be invalid, the inner result says why, with line and bound.
pub struct Rules<'a> {
    toolchain: &'a Toolchain,
    program: Program,
    /// The file, as messages name it.
    name: String,
    idle: Mutex<Vec<Launcher>>,
}

impl<'a> Rules<'a> {
    /// `None` if the problem has no `rules.rs`.
    pub fn open(problem: &Problem, toolchain: &'a Toolchain) -> Result<Option<Self>> {
        let Some(path) = problem.rules() else { return Ok(None) };
        let name = if problem.built_in {
            format!("{}/rules.rs", problem.id)
        } else {
            path.display().to_string()
        };
        let source =
            Source::read(&path, Some("rust"), toolchain.languages()).map_err(blame_problem)?;
        let program = match built_in::program(&source.text, toolchain.cache())? {
            Some(program) => program,
            None => {
                let options = Options { library: Some(kit::LIBRARY), ..Options::default() };
                built(toolchain.compile(&source, &options)?, &path)?
            }
        };
        Ok(Some(Self { toolchain, program, name, idle: Mutex::default() }))
    }

    /// For a command that is nothing without rules.
    pub fn require(problem: &Problem, toolchain: &'a Toolchain) -> Result<Self> {
        Self::open(problem, toolchain)?.ok_or_else(|| {
            let id = &problem.id;
            Error::usage(format!("{id} has no rules.rs, so the judge does not know its game"))
        })
    }

    /// A Kattis input validator, and the checker or interactor if the task needs one.
    pub fn program(&self) -> &Program {
        &self.program
    }

    pub fn info(&self) -> Result<Info> {
        self.ask(&["info"], b"")
    }

    /// Validates an input file strictly.
    pub fn inspect(&self, input: &[u8]) -> Result<Result<Inspection, String>> {
        self.request(&["inspect"], input, TIME_LIMIT)
    }

    /// The games of an input file with any white space. [`input_file`] joins them again.
    pub fn split(&self, input: &[u8]) -> Result<Result<Games, String>> {
        self.request(&["split"], input, TIME_LIMIT)
    }

    /// The test inputs, in order; the same for a seed on every machine.
    pub fn generate(&self, seed: u64) -> Result<Vec<GeneratedInput>> {
        self.ask(&["generate", &seed.to_string()], b"")
    }

    /// Searches the whole small range, and checks the rest of the rules against that.
    pub fn search(&self) -> Result<Search> {
        self.ask(&["search"], b"")
    }

    /// A stretch of the small range, which is ordered by size.
    pub fn small(&self, skip: usize, take: usize) -> Result<Games> {
        self.ask(&["small", &skip.to_string(), &take.to_string()], b"")
    }

    /// Hard games at each magnitude up to `ceiling`, and the special ones, smallest first.
    pub fn hard(&self, seed: u64, ceiling: u64) -> Result<Games> {
        self.ask(&["hard", &seed.to_string(), &ceiling.to_string()], b"")
    }

    pub fn largest(&self, seed: u64) -> Result<Games> {
        self.ask(&["largest", &seed.to_string()], b"")
    }

    /// Valid games near `game` and smaller than it, smallest first.
    pub fn smaller(&self, game: &str) -> Result<Games> {
        self.ask(&["smaller"], game.as_bytes())
    }

    /// `game` is one game's numbers, without `T`.
    pub fn explain(&self, game: &str, search: bool) -> Result<Result<Explanation, String>> {
        if search {
            let outcome = self.run(&["explain", "search"], game.as_bytes(), PROMPT_TIME_LIMIT)?;
            // Rules that list all moves at once run out of room on a huge game.
            if !is_exhausted(&outcome) {
                return self.reply(&outcome);
            }
        }
        self.request(&["explain", "theory"], game.as_bytes(), PROMPT_TIME_LIMIT)
    }

    pub fn map(&self) -> Result<Picture> {
        self.ask(&["map"], b"")
    }

    /// A small game that is worth playing.
    pub fn opening(&self, seed: u64) -> Result<String> {
        self.ask(&["opening", &seed.to_string()], b"")
    }

    /// The state of `game` after `moves`, each as a player typed it, on one line.
    pub fn turn(&self, game: &str, moves: &[String]) -> Result<Result<Turn, String>> {
        let lines = std::iter::once(game).chain(moves.iter().map(String::as_str));
        let text: String = lines.map(|line| line.replace(['\r', '\n'], " ") + "\n").collect();
        let outcome = self.run(&["turn"], text.as_bytes(), PROMPT_TIME_LIMIT)?;
        if is_exhausted(&outcome) {
            return Ok(Err("the game is too large to search; try a smaller one".to_owned()));
        }
        self.reply(&outcome)
    }

    fn ask<T: DeserializeOwned>(&self, words: &[&str], input: &[u8]) -> Result<T> {
        self.request(words, input, TIME_LIMIT)?.map_err(|why| self.fault(&why))
    }

    fn request<T: DeserializeOwned>(
        &self,
        words: &[&str],
        input: &[u8],
        time: Duration,
    ) -> Result<Result<T, String>> {
        self.reply(&self.run(words, input, time)?)
    }

    fn run(&self, words: &[&str], input: &[u8], time: Duration) -> Result<Outcome> {
        let command = self.program.command(Limits {
            output: 1024 * MIB,
            stack: 64 * MIB,
            ..Limits::new(time, MEMORY_LIMIT)
        });
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let mut launcher = idle().pop().unwrap_or_else(|| self.toolchain.launcher());
        let outcome =
            launcher.run(command.run().args(["--request"]).args(words).stdin(Input::Bytes(input)));
        idle().push(launcher);
        outcome
    }

    fn reply<T: DeserializeOwned>(&self, outcome: &Outcome) -> Result<Result<T, String>> {
        if outcome.succeeded() {
            // The reply is the last line, after anything that the rules printed themselves.
            let start =
                outcome.stdout.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
            return serde_json::from_slice(&outcome.stdout[start..]).map_err(|_| {
                self.fault("gave no reply; its `main` must be `run::<YourProblem>()`")
            });
        }
        self.program.check()?;
        let message = self.program.message(&outcome.stderr);
        Err(self.fault(&match outcome.limit {
            Some(limit) => format!("passed its {limit} limit; look for an endless loop or list, or a small range that is too large"),
            None if message.trim().is_empty() => format!("ended with {}", outcome.exit),
            None => message.trim().to_owned(),
        }))
    }

    fn fault(&self, why: &str) -> Error {
        Error::problem(format!("{}: {why}", self.name))
    }
}

fn is_exhausted(outcome: &Outcome) -> bool {
    let stderr = String::from_utf8_lossy(&outcome.stderr);
    matches!(outcome.limit, Some(Limit::Cpu | Limit::Wall | Limit::Memory))
        || (!outcome.succeeded()
            && ["memory allocation of", "capacity overflow"]
                .iter()
                .any(|sign| stderr.contains(sign)))
}

/// The reference solution. An unchanged built-in one needs no compiler.
pub fn reference(problem: &Problem, toolchain: &Toolchain) -> Result<Program> {
    let path = problem.require_reference()?;
    if path.extension().is_some_and(|extension| extension == "rs") {
        let source = Source::read(&path, None, toolchain.languages()).map_err(blame_problem)?;
        if let Some(program) = built_in::program(&source.text, toolchain.cache())? {
            return Ok(program);
        }
    }
    built(toolchain.compile_path(&path, &Options::default()).map_err(blame_problem)?, &path)
}

fn built(compiled: Compiled, path: &Path) -> Result<Program> {
    match compiled {
        Compiled::Built(program) => Ok(program),
        Compiled::Failed(message) => {
            Err(Error::problem(format!("{} does not compile:\n{message}", path.display())))
        }
    }
}

fn blame_problem(error: Error) -> Error {
    if error.kind == Kind::Usage { Error { kind: Kind::Problem, ..error } } else { error }
}
