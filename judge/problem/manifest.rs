//! `problem.toml`.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use serde::de::value::MapAccessDeserializer;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{MAX_TESTS, Mode, Protocol, Scale, Subtask, subtask};
use crate::error::{Error, Kind, Result};
use crate::files::toml_file::{self, Fault, Unit};
use crate::files::{nearest, text};
use crate::lang::Lang;
use crate::message::{Message, message};

pub const FILE: &str = "problem.toml";
const FORMAT: u32 = 1;
const GAMEKIT: u32 = 1;

/// The file as written. [`Problem`](super::Problem)'s methods fill in the defaults.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Manifest {
    pub format: Option<u32>,
    pub title: String,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub titles: BTreeMap<Lang, String>,
    /// Only the problems of the course have a chapter.
    pub chapter: Option<u32>,
    pub order: Option<u32>,
    pub difficulty: Option<u32>,

    /// Seconds.
    pub time_limit: Option<f64>,
    /// MiB.
    pub memory_limit: Option<u64>,
    /// MiB.
    pub output_limit: Option<u64>,

    /// The program reads `NAME.in` and writes `NAME.out`.
    pub file_io: Option<String>,

    pub comparison: Option<Mode>,
    pub case_sensitive: Option<bool>,
    /// Both of the next two at once.
    pub float_tolerance: Option<f64>,
    pub float_absolute_tolerance: Option<f64>,
    pub float_relative_tolerance: Option<f64>,
    pub checker: Option<ProgramEntry>,
    pub interactor: Option<ProgramEntry>,
    /// Seconds for the checker or the interactor, on each test.
    pub validation_time: Option<f64>,

    pub checker_points: Option<Scale>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub subtasks: Vec<Subtask>,

    /// The secret tests are elsewhere, as for a contestants' pack.
    pub samples_only: Option<bool>,

    /// In place of a `rules.rs`: the layout and the bounds, as `gamekit::Format::parse` takes them.
    pub input_format: Option<String>,
    /// A program that is plainly right on small games.
    pub brute_force: Option<String>,

    pub gamekit: Option<u32>,
    pub seed: Option<u64>,
    pub imbalance_reason: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub validators: Vec<ProgramEntry>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub generators: Vec<Generator>,

    pub uuid: Option<String>,
    #[serde(alias = "licence")]
    pub license: Option<String>,
    /// Who holds the rights.
    pub owner: Option<String>,
    pub author: Option<String>,
    /// The contest or book that the problem comes from.
    pub source: Option<String>,
}

/// `"check.cpp"`, or `{ source = "check.cpp", protocol = "testlib", arguments = ["-x"] }`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct ProgramEntry {
    /// A file or folder, relative to the problem; or [`Self::RULES`] or [`Self::WITHHELD`].
    pub source: String,
    #[serde(default)]
    pub protocol: Protocol,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub arguments: Vec<String>,
}

/// A program that prints one input each time it runs.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Generator {
    pub source: String,
    /// What its tests are called; by default, as the source is.
    pub name: Option<String>,
    /// `{seed}` stands for a number that differs from test to test.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub arguments: Vec<String>,
    pub count: Option<usize>,
    /// Its tests go into this subtask's folder.
    pub subtask: Option<String>,
}

impl Manifest {
    pub fn read(path: &Path) -> Result<Self> {
        let text = text::read(path, toml_file::MAX_BYTES)
            .map_err(|error| Error { kind: Kind::Problem, ..error })?;
        let manifest: Self = toml_file::parse_versioned(&text, path, FORMAT, Kind::Problem)?;
        manifest.check().map_err(|fault| Error::problem(fault.in_file(path, &text)))?;
        Ok(manifest)
    }

    /// The text of a `problem.toml` that reads back as `self`.
    pub fn to_toml(&self) -> Result<String> {
        self.check().map_err(|fault| Error::problem(fault.message))?;
        toml::to_string(&Self { format: Some(FORMAT), ..self.clone() }).map_err(Error::internal)
    }

