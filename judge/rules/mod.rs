//! A problem's rules program, asked one question per confined run, and its reference solution.

mod built_in;
pub mod data;
pub mod generator;
pub mod given;
pub mod kit;
pub mod patterns;
mod replies;
mod scope;
pub mod translations;
mod undocumented;

use std::path::PathBuf;
use std::time::Duration;

pub use replies::*;
pub use scope::Scope;
use serde::de::DeserializeOwned;
pub use translations::Translations;

use crate::error::{Error, Result};
use crate::message::{Argument, Message, message};
use crate::problem::Problem;
use crate::sandbox::{Input, Limit, Limits, MIB, Outcome, Sandbox};
use crate::toolchain::{Options, Program, Toolchain};

const TIME_LIMIT: Duration = Duration::from_secs(60);
const MEMORY_LIMIT: u64 = 2048 * MIB;
/// For questions about one game, which a person is waiting for.
const PROMPT_TIME_LIMIT: Duration = Duration::from_secs(10);

/// Threads may share it. A method fails with `Kind::Problem` if the rules are at fault; where
/// the text that it was given may be invalid, the inner result says why, with line and bound.
#[derive(Clone)]
pub struct Rules {
    sandbox: Sandbox,
    program: Program,
    /// The file or the flag, as messages name it.
    origin: Message,
    /// Else they are only a format.
    has_moves: bool,
    translations: Translations,
    scope: Option<Scope>,
}

impl Rules {
    /// `None` if the problem has neither a `rules.rs` nor an `input_format`.
    pub fn open(problem: &Problem, toolchain: &Toolchain) -> Result<Option<Self>> {
        let path = match (problem.rules(), &problem.manifest.input_format) {
            (None, None) => return Ok(None),
            (None, Some(format)) => return Self::of_format(format, problem, toolchain).map(Some),
            (Some(path), None) => path,
            (Some(_), Some(_)) => {
                return Err(Error::problem(message!(rules_and_format, id = problem.id)));
            }
        };
        let source =
            toolchain.read_source(&path, Some("rust")).map_err(Error::blaming_the_problem)?;
        let program = match built_in::program(&source.text, toolchain.cache())? {
            Some(program) => program,
            None => {
                let options = Options { library: Some(kit::LIBRARY), ..Options::default() };
                toolchain.compile(&source, &options)?.required(&path)?
            }
        };
        let file: PathBuf =
            if problem.built_in { [&problem.id, "rules.rs"].iter().collect() } else { path };
        let translations = Translations::of(problem);
        Ok(Some(Self { translations, ..Self::new(program, file.to_message(), toolchain) }))
    }

    fn new(program: Program, origin: Message, toolchain: &Toolchain) -> Self {
        let (sandbox, translations) = (toolchain.sandbox().clone(), Translations::default());
        Self { sandbox, program, origin, has_moves: true, translations, scope: None }
    }

    fn of_format(format: &str, problem: &Problem, toolchain: &Toolchain) -> Result<Self> {
        let origin = match problem.is_makeshift {
            true => Message::verbatim("--format"),
            false => message!(
                in_file,
                file = problem.folder.join("problem.toml"),
                fault = "input_format"
            ),
        };
        let program = built_in::given("format", 0, format, toolchain.cache())?;
        Ok(Self { has_moves: false, ..Self::new(program, origin, toolchain) })
    }

    pub fn has_moves(&self) -> bool {
        self.has_moves
    }

    /// For a command that is nothing without rules.
    pub fn require(problem: &Problem, toolchain: &Toolchain) -> Result<Self> {
        let missing = || Error::usage(message!(rules_missing, id = problem.id));
        Self::open(problem, toolchain)?.ok_or_else(missing)
    }

    /// For a command that shows little but the rules' text, so that an author who tries a
    /// translation there learns why it is not used.
    pub fn to_show(problem: &Problem, toolchain: &Toolchain) -> Result<Self> {
        if !problem.built_in {
            Translations::check(problem)?;
        }
        let rules = Some(Self::require(problem, toolchain)?).filter(Self::has_moves);
        rules.ok_or_else(|| Error::usage(message!(rules_have_no_moves, id = problem.id)))
    }

    /// Rules whose games all meet a subtask's bounds.
    pub fn within(&self, scope: Option<Scope>) -> Self {
        Self { scope, ..self.clone() }
    }

