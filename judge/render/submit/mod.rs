//! A submission's verdict as terminal text.

pub mod failure;
pub mod json;

use std::time::Duration;

use anstyle::Style;
use indicatif::{ProgressBar, ProgressFinish};
use unicode_width::UnicodeWidthStr;

use super::output::{BAD, FAINT, GOOD, STRONG, WARNING, paint};
use crate::files::text::visible;
use crate::grading::{Ran, Report, Stop, Submission, TestResult, Verdict, preview};
use crate::sandbox::{MIB, Protection};
use crate::tutor::attempt::Shortfall;

/// Without `--all`, a longer table shows only its end.
const MAX_ROWS: usize = 40;
const MAX_SHOWN_INPUT_BYTES: u64 = 400;
const MAX_SHOWN_INPUT_LINES: usize = 12;
const MAX_SHOWN_OUTPUT_BYTES: usize = 16 << 10;

pub fn style(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Accepted => GOOD,
        Verdict::JudgeError => WARNING,
        _ => BAD,
    }
}

pub fn seconds(time: Duration) -> String {
    format!("{:.3} s", time.as_secs_f64())
}

pub fn mebibytes(bytes: u64) -> String {
    format!("{:.1} MiB", bytes as f64 / MIB as f64)
}

/// `text` with spaces after it, to take up `columns` of a terminal.
pub fn padded(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(text.width())))
}

/// One line of someone's text, safe to print.
pub fn one_line(text: &str) -> String {
    visible(text).replace('\n', "\\n").replace('\t', "\\t")
}

/// The problem, the file and the limits.
pub fn heading(submission: &Submission) -> String {
    let (source, limits) = (submission.source, submission.limits);
    let time = (limits.seconds * source.language.time_factor * 1000.0).round() / 1000.0;
    let build = if submission.debug { ", debug build" } else { "" };
    let (file, language) = (one_line(&source.name), one_line(&source.language.name));
    let details = format!("{file} ({language}{build}), {time} s, {} MiB", limits.memory_mib);
    format!("{}: {details}\n", paint(STRONG, one_line(&submission.problem.id)))
}

/// A row for each test that ran.
pub fn table(submission: &Submission, report: &Report) -> String {
    let Some(ran) = report.ran().filter(|ran| ran.own.is_none()) else { return String::new() };
    let results = &ran.grade.results;
    let is_long = submission.stop == Stop::AtFirstFailure && results.len() > MAX_ROWS;
    let (hidden, shown) = results.split_at(if is_long { results.len() - 10 } else { 0 });
    let mut text = String::new();
    if is_long {
        let line = format!("  ({} accepted tests come first; --all lists them)", hidden.len());
        text += &(paint(FAINT, line) + "\n");
    }
    let names = shown.iter().map(|result| one_line(&result.name).width()).max().unwrap_or(0);
    let verdicts = shown.iter().map(|result| result.judged.verdict().name().len()).max();
    for TestResult { name, judged } in shown {
        let verdict = padded(judged.verdict().name(), verdicts.unwrap_or(0));
        let verdict = paint(style(judged.verdict()), verdict);
        let (name, cpu, memory) = (one_line(name), seconds(judged.cpu), mebibytes(judged.memory));
        text += &format!("  {}  {verdict}  {cpu:>8}  {memory:>10}\n", padded(&name, names));
    }
    text
}

