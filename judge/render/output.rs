//! The way out to the terminal: styles, JSON and progress.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::os::fd::AsFd;
use std::panic::Location;
use std::time::Duration;

use anstyle::{AnsiColor, Style};
use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;
use serde_json::json;

use super::{say, words};
use crate::error::{Error, Kind, Result};
use crate::files::text::visible;
use crate::lang::Lang;
use crate::markup::fold;
use crate::message::{Argument, Message, message};

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const WARNING: Style = AnsiColor::Yellow.on_default().bold();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// For a page, of text that was painted for a terminal.
pub fn without_colour(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}

/// The width of the terminal, else `COLUMNS`. A file or a pipe has no other limit.
pub fn columns(stream: impl AsFd) -> usize {
    let terminal = rustix::termios::tcgetwinsize(stream).ok().map(|size| usize::from(size.ws_col));
    let named = || std::env::var("COLUMNS").ok()?.parse().ok();
    terminal.filter(|&columns| columns > 0).or_else(named).unwrap_or(usize::MAX).max(20)
}

/// Sentences, wrapped for stdout and ended with a line break. Not for data or code.
pub fn prose(sentences: &str) -> String {
    indented_prose(sentences, 0)
}

/// The same, with room to be indented by `indent` columns.
pub fn indented_prose(sentences: &str, indent: usize) -> String {
    fold(sentences.trim_end_matches('\n'), columns(io::stdout()) - indent) + "\n"
}

/// Writes to stdout, with colour only on a terminal.
pub fn print(text: &str) -> Result<()> {
    let mut stdout = anstream::stdout().lock();
    written(stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()))
}

/// For [`print_codes`], which leaves them in even under `NO_COLOR`.
pub fn with_allowed_colour(text: &str) -> String {
    match anstream::AutoStream::choice(&io::stdout()) {
        anstream::ColorChoice::Never => anstream::adapter::strip_str(text).to_string(),
        _ => text.to_owned(),
    }
}

/// Writes to stdout unchanged, codes that move the cursor included.
pub fn print_codes(text: &str) -> Result<()> {
    let mut stdout = io::stdout().lock();
    written(stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()))
}

/// A file or a pipe gets the source unchanged.
pub fn print_source(source: &str) -> Result<()> {
    if io::stdout().is_terminal() { print_codes(&visible(source)) } else { print_codes(source) }
}

/// What came of a write to stdout. A closed pipe is the reader's choice.
pub fn written(result: io::Result<()>) -> Result<()> {
    match result {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => Err(Error::new(
            Kind::Io,
            message!(cannot_write, path = message!(standard_output), cause),
        )),
        _ => Ok(()),
    }
}

/// Writes a line to stderr.
pub fn note(text: &str) {
    let _ = writeln!(anstream::stderr().lock(), "{text}");
}

/// Only the first line is wrapped, since the others are mostly what a program printed.
fn labelled(lang: Lang, style: Style, label: Message, said: &Message, columns: usize) -> String {
    let text = paint(style, say(lang, &label)) + &visible(&say(lang, said));
    let (first, rest) = text.split_at(text.find('\n').unwrap_or(text.len()));
    fold(first, columns) + rest
}

/// A `note:` for stdout, with its line break.
pub fn remark(lang: Lang, message: &Message) -> String {
    labelled(lang, WARNING, message!(label_note), message, columns(io::stdout())) + "\n"
}

pub fn note_text(lang: Lang, message: &Message) -> String {
    labelled(lang, GOOD, message!(label_note), message, columns(io::stderr()))
}

pub fn warning_text(lang: Lang, message: &Message) -> String {
    labelled(lang, WARNING, message!(label_warning), message, columns(io::stderr()))
}

pub fn error_text(lang: Lang, error: &Error) -> String {
    labelled(lang, BAD, message!(label_error), &error.message, columns(io::stderr()))
}

pub fn warn(lang: Lang, message: &impl Argument) {
    note(&warning_text(lang, &message.to_message()));
}

pub fn note_bug(lang: Lang, place: &Location) {
    note(&paint(FAINT, words!(lang, label_fault_at, place = place.to_string())));
}

/// On stderr, unless it is wanted as JSON and that can be written.
pub fn error(lang: Lang, error: &Error, as_json: bool) {
    let body = json!({ "error": { "kind": error.kind, "message": say(lang, error) } });
    if !as_json || print_json(&body).is_err() {
        note(&error_text(lang, error));
    }
}

/// Prints `body`, a struct or map, as the one JSON object of a command.
pub fn print_json(body: &impl Serialize) -> Result<()> {
    #[derive(Serialize)]
    struct Versioned<'a, T> {
        schema: u32,
        #[serde(flatten)]
        body: &'a T,
    }
    let mut stdout = io::BufWriter::new(io::stdout().lock());
    let printed = serde_json::to_writer(&mut stdout, &Versioned { schema: 1, body });
    written(
        printed
            .map_err(io::Error::from)
            .and_then(|()| writeln!(stdout))
            .and_then(|()| stdout.flush()),
    )
}

/// Lines on stderr that are drawn only on a terminal, and are cleared when dropped.
#[derive(Clone, Default)]
pub struct Progress(MultiProgress);

impl Progress {
    pub fn bar(&self, label: &str, length: u64) -> ProgressBar {
        let style = ProgressStyle::with_template("{prefix} [{bar:30}] {pos}/{len} {wide_msg}")
            .unwrap_or_else(|_| ProgressStyle::default_bar())
            .progress_chars("=> ");
        self.add(ProgressBar::new(length)).with_style(style).with_prefix(label.to_owned())
    }

    pub fn spinner(&self, label: &str) -> ProgressBar {
        let spinner = self.add(ProgressBar::new_spinner()).with_message(visible(label));
        if !spinner.is_hidden() {
            spinner.enable_steady_tick(Duration::from_millis(100));
        }
        spinner
    }

    /// For slow work that the user did not ask for, and so is told of even without a terminal.
    pub fn announce(&self, lang: Lang, doing: &Message) -> ProgressBar {
        let spinner = self.spinner(&say(lang, doing));
        if spinner.is_hidden() {
            note(&visible(&say(lang, doing)));
        }
        spinner
    }

    /// As [`note`], above the lines.
    pub fn note(&self, text: &str) {
        self.0.suspend(|| note(text));
    }

    fn add(&self, line: ProgressBar) -> ProgressBar {
        self.0.add(line.with_finish(ProgressFinish::AndClear))
    }
}
