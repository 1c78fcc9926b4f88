//! `judge completions`.

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, CommandFactory};
use clap_complete::Shell;

use super::{Cli, Session, Status};
use crate::error::Result;
use crate::lang::Lang;
use crate::problem::catalogue;
use crate::render::help;

#[derive(clap::Args)]
#[command(after_help = "
  judge completions bash > ~/.local/share/bash-completion/completions/judge
  judge completions fish > ~/.config/fish/completions/judge.fish
  judge completions zsh > ~/.zfunc/_judge")]
pub struct Args {
    shell: Shell,
}

pub fn run(args: Args, session: &Session) -> Result<Status> {
    let mut script = Vec::new();
    let mut cli = Cli::command();
    cli.build();
    let mut cli = help::described(session.lang, "judge", with_choices(cli));
    clap_complete::generate(args.shell, &mut cli, "judge", &mut script);
    let mut script = String::from_utf8_lossy(&script).into_owned();
    if args.shell == Shell::Fish {
        script += &problems_for_fish(&cli);
    }
    session.answer(|| serde_json::json!({ "script": script }), || script.clone())?;
    Ok(Status::Fine)
}

/// The generated script for fish completes no positional argument.
fn problems_for_fish(cli: &Command) -> String {
    let takes_problem = |command: &&Command| {
        command.get_positionals().any(|argument| argument.get_id().as_str().starts_with("problem"))
    };
    let commands: Vec<_> =
        cli.get_subcommands().filter(takes_problem).map(Command::get_name).collect();
    let ids: Vec<_> = catalogue::PROBLEMS.iter().map(|entry| entry.id).collect();
    let (commands, ids) = (commands.join(" "), ids.join(" "));
    format!("complete -c judge -n '__fish_seen_subcommand_from submit {commands}' -a '{ids}'\n")
}

/// The parser takes any problem or language, but a shell should offer the built-in ones.
fn with_choices(command: Command) -> Command {
    let is_show = command.get_name() == "show";
    let offer = |argument: Arg| match argument.get_id().as_str() {
        "problem" | "problems" | "from" => argument.value_parser(PossibleValuesParser::new(
            catalogue::PROBLEMS.iter().map(|entry| entry.id),
        )),
        "lang" => argument.value_parser(Lang::TAGS),
        "language" if is_show => argument.value_parser(["cpp", "python", "rust"]),
        "language" => {
            argument.value_parser(["rust", "c", "cpp", "python", "pypy", "java", "javascript"])
        }
        _ => argument,
    };
    command.mut_args(offer).mut_subcommands(with_choices)
}
