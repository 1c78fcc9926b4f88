//! The rules program: a Kattis validator, checker or interactor, and a server of the judge's requests.

mod audit;
mod checker;
mod duel;
mod explain;
mod generate;
mod json;
mod picture;
mod play;
mod requests;
mod rules;
mod shrink;
mod tokens;

use std::io::{self, Read, Write};
use std::path::Path;
use std::{env, fs, process, thread};

use self::rules::Rules;
use crate::problem::{Problem, Task};
use crate::reader::Spacing;
use crate::solver::STACK_BYTES;

const ACCEPT: i32 = 42;
const REJECT: i32 = 43;
const BROKEN: i32 = 1;

/// Why a submission is not accepted. "The problem is broken" is never "the answer is wrong".
enum Failure {
    Wrong(String),
    Broken(String),
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Failure::Broken(message)
    }
}

/// The `main` of a rules program. It never returns.
///
/// | arguments | role |
/// |---|---|
/// | none | input validator: reads stdin, exits 42 or 43 |
/// | `INPUT ANSWER FEEDBACK_DIR` | checker or interactor, by [`Problem::TASK`]: exits 42 or 43 |
/// | `--request NAME ...` | answers the judge in JSON; private, and may change |
pub fn run<P: Problem>() {
    start(Rules::of::<P>)
}

fn start(rules: fn() -> Rules) {
    rules::report_panics();
    let serve = move || {
        let code = dispatch(&rules()).unwrap_or_else(|message| {
            eprintln!("{message}");
            BROKEN
        });
        process::exit(code)
    };
    // Search recurses as deep as a game is long.
    match thread::Builder::new().stack_size(STACK_BYTES).spawn(serve) {
        Ok(worker) => drop(worker.join()),
        Err(_) => serve(),
    }
    process::exit(BROKEN)
}

fn dispatch(rules: &Rules) -> Result<i32, String> {
    rules.format.check_names().map_err(|fault| format!("`format`: {fault}"))?;
    let arguments: Vec<String> =
        env::args_os().skip(1).map(|argument| argument.to_string_lossy().into_owned()).collect();
    match &arguments[..] {
        [flag, request @ ..] if flag == "--request" => {
            let reply = requests::answer(rules, request)?;
            write!(io::stdout(), "\n{}", reply.0).map_err(|error| error.to_string())?;
            io::stdout().flush().map_err(|error| error.to_string())?;
            Ok(0)
        }
        [input, answer, feedback, ..] if !input.starts_with("--") => {
            judge(rules, input, answer, feedback)
        }
        _ => match rules.read_file(&read_stdin()?, Spacing::Strict) {
            Ok(_) => Ok(ACCEPT),
            Err(fault) => {
                eprintln!("{fault}");
                Ok(REJECT)
            }
        },
    }
}

fn judge(rules: &Rules, input: &str, answer: &str, feedback: &str) -> Result<i32, String> {
    let read = |path: &str| fs::read(path).map_err(|error| format!("cannot read {path}: {error}"));
    let cases = rules
        .read_file(&read(input)?, Spacing::Free)
        .map_err(|fault| format!("invalid input, {fault}"))?;
    let result = match rules.task {
        Task::WinningMove => checker::check(rules, &cases, &read(answer)?, &mut io::stdin().lock()),
        Task::Duel => duel::play(rules, &cases, &mut io::stdin().lock(), &mut io::stdout().lock()),
        Task::Answer => {
            Err("these rules have no checker or interactor; set `const TASK`".to_owned().into())
        }
    };
    match result {
        Ok(()) => Ok(ACCEPT),
        Err(Failure::Broken(message)) => Err(message),
        Err(Failure::Wrong(message)) => {
            if fs::write(Path::new(feedback).join("judgemessage.txt"), format!("{message}\n"))
                .is_err()
            {
                eprintln!("{message}");
            }
            Ok(REJECT)
        }
    }
}

fn read_stdin() -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    io::stdin()
        .read_to_end(&mut bytes)
        .map_err(|error| format!("cannot read the input: {error}"))?;
    Ok(bytes)
}
