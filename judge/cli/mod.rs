//! Arguments in, results out: one file per command.

mod accounts;
mod completions;
mod contest;
mod doctor;
mod explain;
mod export;
mod game;
mod generate;
mod history;
mod import;
mod list;
mod map;
mod new;
mod play;
mod replay;
mod serve;
mod session;
mod show;
mod start;
mod stress;
mod submit;
mod table;
mod tests;
mod usage;
mod values;
mod verify;
mod worker;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use session::Session;

use crate::error::{Error, Kind, Result};
use crate::files::Legacy;
use crate::lang::Lang;
use crate::parallel;
use crate::queue::secret_in;
use crate::render::output;
use crate::toolchain::Config;

/// The exit code after Ctrl-C or SIGTERM.
const INTERRUPTED: u8 = 130;

// The words of `--help` are in `render/catalogue/*/help.toml`. An `after_help` holds examples.
#[derive(Parser)]
#[command(name = "judge", version)]
struct Cli {
    #[arg(long, global = true, display_order = 900)]
    json: bool,
    #[arg(long, global = true, display_order = 899, value_parser = values::lang)]
    lang: Option<Lang>,
    #[arg(long, global = true, display_order = 901, value_name = "NAME", value_parser = values::encoding)]
    encoding: Option<Legacy>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    Submit(submit::Args),
    List(list::Args),
    Show(show::Args),
    Start(start::Args),
    History(history::Args),
    Explain(explain::Args),
    Map(map::Args),
    Play(play::Args),
    Table(table::Args),
    Stress(stress::Args),
    Tests(tests::Args),
    New(new::Args),
    Gen(generate::Args),
    Verify(verify::Args),
    Import(import::Args),
    Export(export::Args),
    Contest(contest::Args),
    Serve(serve::Args),
    Worker(worker::Args),
    Accounts(accounts::Args),
    Doctor(doctor::Args),
    Completions(completions::Args),
}

/// How a command that ran to its end turned out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Fine = 0,
    /// Not accepted, or a check found something.
    Rejected = 1,
    /// The problem or the judge is at fault, and the report has said so.
    Broken = 2,
}

pub fn run() -> ExitCode {
    let parsed = Cli::try_parse();
    let (json, asked) =
        parsed.as_ref().map_or_else(|_| usage::shared_flags(), |cli| (cli.json, cli.lang));
    let (configured, encoding) =
        (Config::lang(), parsed.as_ref().ok().and_then(|cli| cli.encoding));
    let session = Session::start(json, asked, configured.clone().unwrap_or_default(), encoding);
    let lang = session.lang;
    // The error tells of a panic, but only the hook can know where it was.
    std::panic::set_hook(Box::new(move |fault| {
        fault.location().into_iter().for_each(|place| output::note_bug(lang, place))
    }));
    let work = || match parsed {
        Ok(cli) => configured.and_then(|_| dispatch(cli.command, &session)),
        Err(refusal) => usage::answer(&refusal, &session),
    };
    match parallel::without_panics(work) {
        Ok(status) => ExitCode::from(status as u8),
        Err(error) => report(lang, session.cancel.check().err().unwrap_or(error), session.json),
    }
}

fn dispatch(command: Command, session: &Session) -> Result<Status> {
    match command {
        Command::Submit(args) => submit::run(args, session),
        Command::List(args) => list::run(args, session),
        Command::Show(args) => show::run(args, session),
        Command::Start(args) => start::run(args, session),
        Command::History(args) => history::run(args, session),
        Command::Explain(args) => explain::run(args, session),
        Command::Map(args) => map::run(args, session),
        Command::Play(args) => play::run(args, session),
        Command::Table(args) => table::run(args, session),
        Command::Stress(args) => stress::run(args, session),
        Command::Tests(args) => tests::run(args, session),
        Command::New(args) => new::run(args, session),
        Command::Gen(args) => generate::run(args, session),
        Command::Verify(args) => verify::run(args, session),
        Command::Import(args) => import::run(args, session),
        Command::Export(args) => export::run(args, session),
        Command::Contest(args) => contest::run(args, session),
        Command::Serve(args) => serve::run(args, session),
        Command::Worker(args) => worker::run(args, session),
        Command::Accounts(args) => accounts::run(args, session),
        Command::Doctor(args) => doctor::run(args, session),
        Command::Completions(args) => completions::run(args, session),
    }
}

fn report(lang: Lang, mut error: Error, json: bool) -> ExitCode {
    // An address in the wrong place is quoted as any other word would be.
    for word in std::env::args_os() {
        secret_in(&word.to_string_lossy()).inspect(|secret| error.message.replace(secret, "***@"));
    }
    output::error(lang, &error, json);
    ExitCode::from(if error.kind == Kind::Interrupted { INTERRUPTED } else { 2 })
}

/// Short enough to type again, and to survive as a JSON number.
fn random_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(()) % 1_000_000_000
}
