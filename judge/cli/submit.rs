//! `judge submit`.

mod submitter;
mod watch;

use std::io::{IsTerminal, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use super::{Session, Status};
use crate::error::{Action, Error, IoContext, Result};
use crate::files::text;
use crate::grading::Verdict;
use crate::judging::Selection;
use crate::message::message;
use crate::problem::{self, Limits, Problem};
use crate::render::{output, practice, words};
use crate::tutor::course::Course;
use submitter::Submitter;

const MAX_INPUT_BYTES: u64 = 64 << 20;

#[derive(clap::Args)]
#[command(override_usage = "judge submit [OPTIONS] [PROBLEM] <FILE>")]
#[command(after_help = "
  judge submit nim.cpp
  judge submit wythoff attempt.cpp --all
  judge submit nim.py --watch
  echo '1  3  1 2 4' | judge submit nim.cpp --input -")]
pub struct Args {
    #[arg(required = true, value_name = "FILE", value_hint = clap::ValueHint::AnyPath)]
    paths: Vec<PathBuf>,
    #[arg(long)]
    all: bool,
    #[arg(long, group = "selection")]
    samples: bool,
    #[arg(long, value_name = "NAME", group = "selection")]
    test: Option<String>,
    #[arg(long, value_name = "FILE", group = "selection")]
    input: Option<PathBuf>,
    #[arg(short, long)]
    watch: bool,
    #[arg(long)]
    debug: bool,
    #[arg(long)]
    no_counterexample: bool,
    #[arg(short, long)]
    language: Option<String>,
    #[arg(long, value_name = "SECONDS", value_parser = super::values::time_limit, allow_negative_numbers = true)]
    time_limit: Option<f64>,
    #[arg(long, value_name = "MIB", value_parser = super::values::memory_limit)]
    memory_limit: Option<u64>,
    #[arg(short, long, value_name = "N", value_parser = super::values::jobs)]
    jobs: Option<NonZeroUsize>,
    #[arg(long)]
    no_sandbox: bool,
}

pub fn run(args: Args, session: &Session) -> Result<Status> {
    let toolchain = session.learners_toolchain(args.no_sandbox)?.with_jobs(args.jobs);
    let warm_up = || {
        let file = args.paths.last().map_or(Path::new(""), PathBuf::as_path);
        toolchain.warm_up(&*toolchain.languages().choose(file, args.language.as_deref())?)
    };
    // Judging meets the same error, and says it in its turn.
    let (_, found) = crate::parallel::join(warm_up, || problem_and_file(&args.paths));
    let (problem, file) = found?;
    let named = args.paths.first().filter(|_| args.paths.len() > 1).map(PathBuf::as_path);
    let submitter = Submitter::new(&args, session, toolchain)?;
    if args.watch {
        return watch::run(submitter, problem, named, file).map(|()| Status::Fine);
    }
    let handed = submitter.submit(&problem, named, file)?;
    let shows_next = handed.solved && problem.built_in && !session.json;
    if shows_next
        && std::io::stdout().is_terminal()
        && let Ok(course) = Course::load(session.reading)
    {
        let outlook = practice::outlook(session.lang, &course, course.next_after(&problem.id));
        output::print(&format!("\n{outlook}"))?;
    }
    Ok(match handed.outcome.verdict() {
        Verdict::Accepted => Status::Fine,
        Verdict::JudgeError => Status::Broken,
        _ => Status::Rejected,
    })
}

fn problem_and_file(paths: &[PathBuf]) -> Result<(Problem, &Path)> {
    let is_problem = |path: &Path| !path.is_file() && problem::find(path).is_ok();
    match paths {
        [only] if is_problem(only) => {
            Err(Error::usage(message!(submit_lacks_file, problem = only)))
        }
        [file] => {
            if !file.is_file() {
                // Reading says what is wrong with it.
                text::read_bytes(file, 0)?;
            }
            Ok((problem::find_for_source(file)?, file))
        }
        [file, problem] if file.is_file() && is_problem(problem) => {
            Err(Error::usage(message!(submit_order_wrong, problem, file)))
        }
        [problem, file] => Ok((problem::find(problem)?, file)),
        _ => Err(Error::usage(message!(submit_one_file))),
    }
}

impl Args {
    fn limits(&self, problem: &Problem) -> Limits {
        let own = if self.debug { problem.limits().for_debugging() } else { problem.limits() };
        Limits {
            seconds: self.time_limit.unwrap_or(own.seconds),
            memory_mib: self.memory_limit.unwrap_or(own.memory_mib),
            ..own
        }
    }

    /// The flags that can change a verdict.
    fn replay_flags(&self) -> Vec<String> {
        let flags = [
            self.time_limit.map(|time| ["--time-limit".to_owned(), time.to_string()]),
            self.memory_limit.map(|size| ["--memory-limit".to_owned(), size.to_string()]),
        ];
        flags
            .into_iter()
            .flatten()
            .flatten()
            .chain(self.debug.then(|| "--debug".to_owned()))
            .collect()
    }

    fn selection(&self, session: &Session) -> Result<Selection> {
        Ok(match (&self.input, &self.test) {
            (Some(path), _) => {
                let (name, text) = own_input(path, session)?;
                Selection::Own { name, text, wants_answer: true }
            }
            (_, Some(name)) => Selection::Named(name.clone()),
            _ if self.samples => Selection::Samples,
            _ => Selection::Everything,
        })
    }
}

/// Its name and its text. Not only regular files, so that `--input <(generator)` works.
pub(super) fn own_input(path: &Path, session: &Session) -> Result<(String, String)> {
    let lang = session.lang;
    let (name, reader): (_, Box<dyn Read>) = if path == "-" {
        if std::io::stdin().is_terminal() {
            output::note(&words!(lang, type_the_input));
        }
        (words!(lang, your_input), Box::new(std::io::stdin()))
    } else {
        (
            path.display().to_string(),
            Box::new(std::fs::File::open(path).cannot(Action::Read, path)?),
        )
    };
    let mut bytes = Vec::new();
    reader.take(MAX_INPUT_BYTES + 1).read_to_end(&mut bytes).cannot(Action::Read, path)?;
    if bytes.len() as u64 > MAX_INPUT_BYTES {
        return Err(Error::usage(message!(input_too_large, name, mib = MAX_INPUT_BYTES >> 20)));
    }
    let decoded = text::decode(Path::new(&name), &bytes, session.legacy())?;
    if let Some(encoding) = decoded.legacy {
        session.warn(message!(read_in_encoding, file = name, encoding));
    }
    Ok((name, decoded.text))
}
