//! Spells a problem's input layout in a programming language.

mod speller;

use std::collections::HashMap;

use serde::Deserialize;

use self::speller::Speller;
use super::{say, words};
use crate::error::{Error, Result};
use crate::files::{Legacy, toml_tree};
use crate::lang::Lang;
use crate::markup::{fold, is_wide};
use crate::message::{Message, message};
use crate::problem::Problem;
use crate::rules::Info;
use crate::toolchain::Language;

/// Of a comment's words, which leaves room for the indent and the marks.
const COMMENT_COLUMNS: usize = 66;
/// Names that one of the languages, or a starter, has a use for.
const TAKEN: &str = "_ and as at auto bool box break byte case catch char class const continue def \
    default del do double else end enum except extern false final float fn for from fs games goto \
    if impl import in input int is item lambda len let long loop main match mod move mut new next not \
    null number or out pass print pub range read_row ref return self send short solve static string struct super \
    switch sys this token tokens true try type use var vector void where while with word yield";

/// One entry of `dialects.toml`. A word after `@` is a blank to fill.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Dialect {
    comment: String,
    /// Marks for a comment that is not ASCII, where tools may read the file in the system's own
    /// encoding. Read as Big5 or GBK, a line's last character can swallow the line break; saved as
    /// Big5, it can end in the byte of a backslash. Either joins the next line to a line comment.
    closed_comment: Option<[String; 2]>,
    /// Declares the index of the loops that read.
    #[serde(default)]
    counter: String,
    indent: String,
    small: String,
    large: String,
    #[serde(default)]
    small_cast: String,
    /// Where `large` has no sign.
    signed: Option<String>,
    value: String,
    word: Item,
    run: Item,
    single: String,
    list: String,
    column: String,
    rows: [String; 2],
    cell: String,
    answer: String,
    choose: String,
    give_up: String,
    read: String,
    each_game: String,
    once: String,
    file_io: Vec<[String; 2]>,
    #[serde(default)]
    send: String,
    frame: String,
}

/// How something other than one number is held and read.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Item {
    r#type: String,
    read: String,
    helper: Option<String>,
}

/// The file's bytes. `info` is what the problem's rules declare, if it has any. `encoding` is
/// heeded only for a language whose tools do not insist on UTF-8.
pub fn program(
    lang: Lang,
    problem: &Problem,
    language: &Language,
    info: Option<&Info>,
    encoding: Option<Legacy>,
) -> Result<Vec<u8>> {
    let dialects: HashMap<String, Dialect> =
        toml_tree::from_text(include_str!("dialects.toml")).map_err(Error::internal)?;
    let dialect = dialects.get(language.extension());
    let dialect =
        dialect.ok_or_else(|| Error::usage(message!(starter_missing, language = language.name)))?;
    let comment = |message: Message| dialect.sentences(lang, &message);
    let speller = info.map(|info| Speller { lang, dialect, info });
    let body = speller.as_ref().map_or_else(
        || comment(message!(starter_free_form, read = dialect.read)) + &dialect.answer,
        Speller::body,
    );
    let main = match info.is_some_and(|info| info.has_count) {
        true => comment(message!(starter_each_game)) + &dialect.each_game,
        false => dialect.once.clone(),
    };
    let helpers = speller.as_ref().map(Speller::helpers).unwrap_or_default();
    let (id, title) = (plain(&problem.id), plain(problem.title(lang)));
    let mut heading = comment(message!(starter_heading, title, id));
    let encoding = encoding.filter(|_| dialect.closed_comment.is_some());
    if language.extension() == "java" && encoding.is_none() && !heading.is_ascii() {
        heading += &comment(message!(starter_javac));
    }
    let blanks =
        [("@heading", &heading), ("@body", &body), ("@main", &main), ("@helpers", &helpers)];
    let frame = (dialect.frame.replace("@unreadable", &words!(lang, starter_unreadable)))
        .replace("@ended", &words!(lang, starter_input_ended));
    let mut program = String::new();
    for line in frame.lines() {
        match blanks.iter().find(|(blank, _)| line.trim() == *blank) {
            Some((blank, text)) => program += &indented(text, line.trim_end_matches(blank)),
            None => program += &format!("{line}\n"),
        }
    }
    if let Some(files) = problem.files() {
        for [old, new] in &dialect.file_io {
            program = program
                .replace(old, &new.replace("@in", &files.input()).replace("@out", &files.output()));
        }
    }
    let answer = speller.as_ref().map_or("0".to_owned(), Speller::answer);
    let answer = like_the_sample(problem, &answer).unwrap_or(answer);
    let program = program.replace("\"First\"", &format!("\"{answer}\""));
    Ok(match encoding {
        Some(Legacy::Named(encoding)) => encoding.encode(&program).0.into_owned(),
        _ => program.into_bytes(),
    })
}

/// Something else to print in place of `word`, if the sample never has that as an answer.
fn like_the_sample(problem: &Problem, word: &str) -> Option<String> {
    let sample = problem.samples().ok()?.first()?.answer.text().ok()?;
    let first = sample.split_whitespace().next().filter(|_| !problem.is_interactive())?;
    let is_word = first.chars().all(|it| it.is_ascii_alphabetic());
    (!sample.contains(word)).then(|| if is_word { first } else { "0" }.to_owned())
}

/// The same in English, if the language has a starter.
pub fn text(problem: &Problem, language: &Language, info: Option<&Info>) -> Option<String> {
    String::from_utf8(program(Lang::En, problem, language, info, None).ok()?).ok()
}

/// The comment in the `Cargo.toml` beside Rust starters.
pub fn cargo_note(lang: Lang) -> String {
    indented(&fold(&words!(lang, starter_cargo), COMMENT_COLUMNS), "# ")
}

/// Someone's text, unable to leave a comment in any of the languages.
fn plain(text: &str) -> String {
    let keeps =
        |letter: char| letter.is_alphanumeric() || is_wide(letter) || "-_'(),.!&+".contains(letter);
    text.chars().map(|letter| if keeps(letter) { letter } else { ' ' }).collect()
}

fn indented(text: &str, indent: &str) -> String {
    let line = |line: &str| if line.is_empty() { "\n".into() } else { format!("{indent}{line}\n") };
    text.lines().map(line).collect()
}

fn identifier(name: &str) -> String {
    let word = name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
    let is_usable = word.starts_with(|first: char| first.is_ascii_alphabetic())
        && !TAKEN.split_whitespace().any(|taken| taken == word);
    if is_usable { word } else { format!("the_{word}") }
}

impl Dialect {
    fn comments(&self, text: &str) -> String {
        let line = |line| match &self.closed_comment {
            Some([open, close]) if !text.is_ascii() => format!("{open} {line} {close}\n"),
            _ => format!("{} {line}\n", self.comment),
        };
        text.lines().map(line).collect()
    }

    fn sentences(&self, lang: Lang, message: &Message) -> String {
        self.comments(&fold(&say(lang, message), COMMENT_COLUMNS))
    }
}
