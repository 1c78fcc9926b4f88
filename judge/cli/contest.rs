//! `judge contest`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use super::{Session, Status};
use crate::contest::build::{self, Build};
use crate::contest::grade::{self, Submissions};
use crate::contest::{Contest, create};
use crate::error::Result;
use crate::grading::Verdict;
use crate::render::contest::{self as render, booklet, json, terminal};
use crate::render::{authoring, output, words};
use crate::room::received;
use crate::toolchain::Toolchain;

#[derive(clap::Args)]
#[command(after_help = "
  judge contest new spring nim wythoff ./my-game
  judge contest build spring
  judge contest grade spring submissions.zip")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    #[command(after_help = "judge contest new spring nim wythoff ./my-game")]
    New {
        dir: PathBuf,
        #[arg(required = true, value_name = "PROBLEM")]
        problems: Vec<PathBuf>,
    },
    #[command(after_help = "judge contest build spring")]
    Build {
        dir: PathBuf,
        #[arg(long)]
        no_timing: bool,
        #[arg(long)]
        no_pdf: bool,
        #[command(flatten)]
        running: Running,
    },
    #[command(after_help = "judge contest grade spring submissions.zip")]
    Grade {
        dir: PathBuf,
        submissions: Option<PathBuf>,
        #[arg(long)]
        rejudge: bool,
        #[arg(long)]
        no_counterexample: bool,
        #[command(flatten)]
        queue: super::worker::QueueFlag,
        #[command(flatten)]
        running: Running,
    },
}

#[derive(clap::Args)]
struct Running {
    #[arg(short, long, value_name = "N", value_parser = super::values::jobs)]
    jobs: Option<NonZeroUsize>,
    #[arg(long)]
    no_sandbox: bool,
}

impl Running {
    fn open(&self, folder: &Path, session: &Session) -> Result<(Contest, Toolchain)> {
        let contest = Contest::read(folder, session.legacy())?;
        let toolchain = session.toolchain(self.no_sandbox)?;
        let toolchain = toolchain.with_jobs(self.jobs).with_legacy(contest.legacy);
        Ok((contest, toolchain))
    }
}

pub fn run(args: Args, session: &Session) -> Result<Status> {
    match args.command {
        Command::New { dir, problems } => {
            let lang = session.reading;
            let contest = create::create(&dir, &problems, lang, render::texts::settings)?;
            session
                .answer(|| json::created(&contest), || terminal::created(session.lang, &contest))?;
            Ok(Status::Fine)
        }
        Command::Build { dir, no_timing, no_pdf, running } => {
            let options = build::Options { timing: !no_timing, pdf: !no_pdf };
            let (contest, toolchain) = running.open(&dir, session)?;
            crate::room::check_not_served(&contest.folder)?;
            run_build(&contest, &options, &toolchain, session)
        }
        Command::Grade { dir, submissions, rejudge, no_counterexample, queue, running } => {
            let (mut contest, toolchain) = running.open(&dir, session)?;
            queue.with_judges(session, &mut |judges| {
                let options = grade::Options {
                    counterexamples: !no_counterexample,
                    rejudge,
                    starter: crate::render::starter::text,
                    judges: judges.clone(),
                };
                let submissions = match &submissions {
                    Some(path) => Submissions::At(path),
                    None => Submissions::Received(received::read(&mut contest, &toolchain)?),
                };
                run_grade(&contest, submissions, &options, &toolchain, session)
            })
        }
    }
}

fn run_build(
    contest: &Contest,
    options: &build::Options,
    toolchain: &Toolchain,
    session: &Session,
) -> Result<Status> {
    let lang = session.lang;
    let bar =
        session.progress.bar(&words!(lang, built_building), contest.problems.len() as u64 + 1);
    bar.tick();
    let build = Build::start(contest, options, toolchain, |report| {
        bar.inc(1);
        if !session.json {
            let _ = bar.suspend(|| output::print(&authoring::verified_briefly(lang, report, 1)));
        }
    })?;
    let (reports, is_sound) = (build.reports.clone(), build.is_sound());
    let (files, warnings) = if is_sound {
        let texts = booklet::pages(contest, &build.statements()?, &build.editorials()?, toolchain)?;
        build.finish(&texts, options, toolchain)?
    } else {
        (Vec::new(), build.warnings)
    };
    bar.finish_and_clear();
    for warning in &warnings {
        output::warn(lang, warning);
    }
    session.answer(
        || json::built(lang, &reports, &files, &warnings),
        || {
            if is_sound {
                terminal::built(lang, contest, &files)
            } else {
                terminal::not_built(lang)
            }
        },
    )?;
    Ok(if is_sound { Status::Fine } else { Status::Broken })
}

fn run_grade(
    contest: &Contest,
    submissions: Submissions,
    options: &grade::Options,
    toolchain: &Toolchain,
    session: &Session,
) -> Result<Status> {
    let lang = session.lang;
    let bar = session.progress.bar(&words!(lang, graded_grading), 0);
    let results = grade::grade(contest, submissions, options, toolchain, |done, all| {
        bar.set_length(all as u64);
        bar.set_position(done as u64);
    });
    bar.finish_and_clear();
    let results = results?;
    let folder = render::write_results(session.asked.unwrap_or_default(), contest, &results)?;
    session.answer(
        || json::graded(lang, contest, &results),
        || terminal::graded(lang, contest, &results, &folder),
    )?;
    let is_final = results.sources.iter().all(|it| it.outcome.verdict != Verdict::JudgeError);
    Ok(if is_final { Status::Fine } else { Status::Broken })
}
