//! `judge stress`.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use serde_json::json;

use super::{Status, replay};
use crate::diagnosis::{self, Effort, Investigator, Subject};
use crate::error::{Error, Result};
use crate::files::text::visible;
use crate::grading::{Contender, Grader, Verdict};
use crate::problem;
use crate::render::output::{self, BAD, paint};
use crate::render::{counterexample, submit};
use crate::sandbox::{self, Confinement};
use crate::toolchain::{Compiled, Options, Source, Toolchain};

/// Search beyond the tests for a game that a solution gets wrong
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge stress nim nim.rs
  judge stress wythoff attempt.py --seconds 60 --save")]
pub struct Args {
    /// A problem's id or folder
    problem: PathBuf,
    /// The solution's source
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: PathBuf,
    /// How long to search
    #[arg(long, value_name = "N", default_value = "10", value_parser = seconds, allow_negative_numbers = true)]
    seconds: f64,
    /// Repeat an earlier search [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Keep the game as a secret test; for a built-in problem, in the current folder
    #[arg(long)]
    save: bool,
    /// The programming language [default: from the file's extension]
    #[arg(short, long)]
    language: Option<String>,
    /// Keep the limits, but do not confine the program
    #[arg(long)]
    no_sandbox: bool,
}

pub fn run(args: Args, json: bool) -> Result<Status> {
    let problem = problem::find(&args.problem)?;
    let toolchain = Toolchain::open(Confinement::unless(args.no_sandbox))?;
    if !args.no_sandbox {
        submit::missing_protections(&sandbox::protections())
            .inspect(|warning| output::note(warning));
    }
    let source = Source::read(&args.file, args.language.as_deref(), toolchain.languages())?;
    let investigator = Investigator::prepare(&problem, &toolchain)?.ok_or_else(|| {
        Error::usage(format!(
            "stress needs a rules.rs and a reference solution, and {} lacks one",
            problem.id
        ))
    })?;
    let seed = args.seed.unwrap_or_else(super::random_seed);
    let mut body = json!({ "problem": problem.id, "seed": seed, "games": 0, "counterexample": null, "saved": null });
    let finish = |mut body: serde_json::Value, verdict: Verdict, text: &str| {
        body["verdict"] = json!(verdict);
        if json {
            output::print_json(&body)
        } else {
            output::print(text)
        }
        Ok(if verdict == Verdict::Accepted && body["counterexample"].is_null() {
            Status::Fine
        } else {
            Status::Rejected
        })
    };
    let contender = match toolchain.compile(&source, &Options::default())? {
        Compiled::Built(program) => Contender::new(program, problem.limits()),
        Compiled::Failed(message) => {
            body["message"] = json!(message);
            let text = format!(
                "{}\n\n{}\n",
                visible(message.trim_end()),
                paint(BAD, Verdict::CompileError.name())
            );
            return finish(body, Verdict::CompileError, &text);
        }
    };

    let subject =
        Subject { grader: &Grader::prepare(&problem, &toolchain)?, contender: &contender };
    let effort = Effort { time: Duration::from_secs_f64(args.seconds), rounds: u64::MAX };
    let (started, bar) =
        (Instant::now(), output::progress_bar("Searching", args.seconds.ceil() as u64));
    let stress = investigator.stress(subject, seed, effort, &mut toolchain.launcher(), &|games| {
        bar.set_position(started.elapsed().as_secs());
        bar.set_message(format!("s, {games} games"));
    });
    bar.finish_and_clear();
    let stress = stress?;
    body["games"] = json!(stress.games);
    let Some(found) = stress.counterexample else {
        return finish(
            body,
            Verdict::Accepted,
            &counterexample::stress_passed(stress.games, started.elapsed().as_secs_f64(), seed),
        );
    };
    let flags: Vec<String> = args
        .language
        .iter()
        .flat_map(|language| ["--language".to_owned(), language.clone()])
        .collect();
    let replay = replay::command(&problem, Some(&args.problem), &args.file, &flags, &found);
    body["counterexample"] = counterexample::json(&found, &replay);
    let mut text =
        counterexample::stress_failed(&found, seed) + &counterexample::text(&found, &replay);
    match args.save.then(|| diagnosis::save_as_test(&problem, &found)) {
        Some(Ok(path)) => {
            body["saved"] = json!(path.to_string_lossy());
            text += &counterexample::saved(&path);
        }
        Some(Err(error)) => output::note(&submit::warning(&format!("not saved: {error}"))),
        None => {}
    }
    finish(body, found.judged.verdict(), &text)
}

fn seconds(typed: &str) -> Result<f64, &'static str> {
    typed
        .parse()
        .ok()
        .filter(|seconds| (0.1..=86_400.0).contains(seconds))
        .ok_or("give 0.1 to 86400 seconds")
}
