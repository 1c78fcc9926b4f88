//! Just enough JSON to write replies.

use std::fmt::Write;
use std::mem;

use crate::message::Message;
use crate::phrase::Form;

/// Beyond this, a text is moved into the value around it. A copy of a test file at each level of
/// a reply would take longer than making the file.
const LONGEST_COPIED: usize = 16 << 10;

/// A value that is already encoded: the `earlier` pieces, and then the `last`.
pub(super) struct Json {
    earlier: Vec<String>,
    last: String,
}

impl Json {
    fn encoded(last: String) -> Self {
        Self { earlier: Vec::new(), last }
    }

    fn opened(bracket: char) -> Self {
        let mut last = String::with_capacity(64);
        last.push(bracket);
        Self::encoded(last)
    }

    fn push(&mut self, value: Json) {
        if value.earlier.is_empty() && value.last.len() <= LONGEST_COPIED {
            return self.last.push_str(&value.last);
        }
        self.earlier.push(mem::take(&mut self.last));
        self.earlier.extend(value.earlier);
        self.earlier.push(value.last);
    }

    pub fn pieces(&self) -> impl Iterator<Item = &str> {
        self.earlier.iter().chain(Some(&self.last)).map(String::as_str)
    }
}

pub(super) fn object<const N: usize>(members: [(&str, Json); N]) -> Json {
    object_of(&mut IntoIterator::into_iter(members))
}

fn object_of(members: &mut dyn Iterator<Item = (&str, Json)>) -> Json {
    let mut json = Json::opened('{');
    for (index, (key, value)) in members.enumerate() {
        json.last.extend([if index > 0 { ",\"" } else { "\"" }, key, "\":"]);
        json.push(value);
    }
    json.last.push('}');
    json
}

pub(super) fn array<T: Into<Json>>(items: impl IntoIterator<Item = T>) -> Json {
    array_of(&mut items.into_iter().map(T::into))
}

fn array_of(items: &mut dyn Iterator<Item = Json>) -> Json {
    let mut json = Json::opened('[');
    for (index, item) in items.enumerate() {
        json.last.push_str(if index > 0 { "," } else { "" });
        json.push(item);
    }
    json.last.push(']');
    json
}

impl From<&str> for Json {
    fn from(text: &str) -> Self {
        const BLOCK: usize = 64;
        let mut encoded = String::with_capacity(text.len() + text.len() / 8 + 2);
        encoded.push('"');
        let mut plain_from = 0;
        let is_special = |byte: u8| (byte < b' ') | (byte == b'"') | (byte == b'\\');
        for (number, block) in text.as_bytes().chunks(BLOCK).enumerate() {
            // Without an early exit, this is a few vector instructions.
            if !block.iter().fold(false, |found, &byte| found | is_special(byte)) {
                continue;
            }
            for (index, &byte) in (number * BLOCK..).zip(block).filter(|it| is_special(*it.1)) {
                encoded.push_str(&text[plain_from..index]);
                plain_from = index + 1;
                if byte == b'\n' {
                    encoded.push_str("\\n");
                } else {
                    let _ = write!(encoded, "\\u{byte:04x}");
                }
            }
        }
        encoded.push_str(&text[plain_from..]);
        encoded.push('"');
        Json::encoded(encoded)
    }
}

impl From<String> for Json {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

/// As the judge stores its own messages.
impl From<&Message> for Json {
    fn from(message: &Message) -> Self {
        let pair = |(name, value): &(&str, Message)| array([Json::from(*name), value.into()]);
        match message {
            Message::Verbatim(text) => text.as_str().into(),
            Message::Entry(entry) => object([
                ("key", entry.key.into()),
                ("arguments", array(entry.arguments.iter().map(pair))),
            ]),
            Message::Phrase(phrase) => match &phrase.form {
                Form::Pattern(pattern, blanks) => object([
                    ("pattern", pattern.as_str().into()),
                    ("blanks", array(blanks.iter().map(pair))),
                    ("written", phrase.written.as_str().into()),
                ]),
                Form::Pieces(pieces) => object([("pieces", array(pieces))]),
            },
        }
    }
}

impl From<Message> for Json {
    fn from(message: Message) -> Self {
        (&message).into()
    }
}

impl From<u64> for Json {
    fn from(number: u64) -> Self {
        Json::encoded(number.to_string())
    }
}

impl From<u128> for Json {
    fn from(number: u128) -> Self {
        Json::encoded(number.to_string())
    }
}

impl From<i128> for Json {
    fn from(number: i128) -> Self {
        Json::encoded(number.to_string())
    }
}

impl From<i64> for Json {
    fn from(number: i64) -> Self {
        Json::encoded(number.to_string())
    }
}

impl From<bool> for Json {
    fn from(truth: bool) -> Self {
        Json::encoded(truth.to_string())
    }
}

impl<T: Into<Json>> From<Option<T>> for Json {
    fn from(value: Option<T>) -> Self {
        value.map_or_else(|| Json::encoded("null".to_owned()), Into::into)
    }
}