    /// For each scope, the bound that an input file breaks, if any.
    pub fn misfits<'a>(
        &self,
        input: &[u8],
        scopes: impl Iterator<Item = &'a Scope>,
    ) -> Result<Result<Vec<Option<Message>>, Message>> {
        let words: Vec<&str> =
            ["misfits"].into_iter().chain(scopes.map(|scope| &*scope.0)).collect();
        self.request(&words, input, TIME_LIMIT)
    }

    /// A Kattis input validator, and the checker or interactor if the task needs one.
    pub fn program(&self) -> &Program {
        &self.program
    }

    pub fn info(&self) -> Result<Info> {
        self.ask(&["info"], b"")
    }

    /// Validates an input file strictly.
    pub fn inspect(&self, input: &[u8]) -> Result<Result<Inspection, Message>> {
        self.request(&["inspect"], input, TIME_LIMIT)
    }

    /// The games of an input file with any white space. [`input_file`] joins them again.
    pub fn split(&self, input: &[u8]) -> Result<Result<Games, Message>> {
        self.request(&["split"], input, TIME_LIMIT)
    }

    /// The same for a seed on every machine. If `stored` has how many games each file of small
    /// games holds, those files may be left out.
    pub fn generate(&self, seed: u64, stored: &[u64]) -> Result<Generated> {
        let numbers = Vec::from_iter([seed].iter().chain(stored).map(u64::to_string));
        let words = Vec::from_iter(["generate"].into_iter().chain(numbers.iter().map(|it| &**it)));
        self.ask(&words, b"")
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

    /// How large a valid game is.
    pub fn measure(&self, game: &str) -> Result<Vec<Measure>> {
        self.ask(&["measure"], game.as_bytes())
    }

    /// What a table's axes are. Each of the `settings` is `NAME=VALUES`, or `NAME=` for an axis.
    pub fn table_plan(&self, settings: &[String]) -> Result<Result<TablePlan, Message>> {
        self.request(&["table", "plan"], settings.join("\n").as_bytes(), PROMPT_TIME_LIMIT)
    }

    /// `spans` has the start and the length of each axis.
    pub fn table(
        &self,
        settings: &[String],
        show: &str,
        spans: &[i128],
        time: Duration,
    ) -> Result<Result<TableLines, Message>> {
        let numbers = Vec::from_iter(
            [&[time.as_millis() as i128], spans].concat().iter().map(i128::to_string),
        );
        let words: Vec<&str> =
            ["table", show].into_iter().chain(numbers.iter().map(|it| &**it)).collect();
        self.request(&words, settings.join("\n").as_bytes(), time + PROMPT_TIME_LIMIT)
    }

    /// `game` is one game's numbers, without `T`.
    pub fn explain(&self, game: &str, search: bool) -> Result<Result<Explanation, Message>> {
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
    /// `start` counts the game's starting positions from 1.
    pub fn turn(
        &self,
        game: &str,
        start: usize,
        moves: &[String],
    ) -> Result<Result<Turn, Message>> {
        let lines = std::iter::once(game).chain(moves.iter().map(String::as_str));
        let text: String = lines.map(|line| line.replace(['\r', '\n'], " ") + "\n").collect();
        let outcome =
            self.run(&["turn", &start.to_string()], text.as_bytes(), PROMPT_TIME_LIMIT)?;
        if is_exhausted(&outcome) {
            return Ok(Err(Message::entry("kit_too_large_to_play", &[])));
        }
        self.reply(&outcome)
    }

    fn ask<T: DeserializeOwned>(&self, words: &[&str], input: &[u8]) -> Result<T> {
        self.request(words, input, TIME_LIMIT)?.map_err(|why| self.fault(why))
    }

    fn request<T: DeserializeOwned>(
        &self,
        words: &[&str],
        input: &[u8],
        time: Duration,
    ) -> Result<Result<T, Message>> {
        self.reply(&self.run(words, input, time)?)
    }

    fn run(&self, words: &[&str], input: &[u8], time: Duration) -> Result<Outcome> {
        let command = self.program.command(Limits {
            output: 1024 * MIB,
            stack: 64 * MIB,
            ..Limits::new(time, MEMORY_LIMIT)
        });
        let scope = self.scope.iter().flat_map(|scope| ["within", &scope.0]);
        let run = command.run().with_huge_pages().args(["--request"]).args(scope).args(words);
        self.sandbox.run(run.stdin(Input::Bytes(input)))
    }

    fn reply<T: DeserializeOwned>(&self, outcome: &Outcome) -> Result<Result<T, Message>> {
        let line = reply_line(outcome);
        if outcome.succeeded() {
            let reply = self.translations.parse(line);
            return reply.map_err(|_| self.fault(message!(rules_gave_no_reply)));
        }
        self.program.check()?;
        let said = self.program.message(&outcome.stderr);
        let fault = match (outcome.limit, self.translations.parse(line)) {
            (Some(limit), _) => message!(rules_passed_limit, limit),
            (None, Ok(Failed::Broken(why))) => why.above(said.trim()),
            _ if said.trim().is_empty() => outcome.ending(),
            _ => Message::verbatim(said.trim()),
        };
        Err(Error::new(outcome.blame(), self.fault(fault).message))
    }

    fn fault(&self, fault: Message) -> Error {
        Error::problem(message!(in_file, file = self.origin, fault))
    }
}

/// The reply of rules that have found a fault in themselves.
#[derive(serde::Deserialize)]
enum Failed {
    Broken(Message),
}

/// The last line, after anything that the rules printed themselves.
fn reply_line(outcome: &Outcome) -> &[u8] {
    &outcome.stdout[memchr::memrchr(b'\n', &outcome.stdout).map_or(0, |end| end + 1)..]
}

fn is_exhausted(outcome: &Outcome) -> bool {
    let has = |said: &[u8], sign: &str| memchr::memmem::find(said, sign.as_bytes()).is_some();
    matches!(outcome.limit, Some(Limit::Cpu | Limit::Wall | Limit::Memory))
        || !outcome.succeeded()
            && (has(&outcome.stderr, "memory allocation of")
                || has(reply_line(outcome), "capacity overflow"))
}

/// The reference solution. An unchanged built-in one needs no compiler.
pub fn reference(problem: &Problem, toolchain: &Toolchain) -> Result<Program> {
    let path = problem.require_reference()?;
    if path.extension().is_some_and(|extension| extension == "rs") {
        let source = toolchain.read_source(&path, None).map_err(Error::blaming_the_problem)?;
        if let Some(program) = built_in::program(&source.text, toolchain.cache())? {
            return Ok(program);
        }
    }
    let compiled = toolchain.compile_path(&path, &Options::default());
    compiled.map_err(Error::blaming_the_problem)?.required(&path)
}
