//! The rules program: a Kattis validator, checker or interactor, and a server of the judge's requests.

mod audit;
mod bare;
mod checker;
mod duel;
mod explain;
mod generate;
mod info;
mod json;
mod picture;
mod play;
mod pool;
mod requests;
mod rules;
mod shrink;
mod subtask;
mod table;
mod tokens;

use std::io::{self, Read, Write};
use std::path::Path;
use std::{env, fs, process, thread};

pub use self::bare::run_format;
use self::json::object;
use self::rules::Rules;
pub use self::table::points;
use crate::format::Spacing;
use crate::message::Message;
use crate::problem::{Problem, Task};
use crate::say;
use crate::solver::STACK_BYTES;

const ACCEPT: i32 = 42;
const REJECT: i32 = 43;
const BROKEN: i32 = 1;

/// Why a submission is not accepted. "The problem is broken" is never "the answer is wrong".
enum Failure {
    Wrong(Message),
    Broken(Message),
}

impl From<Message> for Failure {
    fn from(message: Message) -> Self {
        Failure::Broken(message)
    }
}

/// A failure comes with the game that it is in, counted from 1.
type Verdict = Result<(), (Option<u64>, Failure)>;

/// The `main` of a rules program. It never returns.
///
/// | arguments | role |
/// |---|---|
/// | none | input validator: reads stdin, exits 42 or 43 |
/// | `INPUT ANSWER FEEDBACK_DIR` | checker or interactor, by [`Problem::TASK`]: exits 42 or 43 |
/// | `--request NAME ...` | answers the judge in JSON; private, and may change |
///
/// A checker or interactor says why it rejects in `judgemessage.txt`, and again for the judge in
/// `fault.json`, which is private too.
pub fn run<P: Problem>() {
    start(Rules::of::<P>)
}

fn start(rules: fn() -> Rules) {
    rules::report_panics(|why| {
        if env::args_os().nth(1).is_some_and(|first| first == "--request") {
            let _ = send(Err(why));
        } else {
            eprintln!("{}", why.english());
        }
    });
    let serve = move || {
        let code = dispatch(&rules()).unwrap_or_else(|message| {
            eprintln!("{}", message.english());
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

fn dispatch(rules: &Rules) -> Result<i32, Message> {
    let arguments: Vec<String> =
        env::args_os().skip(1).map(|argument| argument.to_string_lossy().into_owned()).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let usable = rules.check_declarations();
    match arguments[..] {
        ["--request", ref words @ ..] => {
            let reply = usable.and_then(|()| requests::reply(rules, words));
            let code = if reply.is_ok() { 0 } else { BROKEN };
            send(reply).map(|()| code).map_err(|error| Message::Verbatim(error.to_string()))
        }
        [input, answer, feedback, ..] if !input.starts_with("--") => {
            usable?;
            match judge(rules, input, answer) {
                Ok(()) => Ok(ACCEPT),
                Err((game, failure)) => give_feedback(Path::new(feedback), game, failure),
            }
        }
        _ => {
            usable?;
            let Err(fault) = rules.read_file(&read_stdin()?, Spacing::Strict) else {
                return Ok(ACCEPT);
            };
            eprintln!("{}", fault.english());
            Ok(REJECT)
        }
    }
}

fn send(reply: requests::Reply) -> io::Result<()> {
    let mut stdout = io::stdout();
    writeln!(stdout)?;
    requests::encode(reply).pieces().try_for_each(|piece| stdout.write_all(piece.as_bytes()))?;
    stdout.flush()
}

fn judge(rules: &Rules, input: &str, answer: &str) -> Verdict {
    let broken = |why| (None, Failure::Broken(why));
    let read = |path: &str| fs::read(path).map_err(|error| broken(say::cannot_read(path, error)));
    let cases = rules.read_file(&read(input)?, Spacing::Free);
    let cases = cases.map_err(|fault| broken(say::invalid_input(fault)))?;
    match rules.task {
        Task::WinningMove => checker::check(rules, &cases, &read(answer)?, &mut io::stdin().lock()),
        Task::Duel => duel::play(rules, &cases, &mut io::stdin().lock(), &mut io::stdout().lock()),
        Task::Answer => Err(broken(say::no_referee())),
    }
}

/// The exit code alone carries the verdict, so a file that cannot be written does not change it.
fn give_feedback(folder: &Path, game: Option<u64>, failure: Failure) -> Result<i32, Message> {
    let save = |name: &str, text: &str| {
        let path = folder.join(name);
        fs::write(&path, format!("{text}\n")).map_err(|_| fs::remove_file(&path)).is_ok()
    };
    let (message, is_wrong) = match (failure, game) {
        (Failure::Wrong(why), Some(game)) => (say::in_game(game, why), true),
        (Failure::Wrong(why), None) => (why, true),
        (Failure::Broken(why), _) => (why, false),
    };
    let fault = object([("game", game.into()), ("message", (&message).into())]);
    save("fault.json", &fault.pieces().collect::<String>());
    if !is_wrong {
        return Err(message);
    }
    if !save("judgemessage.txt", message.english()) {
        eprintln!("{}", message.english());
    }
    Ok(REJECT)
}

fn read_stdin() -> Result<Vec<u8>, Message> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes).map_err(say::cannot_read_input)?;
    Ok(bytes)
}
