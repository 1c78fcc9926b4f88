//! TOML files, with errors that give the line and the nearest known key.

use std::path::Path;

use serde::de::DeserializeOwned;
use toml::de::DeTable;

use super::nearest;
use super::toml_tree::{self, Refusal, Root};
use crate::error::{Error, Kind, Result};
use crate::message::{Message, message};

pub const MAX_BYTES: u64 = 1 << 20;

/// `T` should deny unknown fields. Any fault is reported as `kind`.
pub fn parse<T: DeserializeOwned>(text: &str, path: &Path, kind: Kind) -> Result<T> {
    toml_tree::from_text(text).map_err(|refusal| explained(refusal, text, path, kind))
}

fn explained(refusal: Refusal, text: &str, path: &Path, kind: Kind) -> Error {
    let fault = cause(&refusal.said);
    let Some(span) = refusal.span.filter(|span| span.end > 0) else {
        return Error::new(kind, message!(in_file, file = path, fault));
    };
    let (_, line) = line_at(text, span.start);
    let fault = if line.contains(['“', '”', '‘', '’']) {
        message!(toml_curly_quotes, fault)
    } else if line.contains(['\u{a0}', '\u{3000}', '\u{200b}']) {
        message!(toml_odd_space, fault)
    } else if line.contains(['＝', '，', '＂']) {
        message!(toml_full_width, fault)
    } else {
        fault
    };
    Error::new(kind, on_line(path, text, span.start, fault))
}

/// What is wrong with a value that was read, and which value that is.
#[derive(Clone, Debug)]
pub struct Fault {
    /// The array of tables that holds the key, and the table's index in it.
    table: Option<(&'static str, usize)>,
    key: String,
    pub message: Message,
}

impl Fault {
    pub fn at(key: &str, message: Message) -> Self {
        Self { table: None, key: key.to_owned(), message }
    }

    pub fn in_table(self, array: &'static str, index: usize) -> Self {
        Self { table: Some((array, index)), ..self }
    }

    /// With the line of the key in `text`, or else that of its table.
    pub fn in_file(self, path: &Path, text: &str) -> Message {
        let offset = DeTable::parse(text).ok().and_then(|root| {
            let (root, key) = (root.get_ref(), self.key.as_str());
            let Some((array, index)) = self.table else { return Some(root.get(key)?.span().start) };
            let table = root.get(array)?.get_ref().get(index)?;
            Some(table.get_ref().get(key).unwrap_or(table).span().start)
        });
        match offset {
            Some(offset) => on_line(path, text, offset, self.message),
            None => message!(in_file, file = path, fault = self.message),
        }
    }
}

fn on_line(path: &Path, text: &str, offset: usize, fault: Message) -> Message {
    let (number, line) = line_at(text, offset);
    message!(on_line, file = path, line = number, fault).above(format!("    {line}"))
}

/// Its number, and its start.
fn line_at(text: &str, offset: usize) -> (usize, String) {
    let index = text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
    (index + 1, text.lines().nth(index).unwrap_or_default().chars().take(120).collect())
}

/// As [`parse`], but refuses a `format` above `newest`, whatever keys that format has.
pub fn parse_versioned<T: DeserializeOwned>(
    text: &str,
    path: &Path,
    newest: u32,
    kind: Kind,
) -> Result<T> {
    let explain = |refusal: Refusal| explained(refusal, text, path, kind);
    let root = DeTable::parse(text).map_err(|error| explain(error.into()))?;
    match format_of(&root) {
        Some(format) if format > newest => {
            Err(Error::new(kind, message!(format_too_new, file = path, format, newest)))
        }
        _ => toml_tree::from_root(root).map_err(explain),
    }
}

fn format_of(root: &Root) -> Option<u32> {
    let number = root.get_ref().get("format")?.get_ref().as_integer()?;
    u32::from_str_radix(number.as_str(), number.radix()).ok()
}

/// The parser speaks English, and of Rust. Only its rare complaints are passed on in its words.
fn cause(said: &str) -> Message {
    let mut quoted = said.split('`').skip(1).step_by(2);
    let typed = quoted.next().unwrap_or_default();
    let (found, expected) = said.rsplit_once("expected ").unwrap_or((said, ""));
    let starts = |words: &str| found.starts_with(words);
    if starts("unknown field")
        && let Some(known) = nearest(typed, quoted.clone(), 1).pop()
    {
        return message!(toml_unknown_key, typed, known);
    }
    match expected {
        _ if starts("unknown variant") => {
            message!(toml_unknown_value, typed, known = quoted.collect::<Vec<_>>())
        }
        _ if starts("missing field") => message!(toml_missing_key, key = typed),
        _ if starts("duplicate key") => message!(toml_repeated_key),
        _ if starts("invalid value: integer") => message!(toml_out_of_range),
        _ if starts("invalid unquoted key") => message!(toml_bad_key),
        _ if starts("too few unicode") || starts("missing escaped") => message!(toml_backslash),
        "u8" | "u32" | "u64" | "usize" | "i64" => message!(toml_not_whole),
        "f64" => message!(toml_not_number),
        "a string" => message!(toml_not_text),
        "a boolean" | "`true`" | "`false`" => message!(toml_not_boolean),
        "a sequence" => message!(toml_not_list),
        "program" => message!(toml_not_program),
        "tool" => message!(toml_not_tool),
        "literal string" => message!(toml_unquoted),
        "`\"`" | "`'`" | "`,`" | "`=`" | "`]`" | "`]]`" | "`}`" => {
            message!(toml_lacks_sign, sign = expected)
        }
        _ => message!(toml_invalid, said = said.replace('`', "'")),
    }
}

#[derive(Clone, Copy)]
pub enum Unit {
    None,
    Seconds,
    Mib,
}

/// Holds the value of `key` to its range.
pub fn within(key: &str, value: f64, least: f64, most: f64, unit: Unit) -> Result<(), Message> {
    match unit {
        _ if (least..=most).contains(&value) => Ok(()),
        Unit::None => Err(message!(value_out_of_range, key, value, least, most)),
        Unit::Seconds => Err(message!(seconds_out_of_range, key, value, least, most)),
        Unit::Mib => Err(message!(mib_out_of_range, key, value, least, most)),
    }
}
