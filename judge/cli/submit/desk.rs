//! Judges a file, records the attempt and prints the result, once or on every save.

use std::path::Path;

use super::Args;
use crate::error::{Kind, Result};
use crate::grading::{self, Report, Selection, Step, Stop, Submission, Verdict};
use crate::problem::Problem;
use crate::render::output;
use crate::render::submit::{self as render, json};
use crate::sandbox::{self, Confinement, Launcher};
use crate::toolchain::{Source, Toolchain};
use crate::tutor::attempt;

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

    pub fn submit(&mut self, problem: &Problem, file: &Path) -> Result<Handed> {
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
        match attempt::record(&submission, &report) {
            Err(error) if error.kind == Kind::Interrupted => return Err(error),
            Err(error) => output::note(&render::warning(&format!("not recorded: {error}"))),
            Ok(()) => {}
        }
        let (verdict, shortfall) = (report.verdict(), attempt::shortfall(&submission, &report));
        let solved = verdict == Verdict::Accepted && shortfall.is_none();
        if self.json {
            output::print_json(&json::body(&submission, &report, solved, None::<()>));
            return Ok(Handed { verdict, solved });
        }
        let mut text = render::heading(&submission);
        if args.all || !args.watch {
            text += &render::table(&submission, &report);
        }
        text += &render::verdict(&report);
        if verdict == Verdict::Accepted && args.input.is_none() {
            text.extend(shortfall.map(render::does_not_count));
        }
        output::print(&text);
        Ok(Handed { verdict, solved })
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
