//! Judges a file, records the attempt and prints the result, once or on every save.

use std::path::Path;

use super::Args;
use crate::cli::replay;
use crate::diagnosis::{self, BUDGET, Counterexample, Investigator, Subject};
use crate::error::{Kind, Result};
use crate::grading::{self, Report, Selection, Step, Stop, Submission, Verdict};
use crate::problem::Problem;
use crate::render::submit::{self as render, json};
use crate::render::{counterexample, output};
use crate::sandbox::{self, Confinement, Launcher};
use crate::toolchain::{Source, Toolchain};
use crate::tutor::attempt::{self, Shortfall};

pub struct Desk<'a> {
    pub args: &'a Args,
    pub json: bool,
    pub toolchain: Toolchain,
    launchers: Vec<Launcher>,
    /// An input from stdin or a pipe can be read only once.
    read_once: Option<Selection>,
}

pub struct Handed {
    pub verdict: Verdict,
    pub solved: bool,
}

enum Search {
    NotMade,
    Fruitless,
    Found { found: Box<Counterexample>, replay: String },
}

impl<'a> Desk<'a> {
    pub fn new(args: &'a Args, json: bool) -> Result<Self> {
        let confinement = Confinement::unless(args.no_sandbox);
        if !args.no_sandbox
            && let Some(warning) = render::missing_protections(&sandbox::protections())
        {
            output::note(&warning);
        }
        let is_stream = args.input.as_ref().is_some_and(|path| !path.is_file());
        let read_once = is_stream.then(|| args.selection()).transpose()?;
        let launchers = grading::launchers(confinement, args.jobs);
        Ok(Self { args, json, toolchain: Toolchain::open(confinement)?, launchers, read_once })
    }

    /// `named` is the problem as the user typed it, if they did.
    pub fn submit(
        &mut self,
        problem: &Problem,
        named: Option<&Path>,
        file: &Path,
    ) -> Result<Handed> {
        let args = self.args;
        let source = Source::read(file, args.language.as_deref(), self.toolchain.languages())?;
        let submission = Submission {
            problem,
            source: &source,
            selection: &self.read_once.clone().map_or_else(|| args.selection(), Ok)?,
            limits: args.limits(problem),
            stop: if args.all { Stop::AfterAll } else { Stop::AtFirstFailure },
            debug: args.debug,
        };
        let report = self.judge(&submission)?;
        warn_on_failure("not recorded", attempt::record(&submission, &report))?;
        let (verdict, shortfall) = (report.verdict(), attempt::shortfall(&submission, &report));
        let solved = verdict == Verdict::Accepted && shortfall.is_none();
        if !self.json {
            print_verdict(args, &submission, &report, shortfall);
        }
        let search = self.search(named, file, problem, &report)?;
        if self.json {
            let found = match &search {
                Search::Found { found, replay } => Some(counterexample::json(found, replay)),
                _ => None,
            };
            output::print_json(&json::body(&submission, &report, solved, found));
        } else {
            output::print(&match search {
                Search::Found { found, replay } => counterexample::text(&found, &replay),
                Search::Fruitless => render::failed_input(&report) + &counterexample::none_found(),
                Search::NotMade => render::failed_input(&report),
            });
        }
        Ok(Handed { verdict, solved })
    }

    fn search(
        &mut self,
        named: Option<&Path>,
        file: &Path,
        problem: &Problem,
        report: &Report,
    ) -> Result<Search> {
        let is_wanted = !self.args.no_counterexample && diagnosis::explains(report.verdict());
        let failed =
            report.ran().filter(|_| is_wanted).and_then(|ran| Some((ran, ran.failed_test()?)));
        let (Some((ran, test)), [launcher, ..]) = (failed, &mut self.launchers[..]) else {
            return Ok(Search::NotMade);
        };
        let searched = Investigator::prepare(problem, &self.toolchain).and_then(|investigator| {
            let Some(investigator) = investigator else { return Ok(Search::NotMade) };
            let subject = Subject { grader: &ran.grader, contender: &ran.contender };
            let _status = render::status("Looking for the smallest game that it gets wrong");
            let found =
                investigator.counterexample(subject, &|| test.input.read(), BUDGET, launcher)?;
            Ok(found.map_or(Search::Fruitless, |found| {
                let replay =
                    replay::command(problem, named, file, &self.args.replay_flags(), &found);
                Search::Found { found: Box::new(found), replay }
            }))
        });
        warn_on_failure("no counterexample", searched)
            .map(|search| search.unwrap_or(Search::NotMade))
    }

    fn judge(&mut self, submission: &Submission) -> Result<Report> {
        let bar = output::progress_bar("Compiling", 1);
        bar.tick();
        let is_drawn = !bar.is_hidden();
        let report = submission.judge(&self.toolchain, &mut self.launchers, |step| match step {
            Step::Compiled { tests } => {
                bar.set_prefix("Testing");
                bar.set_length(tests as u64);
            }
            Step::Tested(test) if is_drawn => {
                bar.set_message(render::one_line(&test.name));
                bar.inc(1);
            }
            Step::Tested(_) => {}
        });
        bar.finish_and_clear();
        report
    }
}

fn print_verdict(
    args: &Args,
    submission: &Submission,
    report: &Report,
    shortfall: Option<Shortfall>,
) {
    let mut text = render::heading(submission);
    if args.all || !args.watch {
        text += &render::table(submission, report);
    }
    text += &render::verdict(report);
    if report.verdict() == Verdict::Accepted && args.input.is_none() {
        text.extend(shortfall.map(render::does_not_count));
    }
    output::print(&text);
}

/// For work after the verdict, which stands whatever becomes of it.
fn warn_on_failure<T>(consequence: &str, result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.kind != Kind::Interrupted => {
            output::note(&render::warning(&format!("{consequence}: {error}")));
            Ok(None)
        }
        result => result.map(Some),
    }
}
