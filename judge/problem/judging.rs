//! How a problem decides whether an output is right, and the programs that help it.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Problem, ProgramEntry};
use crate::error::{Error, Result};

#[derive(Clone, Debug)]
pub enum Judging {
    Compare(Comparison),
    Checker(Helper),
    Interactor(Helper),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Comparison {
    pub mode: Mode,
    pub case_sensitive: bool,
    /// A number is right if it is within either tolerance.
    pub absolute_tolerance: Option<f64>,
    pub relative_tolerance: Option<f64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Tokens,
    Lines,
    Exact,
}

/// A checker, interactor or input validator.
#[derive(Clone, Debug)]
pub struct Helper {
    /// A file or a folder that exists.
    pub source: PathBuf,
    /// Whether `source` is the problem's `rules.rs`, which needs `gamekit` to compile.
    pub is_rules: bool,
    pub protocol: Protocol,
    /// Passed after the protocol's own arguments.
    pub arguments: Vec<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Protocol {
    #[default]
    Kattis,
    Testlib,
}

impl Problem {
    /// Fails, saying why, if the checker or interactor is missing or was withheld.
    pub fn judging(&self) -> Result<Judging> {
        let manifest = &self.manifest;
        if let Some(entry) = &manifest.interactor {
            return self.helper("interactor", entry).map(Judging::Interactor);
        }
        if let Some(entry) = &manifest.checker {
            return self.helper("checker", entry).map(Judging::Checker);
        }
        let mode = manifest.comparison.unwrap_or_default();
        Ok(Judging::Compare(Comparison {
            mode,
            case_sensitive: manifest.case_sensitive.unwrap_or(mode == Mode::Exact),
            absolute_tolerance: manifest.float_absolute_tolerance.or(manifest.float_tolerance),
            relative_tolerance: manifest.float_relative_tolerance.or(manifest.float_tolerance),
        }))
    }

    /// The input validators that `problem.toml` lists. The rules validate without being listed.
    pub fn validators(&self) -> Result<Vec<Helper>> {
        self.manifest.validators.iter().map(|entry| self.helper("validator", entry)).collect()
    }

    /// The file or folder that `problem.toml` names as its `role`.
    pub fn source_of(&self, role: &str, source: &str) -> Result<PathBuf> {
        let path = self.folder.join(source.replace('\\', "/"));
        if source.is_empty() || !path.exists() {
            return Err(Error::problem(format!(
                "the {role} `{source}` that problem.toml names is not in {}; add it, or mend the name",
                self.folder.display()
            )));
        }
        Ok(path)
    }

    fn helper(&self, role: &str, entry: &ProgramEntry) -> Result<Helper> {
        if entry.source == ProgramEntry::WITHHELD {
            return Err(Error::usage(format!(
                "{} cannot be judged here: it needs its {role}, which this pack leaves out because \
                 it would give the strategy away; try the samples by hand, then submit to the contest",
                self.id
            )));
        }
        let is_rules = entry.source == ProgramEntry::RULES || entry.source == "rules.rs";
        let source = self.source_of(role, if is_rules { "rules.rs" } else { &entry.source })?;
        Ok(Helper {
            source,
            is_rules,
            protocol: entry.protocol,
            arguments: entry.arguments.clone(),
        })
    }
}
