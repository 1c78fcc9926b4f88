//! A problem's `rules.LANG.toml`: translations of its rules' text, by pattern.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use toml::de::DeTable;

use crate::error::{Error, Kind, Result};
use crate::files::{text, toml_file};
use crate::lang::Lang;
use crate::message::{Message, message};
use crate::problem::Problem;

const FORMAT: u32 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    #[serde(rename = "format")]
    _format: Option<u32>,
    #[serde(default)]
    text: BTreeMap<String, String>,
}

#[derive(Clone)]
pub struct Translation {
    pub text: String,
    pub line: usize,
}

/// One language's file, by pattern.
pub type Table = BTreeMap<String, Translation>;

/// Reads the files only once there is something to translate.
#[derive(Clone, Default)]
pub struct Translations {
    problem: Option<Problem>,
    tables: OnceLock<Vec<(Lang, Table)>>,
}

impl Translations {
    pub fn of(problem: &Problem) -> Self {
        Self { problem: Some(problem.clone()), tables: OnceLock::new() }
    }

    /// Fails on the first file that cannot be used.
    pub fn check(problem: &Problem) -> Result<()> {
        files(problem).try_for_each(|(_, path)| read(&path, &path).map(drop))
    }

    /// What a rules program sent, with the translations put into each of its phrases.
    pub fn parse<T: DeserializeOwned>(&self, json: &[u8]) -> serde_json::Result<T> {
        // Replies with games are large, and have no phrase.
        if memchr::memmem::find(json, b"{\"pattern\":").is_none() {
            return serde_json::from_slice(json);
        }
        let mut reply = serde_json::from_slice(json)?;
        self.attach(&mut reply);
        serde_json::from_slice(&serde_json::to_vec(&reply)?)
    }

    fn attach(&self, value: &mut Value) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(|item| self.attach(item)),
            Value::Object(members) => {
                members.values_mut().for_each(|member| self.attach(member));
                if let Some(Value::String(pattern)) = members.get("pattern") {
                    members.insert("translations".to_owned(), json!(self.of_pattern(pattern)));
                }
            }
            _ => {}
        }
    }

    fn of_pattern(&self, pattern: &str) -> BTreeMap<Lang, &str> {
        // A faulty file must not change a verdict. `verify` reports it.
        let usable = |(lang, path): (Lang, PathBuf)| Some((lang, read(&path, &path).ok()?));
        let tables = self
            .tables
            .get_or_init(|| self.problem.iter().flat_map(files).filter_map(usable).collect());
        tables
            .iter()
            .filter_map(|(lang, table)| Some((*lang, &*table.get(pattern)?.text)))
            .collect()
    }
}

pub fn files(problem: &Problem) -> impl Iterator<Item = (Lang, PathBuf)> {
    Lang::ALL.into_iter().filter_map(|lang| Some((lang, problem.rules_translation(lang)?)))
}

/// Errors call it `file`.
pub fn read(path: &Path, file: &Path) -> Result<Table> {
    let source = text::read(path, toml_file::MAX_BYTES).map_err(Error::blaming_the_problem)?;
    let stored: Stored = toml_file::parse_versioned(&source, file, FORMAT, Kind::Problem)?;
    let breaks: Vec<usize> = memchr::memchr_iter(b'\n', source.as_bytes()).collect();
    let mut table = Table::new();
    let root = DeTable::parse(&source).map_err(Error::internal)?;
    let written = root.get_ref().get("text");
    for (pattern, text) in stored.text {
        let value = written.and_then(|table| table.get_ref().get(&*pattern));
        let start = value.map_or(0, |value| value.span().start);
        let line = 1 + breaks.partition_point(|&place| place < start);
        if let Some(fault) = fault(&pattern, &text) {
            return Err(Error::problem(message!(on_line, file, line, fault)));
        }
        table.insert(pattern, Translation { text, line });
    }
    Ok(table)
}

fn fault(pattern: &str, text: &str) -> Option<Message> {
    if text.is_empty() {
        return Some(message!(translation_is_empty));
    }
    let names = |text| -> BTreeSet<String> {
        blanks(text).iter().map(|(name, _)| format!("{{{name}}}")).collect()
    };
    let is_odd = |(name, style): &(&str, &str)| {
        let width = style.strip_prefix(':').and_then(|style| style.strip_prefix(['<', '>']));
        name.is_empty() || !style.is_empty() && width.is_none_or(|it| it.parse::<u8>().is_err())
    };
    if let Some((name, style)) = [pattern, text].into_iter().flat_map(blanks).find(is_odd) {
        return Some(message!(translation_blank_is_odd, blank = format!("{{{name}{style}}}")));
    }
    match names(pattern) {
        own if own == names(text) => None,
        own if own.is_empty() => Some(message!(translation_has_blanks)),
        own => Some(message!(translation_blanks_differ, blanks = Vec::from_iter(own))),
    }
}

/// Each `{name}` or `{name:style}`, parted before the colon. Braces around anything else, as in
/// `{1, 2}`, are text.
pub fn blanks(pattern: &str) -> Vec<(&str, &str)> {
    let opened = pattern.split("{{").flat_map(|part| part.split('{').skip(1));
    let inside = opened.filter_map(|rest| Some(rest.split_once('}')?.0));
    let parted = inside.map(|blank| blank.split_at(blank.find(':').unwrap_or(blank.len())));
    parted.filter(|(name, _)| name.chars().all(|it| it.is_alphanumeric() || it == '_')).collect()
}
