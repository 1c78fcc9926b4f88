//! What work has to say, before it is in any language: an entry of the catalogue and its
//! arguments. Only `render` turns one into words. A leaf that all may use.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::lang::Lang;

/// Has no `Display`, so that nothing but `render` can word it or look into its words.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Message {
    /// Not the judge's words: a name, a number, or what a program printed.
    Verbatim(String),
    /// Joined as the language joins a list.
    List(Vec<Message>),
    Entry {
        key: Cow<'static, str>,
        arguments: Vec<(Cow<'static, str>, Message)>,
    },
    Phrase(Box<Phrase>),
    /// One after another, with nothing between.
    Pieces {
        pieces: Vec<Message>,
    },
}

/// The words of a problem's rules.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Phrase {
    pub pattern: String,
    pub blanks: Vec<(String, Message)>,
    /// For a reader who has no translation.
    pub written: String,
    /// The problem's own, so that a stored message needs no file.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub translations: BTreeMap<Lang, String>,
}

/// `render::say`, lent to work that writes words into a file of the user's.
pub type Say = fn(crate::lang::Lang, &Message) -> String;

/// A type for each entry of `render/catalogue/en`, with a field for each argument. So an unknown
/// entry or a wrong argument does not compile, and an unused entry is dead code.
#[allow(non_camel_case_types)]
pub mod entries {
    include!(concat!(env!("OUT_DIR"), "/entries.rs"));
}

/// `message!(source_is_empty, file = name)`. A bare `name` stands for `name = name`.
macro_rules! message {
    ($key:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let _ = $crate::message::entries::$key { $($name: ()),* };
        $crate::message::Message::entry(
            stringify!($key),
            &[$((stringify!($name), &$crate::message::message!(@value $name $($value)?))),*],
        )
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use message;

impl Message {
    pub fn verbatim(text: impl Into<String>) -> Self {
        Self::Verbatim(text.into())
    }

    /// For [`message!`], which checks the key and the names.
    pub fn entry(key: &'static str, arguments: &[(&'static str, &dyn Argument)]) -> Self {
        let arguments = arguments.iter().map(|(name, value)| ((*name).into(), value.to_message()));
        Self::Entry { key: key.into(), arguments: arguments.collect() }
    }

    /// In all that is not the judge's words.
    pub fn replace(&mut self, from: &str, to: &str) {
        match self {
            Self::Verbatim(text) => *text = text.replace(from, to),
            Self::List(parts) | Self::Pieces { pieces: parts } => {
                parts.iter_mut().for_each(|part| part.replace(from, to))
            }
            Self::Entry { arguments, .. } => {
                arguments.iter_mut().for_each(|it| it.1.replace(from, to))
            }
            Self::Phrase(_) => {}
        }
    }

    /// This, and then `more` on a line of its own unless it is blank.
    pub fn above(self, more: impl Argument) -> Self {
        match more.to_message() {
            Self::Verbatim(text) if text.trim().is_empty() => self,
            below => message!(one_above_another, above = self, below),
        }
    }
}

/// What can fill a blank of an entry.
pub trait Argument {
    fn to_message(&self) -> Message;
}

macro_rules! verbatim_arguments {
    ($($kind:ty),*) => {$(
        impl Argument for $kind {
            fn to_message(&self) -> Message {
                Message::Verbatim(self.to_string())
            }
        }
    )*};
}
verbatim_arguments!(str, String, Cow<'_, str>, char, i32, i64, i128, u32, u64, u128, usize, f64);

impl Argument for Message {
    fn to_message(&self) -> Message {
        self.clone()
    }
}

impl Argument for Path {
    fn to_message(&self) -> Message {
        Message::verbatim(self.to_string_lossy())
    }
}

impl Argument for PathBuf {
    fn to_message(&self) -> Message {
        self.as_path().to_message()
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn to_message(&self) -> Message {
        (**self).to_message()
    }
}

impl<T: Argument> Argument for [T] {
    fn to_message(&self) -> Message {
        Message::List(self.iter().map(T::to_message).collect())
    }
}

impl<T: Argument> Argument for Vec<T> {
    fn to_message(&self) -> Message {
        self.as_slice().to_message()
    }
}