    /// Of the programs that judging may build.
    pub(super) fn sources_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let entries =
            self.checker.iter_mut().chain(&mut self.interactor).chain(&mut self.validators);
        entries.map(|entry| &mut entry.source).chain(&mut self.brute_force)
    }

    /// Holds the values to their ranges, and to each other.
    pub fn check(&self) -> Result<(), Fault> {
        let within = |key: &str, value: Option<f64>, least: f64, most: f64, unit: Unit| {
            let held =
                value.map_or(Ok(()), |value| toml_file::within(key, value, least, most, unit));
            held.map_err(|fault| Fault::at(key, fault))
        };
        let mib = |value: Option<u64>| value.map(|value| value as f64);
        within("time_limit", self.time_limit, 0.001, 300.0, Unit::Seconds)?;
        within("validation_time", self.validation_time, 0.001, 3600.0, Unit::Seconds)?;
        within("memory_limit", mib(self.memory_limit), 1.0, 65536.0, Unit::Mib)?;
        within("output_limit", mib(self.output_limit), 1.0, 4096.0, Unit::Mib)?;
        within("difficulty", self.difficulty.map(f64::from), 1.0, 5.0, Unit::None)?;
        let tolerances = [
            ("float_tolerance", self.float_tolerance),
            ("float_absolute_tolerance", self.float_absolute_tolerance),
            ("float_relative_tolerance", self.float_relative_tolerance),
        ];
        for (key, tolerance) in tolerances {
            within(key, tolerance, 0.0, 1e9, Unit::None)?;
        }
        subtask::check(&self.subtasks)?;
        for (index, generator) in self.generators.iter().enumerate() {
            let count = generator.count.map(|count| count as f64);
            within("count", count, 1.0, MAX_TESTS as f64, Unit::None)
                .map_err(|fault| fault.in_table("generators", index))?;
            let names = || self.subtasks.iter().map(|subtask| subtask.name.as_str());
            if let Some(name) =
                generator.subtask.as_ref().filter(|name| names().all(|it| it != *name))
            {
                let fault = message!(subtask_unknown, name, near = nearest(name, names(), 3));
                return Err(Fault::at("subtask", fault).in_table("generators", index));
            }
        }
        if let Some(version) = self.gamekit.filter(|&version| version != GAMEKIT) {
            return Err(Fault::at("gamekit", message!(gamekit_too_new, version, known = GAMEKIT)));
        }
        let decides_alone = |entry: &ProgramEntry| entry.protocol != Protocol::Testlib;
        if self.checker.is_some() && self.interactor.as_ref().is_some_and(decides_alone) {
            return Err(Fault::at("checker", message!(checker_after_kattis_interactor)));
        }
        let tuned = self.comparison.is_some()
            || self.case_sensitive.is_some()
            || tolerances.iter().any(|(_, tolerance)| tolerance.is_some());
        if tuned && (self.checker.is_some() || self.interactor.is_some()) {
            return Err(Fault::at("comparison", message!(comparison_with_referee)));
        }
        self.check_file_io().map_err(|fault| Fault::at("file_io", fault))
    }

    fn check_file_io(&self) -> Result<(), Message> {
        let Some(name) = &self.file_io else { return Ok(()) };
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
        if !(1..=64).contains(&name.len()) || !name.bytes().all(is_plain) {
            Err(message!(file_io_name_invalid, name))
        } else if self.interactor.is_some() {
            Err(message!(file_io_interactive))
        } else {
            Ok(())
        }
    }
}

impl ProgramEntry {
    /// The program is the problem's `rules.rs`.
    pub const RULES: &str = "rules";
    /// The program was left out of a contestants' pack.
    pub const WITHHELD: &str = "withheld";

    pub fn new(source: impl Into<String>) -> Self {
        Self { source: source.into(), ..Self::default() }
    }
}

impl Serialize for ProgramEntry {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if *self == Self::new(&self.source) {
            serializer.serialize_str(&self.source)
        } else {
            Self::serialize(self, serializer)
        }
    }
}

// Not an untagged enum, which would hide the name of a mistyped key.
impl<'de> Deserialize<'de> for ProgramEntry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct PathOrTable;

        impl<'de> de::Visitor<'de> for PathOrTable {
            type Value = ProgramEntry;

            fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                // `toml_file` words it.
                formatter.write_str("program")
            }

            fn visit_str<E: de::Error>(self, source: &str) -> Result<ProgramEntry, E> {
                Ok(ProgramEntry::new(source))
            }

            fn visit_map<M: de::MapAccess<'de>>(self, table: M) -> Result<ProgramEntry, M::Error> {
                ProgramEntry::deserialize(MapAccessDeserializer::new(table))
            }
        }

        deserializer.deserialize_any(PathOrTable)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_written_reads_back() {
        let text = r#"
            format = 1
            title = "A \"quoted\" title"
            titles = { zh-Hant = "尼姆" }
            time_limit = 2
            checker = { source = "check.cpp", protocol = "testlib", arguments = ["-x"] }
            validators = ["a.py", { source = "b.cpp", protocol = "testlib" }]
            generators = [{ source = "gen.py", arguments = ["{seed}"], count = 3 }]
            owner = "A school"
        "#;
        let manifest: Manifest = toml::from_str(text).unwrap();
        assert_eq!(manifest.validators[0], ProgramEntry::new("a.py"));
        assert_eq!(toml::from_str::<Manifest>(&manifest.to_toml().unwrap()).unwrap(), manifest);
    }
}
