//! TOML files, with errors that give the line and the nearest known key.

use std::path::Path;

use serde::de::DeserializeOwned;

use super::nearest;
use crate::error::{Error, Kind, Result};

pub const MAX_BYTES: u64 = 1 << 20;

/// `T` should deny unknown fields. Any fault is reported as `kind`.
pub fn parse<T: DeserializeOwned>(text: &str, path: &Path, kind: Kind) -> Result<T> {
    toml::from_str(text).map_err(|error| {
        let cause = unknown_key(error.message()).unwrap_or_else(|| plain_types(error.message()));
        let Some(span) = error.span().filter(|span| span.end > 0) else {
            return Error::new(kind, format!("{}: {cause}", path.display()));
        };
        let index = text.bytes().take(span.start).filter(|&byte| byte == b'\n').count();
        let line: String = text.lines().nth(index).unwrap_or_default().chars().take(120).collect();
        let hint = if line.contains(['“', '”', '‘', '’']) {
            "; use straight quotes (\")"
        } else if line.contains(['\u{a0}', '\u{3000}', '\u{200b}']) {
            "; the line has a no-break, full-width or zero-width space, so retype its spaces"
        } else if line.contains(['＝', '，', '＂']) {
            "; the line has full-width punctuation, so retype it in ASCII"
        } else {
            ""
        };
        let place = format!("{}, line {}", path.display(), index + 1);
        Error::new(kind, format!("{place}: {cause}{hint}\n    {line}"))
    })
}

/// As [`parse`], but refuses a `format` above `newest`, whatever keys that format has.
pub fn parse_versioned<T: DeserializeOwned>(
    text: &str,
    path: &Path,
    newest: u32,
    kind: Kind,
) -> Result<T> {
    #[derive(serde::Deserialize)]
    struct Version {
        format: u32,
    }
    match toml::from_str(text) {
        Ok(Version { format }) if format > newest => {
            let fault = format!("format {format} is newer than this judge knows ({newest})");
            Err(Error::new(kind, format!("{}: {fault}; update the judge", path.display())))
        }
        _ => parse(text, path, kind),
    }
}

fn plain_types(message: &str) -> String {
    let whole = ["u8", "u32", "u64", "usize", "i64"].map(|name| (name, "a whole number"));
    let reword = |text: String, (name, plain): &(&str, &str)| {
        text.replace(&format!("expected {name}"), &format!("expected {plain}"))
    };
    whole.iter().chain(&[("f64", "a number")]).fold(message.to_owned(), reword)
}

/// Rewords serde's "unknown field `a`, expected one of `b`, `c`".
fn unknown_key(message: &str) -> Option<String> {
    let mut quoted = message.strip_prefix("unknown field ")?.split('`').skip(1).step_by(2);
    let typed = quoted.next()?;
    let known = nearest(typed, quoted, 1).pop()?;
    Some(format!("unknown key `{typed}`; the nearest known key is `{known}`"))
}
