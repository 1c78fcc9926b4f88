//! One row of the language table.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;

/// Says how a language's real program is found, and what its sources need beyond a command line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Family {
    Rust,
    Gcc,
    Python,
    Java,
    Node,
    #[default]
    Other,
}

#[derive(Clone, Debug, Default)]
pub struct Language {
    /// As in `--language` and the JSON output: `rust`, `c`, `cpp`, `python`, `pypy`, `java`, ...
    pub id: String,
    pub name: String,
    pub aliases: Vec<String>,
    /// In lower case, without the dot. The first is the usual one.
    pub extensions: Vec<String>,
    /// The extensions that choose this language when `--language` does not.
    pub(super) claims: Vec<String>,
    /// Multiplies a problem's time limit. It is 1 unless `config.toml` says otherwise.
    pub time_factor: f64,
    pub family: Family,
    /// Only `config.toml` has it.
    pub is_added: bool,
    pub install: String,
    pub(super) tool: Vec<String>,
    pub(super) flags: Vec<String>,
    pub(super) static_flags: Vec<String>,
    pub(super) debug_flags: Vec<String>,
    pub(super) compile: Vec<String>,
    pub(super) run: Vec<String>,
    pub(super) env: BTreeMap<String, String>,
    pub(super) debug_env: BTreeMap<String, String>,
    pub(super) read: Vec<String>,
    pub(super) out_of_memory: Vec<String>,
    pub(super) stack_overflow: Vec<String>,
    pub(super) example: Option<String>,
}

impl Language {
    /// Whether a crashed program's stderr says that it could not get memory.
    pub fn ran_out_of_memory(&self, stderr: &str) -> bool {
        self.out_of_memory.iter().any(|sign| stderr.contains(sign))
    }

    /// Whether a crashed program's stderr says that its recursion went too deep.
    pub fn overflowed_stack(&self, stderr: &str) -> bool {
        self.stack_overflow.iter().any(|sign| stderr.contains(sign))
    }

    /// The extension for a new file.
    pub fn extension(&self) -> &str {
        self.extensions.first().unwrap_or(&self.id)
    }

    /// The same language, with `extra` after its flags.
    pub fn with_flags(&self, extra: &[&str]) -> Arc<Self> {
        let mut language = self.clone();
        language.flags.extend(extra.iter().map(|&flag| flag.to_owned()));
        Arc::new(language)
    }

    /// Each after a space.
    pub fn shown_flags(&self) -> String {
        self.flags
            .iter()
            .filter(|flag| !flag.contains('{'))
            .map(|flag| format!(" {flag}"))
            .collect()
    }

    pub fn is_cpp(&self) -> bool {
        self.compile.iter().chain(&self.tool).any(|word| word.contains("++"))
    }

    pub(super) fn is_called(&self, name: &str) -> bool {
        self.aliases.iter().chain([&self.name]).any(|known| known.eq_ignore_ascii_case(name))
    }
}
