//! Judges a file, records the attempt and prints the result, once or on every save.

use std::path::Path;
use std::sync::OnceLock;

use super::Args;
use crate::cli::{Session, replay};
use crate::diagnosis::Counterexample;
use crate::error::Result;
use crate::grading::{Stop, Verdict};
use crate::judging::{self, Job, Outcome, Search, Selection, Step};
use crate::lang::Lang;
use crate::message::message;
use crate::problem::Problem;
use crate::render::submit::{self as render, Decided, json};
use crate::render::{advice, counterexample, output, words};
use crate::toolchain::{Source, Toolchain};
use crate::tutor::attempt;

pub struct Submitter<'a> {
    pub args: &'a Args,
    pub session: &'a Session,
    pub toolchain: Toolchain,
    /// An input from stdin or a pipe can be read only once.
    read_once: Option<Selection>,
}

/// A run, and what the search after it found.
pub struct Submitted {
    job: Job,
    source: Source,
    pub outcome: Outcome,
    pub solved: bool,
    /// The command that shows the counterexample again.
    replay: Option<String>,
}

/// Is given the verdict as soon as it is known, which is before the search.
type Announcer<'a> = &'a (dyn Fn(Decided) -> Result<()> + Sync);

impl Submitted {
    fn found(&self) -> Option<(&Counterexample, &str)> {
        self.outcome.counterexample().zip(self.replay.as_deref())
    }

    fn search_text(&self, lang: Lang) -> String {
        match self.found() {
            Some((found, replay)) => counterexample::text(lang, found, replay),
            None => render::without_counterexample(lang, &self.outcome),
        }
    }

    /// The text that follows the verdict.
    fn findings(&self, lang: Lang) -> String {
        let (advice, search) = (advice::text(lang, self.outcome.advice()), self.search_text(lang));
        if self.found().is_some() { advice + &search } else { search + &advice }
    }

    /// All of the report but its headline.
    pub fn under_headline(&self, lang: Lang) -> String {
        let Self { job, source, outcome, .. } = self;
        Decided { job, source, outcome }.under_headline(lang, &self.search_text(lang))
    }
}

impl<'a> Submitter<'a> {
    pub fn new(args: &'a Args, session: &'a Session, toolchain: Toolchain) -> Result<Self> {
        let is_stream = args.input.as_ref().is_some_and(|path| !path.is_file());
        let read_once = is_stream.then(|| args.selection(session)).transpose()?;
        Ok(Self { args, session, toolchain, read_once })
    }

    /// Judges and prints. `named` is the problem as the user typed it, if they did.
    pub fn submit(
        &self,
        problem: &Problem,
        named: Option<&Path>,
        file: &Path,
    ) -> Result<Submitted> {
        let (session, lang) = (self.session, self.session.lang);
        let has_table = self.args.all || !self.args.watch;
        let submitted = self.judge(problem, named, file, &|decided| match session.json {
            true => Ok(()),
            false => output::print(&decided.text(lang, has_table)),
        })?;
        let Submitted { job, source, outcome, solved, .. } = &submitted;
        let found =
            || submitted.found().map(|(found, replay)| counterexample::json(lang, found, replay));
        session.answer(
            || json::body(lang, job, source, outcome, *solved, found()),
            || submitted.findings(lang),
        )?;
        Ok(submitted)
    }

    pub fn judge(
        &self,
        problem: &Problem,
        named: Option<&Path>,
        file: &Path,
        announce: Announcer,
    ) -> Result<Submitted> {
        let Self { args, session, toolchain, read_once } = self;
        let source = toolchain.read_source(file, args.language.as_deref())?;
        let usual = Job::new(problem, &source);
        let job = Job {
            debug: args.debug,
            limits: args.limits(problem),
            selection: read_once.clone().map_or_else(|| args.selection(session), Ok)?,
            stop: if args.all { Stop::AfterAll } else { usual.stop },
            search: if args.no_counterexample { Search::Never } else { Search::AfterFailure },
            advise: true,
            ..usual
        };
        let (outcome, solved) = self.run(&job, &source, announce)?;
        if let Some(Err(error)) = outcome.ran().and_then(|ran| ran.search.as_ref()) {
            session.warn(message!(counterexample_not_found, error));
        }
        let replay = outcome.counterexample().map(|found| {
            replay::command(&job, &source, named, &args.replay_flags(), toolchain, found)
        });
        Ok(Submitted { job, source, outcome, solved, replay })
    }

    /// Also says whether the problem is solved.
    fn run(&self, job: &Job, source: &Source, announce: Announcer) -> Result<(Outcome, bool)> {
        let (lang, progress) = (self.session.lang, &self.session.progress);
        let (bar, searching, solved) =
            (progress.bar(&words!(lang, submit_compiling), 1), OnceLock::new(), OnceLock::new());
        bar.tick();
        let is_drawn = !bar.is_hidden();
        let outcome = judging::judge(job, &self.toolchain, &|step| match step {
            Step::Compiled { tests } => {
                bar.set_prefix(words!(lang, submit_testing));
                bar.set_length(tests as u64);
            }
            Step::Tested(test) if is_drawn => {
                bar.set_message(render::one_line(&test.name));
                bar.inc(1);
            }
            Step::Tested(_) => {}
            Step::Decided(outcome) => {
                bar.finish_and_clear();
                solved.get_or_init(|| {
                    let solved = self.record(job, source, outcome);
                    announce(Decided { job, source, outcome }).map(|()| solved)
                });
            }
            Step::Advising => {
                searching.get_or_init(|| progress.spinner(&words!(lang, advice_looking)));
            }
            Step::Searching { .. } => {
                searching.get().inspect(|it| it.set_message(words!(lang, submit_searching)));
            }
        })?;
        Ok((outcome, solved.into_inner().transpose()?.unwrap_or(false)))
    }

    /// Says whether the attempt solves the problem.
    fn record(&self, job: &Job, source: &Source, outcome: &Outcome) -> bool {
        let is_full = attempt::shortfall(job, &source.language, outcome).is_none();
        if let Err(error) = attempt::record(job, outcome, is_full) {
            self.session.warn(message!(attempt_not_recorded, error));
        }
        is_full && outcome.verdict() == Verdict::Accepted
    }
}