/// The verdict, and the reason for it.
pub fn verdict(report: &Report) -> String {
    let verdict = paint(style(report.verdict()), report.verdict().name());
    let ran = match report {
        Report::CompileError(message) => return format!("\n{}\n\n{verdict}\n", message.trim_end()),
        Report::Ran(ran) => ran,
    };
    let mut text = own_run(ran);
    let (cpu, memory) = (seconds(ran.grade.cpu()), mebibytes(ran.grade.memory()));
    let Some(TestResult { name, judged }) = ran.grade.first_failure() else {
        return text
            + &match &ran.grade.results[..] {
                [only] => format!("\n{verdict} on {}: {cpu}, {memory}\n", one_line(&only.name)),
                all => {
                    format!("\n{verdict} on all {} tests: at most {cpu} and {memory}\n", all.len())
                }
            };
    };
    let passed = ran.grade.results.iter().filter(|result| result.judged.failure.is_none()).count();
    text += &format!("\n{verdict} on {}", one_line(name));
    let (tried, all) = (ran.grade.results.len(), ran.tests.len());
    if tried < all {
        text += &paint(FAINT, format!(" (test {tried} of {all})"));
    } else if all > 1 {
        text += &paint(FAINT, format!(" ({passed} of {all} tests passed)"));
    }
    text + &format!("\n{}", failure::text(judged, ran.contender.limits()))
}

/// The input of the test that failed, if it is short.
pub fn failed_input(report: &Report) -> String {
    report.ran().and_then(short_input).map_or_else(String::new, |input| block("Input", &input))
}

/// A line on stderr, drawn only on a terminal and cleared when dropped.
pub fn status(doing: &'static str) -> ProgressBar {
    let line = ProgressBar::new_spinner().with_message(doing).with_finish(ProgressFinish::AndClear);
    line.tick();
    line
}

/// A title and indented lines after a blank one, or nothing if there are no lines.
pub fn block(title: &str, body: &str) -> String {
    if body.trim().is_empty() {
        return String::new();
    }
    let lines: String = body.trim_end().lines().map(|line| format!("  {line}\n")).collect();
    format!("\n{}\n{lines}", paint(STRONG, format!("{title}:")))
}

fn short_input(ran: &Ran) -> Option<String> {
    // A transcript has shown it already.
    ran.grade.first_failure().filter(|failed| failed.judged.transcript.is_none())?;
    let input = &ran.failed_test()?.input;
    input.saved().metadata().ok().filter(|file| file.len() <= MAX_SHOWN_INPUT_BYTES)?;
    let text = preview::printable(&input.read().ok()?);
    (text.lines().count() <= MAX_SHOWN_INPUT_LINES).then_some(text)
}

/// What the program did with the user's own input. A failure shows stderr and the dialogue itself.
fn own_run(ran: &Ran) -> String {
    let (Some((_, output)), [TestResult { judged, .. }]) = (&ran.own, &ran.grade.results[..])
    else {
        return String::new();
    };
    let mut text = String::new();
    if judged.transcript.is_none() {
        text += &block("Output", &preview::head(output, MAX_SHOWN_OUTPUT_BYTES));
    }
    if judged.failure.is_none() {
        text += &judged
            .transcript
            .as_ref()
            .map(|all| failure::transcript(all, usize::MAX))
            .unwrap_or_default();
        text += &block("Standard error", &judged.stderr);
    }
    text
}

pub fn does_not_count(shortfall: Shortfall) -> String {
    let reason = match shortfall {
        Shortfall::SomeTests => "only a run of all the tests does",
        Shortfall::DebugBuild => "submit it without --debug",
        Shortfall::OtherLimits => "only a run under the problem's own limits does",
        Shortfall::NoSecretTests => "this copy of the problem has only the samples",
    };
    paint(FAINT, format!("This does not count as solved: {reason}.")) + "\n"
}

/// A warning, unless every protection is in force.
pub fn missing_protections(protections: &[Protection]) -> Option<String> {
    let missing: Vec<_> = protections.iter().filter(|p| !p.in_force).map(|p| p.name).collect();
    (!missing.is_empty()).then(|| {
        warning(&format!(
            "this machine lacks some protections ({}), so run only code that you trust; \
             `judge doctor` says more",
            missing.join(", ")
        ))
    })
}

pub fn warning(message: &str) -> String {
    format!("{} {}", paint(WARNING, "warning:"), visible(message))
}
