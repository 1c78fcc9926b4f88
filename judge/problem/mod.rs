//! What a problem is, and where it is found.

pub mod bounds;
pub mod catalogue;
mod data_file;
mod judging;
mod lookup;
mod manifest;
mod names;
mod picture;
mod pitfall;
mod solutions;
mod subtask;
mod test_files;
mod titles;

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

pub use data_file::DataFile;
pub use judging::{Comparison, Helper, Judging, Mode, Protocol, Role};
pub use lookup::{all_ids, find, find_for_source, here};
pub use manifest::{Generator, Manifest, ProgramEntry};
pub use names::natural_order;
pub use picture::{Picture, Pictures};
pub use pitfall::Pitfall;
pub use subtask::{Points, Scale, Subtask, requirements};
pub use test_files::{DISPLAY_EXTENSIONS, Input, MAX_TEST_BYTES, MAX_TESTS, Test};

use crate::cache::Entry;
use crate::error::{Action, Error, IoContext, Kind, Result};
use crate::files::{rooted_at, text};
use crate::lang::Lang;
use crate::message::message;
use crate::sandbox::Files;

const MAX_TEXT_BYTES: u64 = 4 << 20;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Problem {
    pub id: String,
    /// Absolute. For a built-in problem, its copy in the cache.
    #[serde(with = "any_path")]
    pub folder: PathBuf,
    pub manifest: Manifest,
    /// Unpacked from the binary, and so not to be edited.
    pub built_in: bool,
    /// Keeps that copy in the cache.
    #[serde(skip)]
    unpacked: Option<Entry>,
    /// It stands for a problem that the judge does not have, and its folder is empty.
    #[serde(default)]
    pub is_makeshift: bool,
}

/// A folder's name need not be Unicode.
mod any_path {
    use std::ffi::OsString;
    use std::path::{Path, PathBuf};

    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(path: &Path, to: S) -> Result<S::Ok, S::Error> {
        path.as_os_str().serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<PathBuf, D::Error> {
        OsString::deserialize(from).map(PathBuf::from)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Limits {
    /// CPU time.
    pub seconds: f64,
    pub memory_mib: u64,
    pub output_mib: u64,
}

impl Limits {
    /// Sanitizers and overflow checks cost time and memory, which is not what they ask about.
    pub fn for_debugging(self) -> Self {
        Self { seconds: 3.0 * self.seconds, memory_mib: 3 * self.memory_mib, ..self }
    }
}

impl Problem {
    /// Reads the problem in `folder`, whose name is its id. To resolve what a user typed, see [`find`].
    pub fn open(folder: &Path) -> Result<Self> {
        let absolute = fs::canonicalize(folder).cannot(Action::Open, folder)?;
        let Some(manifest) = names::find_in(folder, manifest::FILE) else {
            return Err(Error::usage(message!(problem_lacks_manifest, folder)));
        };
        let manifest = Manifest::read(&manifest)?;
        let id = absolute.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self {
            id,
            folder: absolute,
            manifest,
            built_in: false,
            unpacked: None,
            is_makeshift: false,
        })
    }

    /// Named after the solution in `file`, with the limits that most judges have.
    pub fn makeshift(
        file: &Path,
        empty_folder: &Path,
        input_format: Option<String>,
        checker: Option<(&Path, Protocol)>,
    ) -> Result<Self> {
        let checker = checker.map(|(path, protocol)| {
            let path = std::path::absolute(path).cannot(Action::Open, path)?;
            Ok::<_, Error>(ProgramEntry { protocol, ..ProgramEntry::new(path.to_string_lossy()) })
        });
        let (checker, time_limit, memory_limit) = (checker.transpose()?, Some(2.0), Some(512));
        Ok(Self {
            id: file.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            folder: empty_folder.to_owned(),
            manifest: Manifest {
                input_format,
                checker,
                time_limit,
                memory_limit,
                ..Default::default()
            },
            built_in: false,
            unpacked: None,
            is_makeshift: true,
        })
    }

    /// A built-in problem's copy may have been damaged or evicted since this value was made.
    pub fn reopened(&self) -> Result<Self> {
        match catalogue::entry(&self.id).filter(|_| self.built_in) {
            Some(entry) => Ok(Self { manifest: self.manifest.clone(), ..entry.open()? }),
            None => Ok(self.clone()),
        }
    }

    /// The same problem, where `copy` has its files under their absolute paths.
    pub fn copied_to(mut self, copy: Entry) -> Self {
        for source in self.manifest.sources_mut().filter(|source| source.starts_with('/')) {
            *source = rooted_at(copy.path(), source.as_ref()).display().to_string();
        }
        Self { folder: rooted_at(copy.path(), &self.folder), unpacked: Some(copy), ..self }
    }

    /// The file or folder of each program that judging may build. Some may be missing.
    pub fn programs(&self) -> Vec<PathBuf> {
        let mut manifest = self.manifest.clone();
        let named = manifest.sources_mut().map(|it| self.folder.join(it.replace('\\', "/")));
        named.chain(self.reference()).collect()
    }

    pub fn named(self, id: &str) -> Self {
        Self { id: id.to_owned(), ..self }
    }

    /// Falls back to the other Chinese script, to the main title, then to the id.
    pub fn title(&self, lang: Lang) -> &str {
        let given = |lang| self.manifest.titles.get(&lang).map(String::as_str);
        let of_twin =
            || given(lang.twin()?).map(|title| catalogue::twin_title(title, lang).unwrap_or(title));
        let title = given(lang).or_else(of_twin).unwrap_or(&self.manifest.title);
        if title.is_empty() { &self.id } else { title }
    }

    pub fn limits(&self) -> Limits {
        Limits {
            seconds: self.manifest.time_limit.unwrap_or(1.0),
            memory_mib: self.manifest.memory_limit.unwrap_or(256),
            output_mib: self.manifest.output_limit.unwrap_or(64),
        }
    }

    pub fn is_interactive(&self) -> bool {
        self.manifest.interactor.is_some()
    }

    /// The files that a contestant's program reads and writes, if not the standard streams.
    pub fn files(&self) -> Option<Files> {
        self.manifest.file_io.clone().map(|stem| Files { stem, or_streams: false })
    }

    /// The same for the reference solution and the examples, which may use either.
    pub fn jurys_files(&self) -> Option<Files> {
        self.files().map(|files| Files { or_streams: true, ..files })
    }

    /// A problem of the course is held to more, and stores only its small tests.
    pub fn is_in_course(&self) -> bool {
        self.manifest.chapter.is_some()
    }

    /// What its tests are generated from.
    pub fn seed(&self) -> u64 {
        self.manifest.seed.unwrap_or(1)
    }

    /// `rules.rs`, if the problem is a game.
    pub fn rules(&self) -> Option<PathBuf> {
        names::find_in(&self.folder, "rules.rs")
    }

    /// Whether it has a `rules.rs`, or the format that can stand for one.
    pub fn has_rules(&self) -> bool {
        self.manifest.input_format.is_some() || self.rules().is_some()
    }

    /// Whether its rules make tests. A format does once there is a solution to answer them.
    pub fn has_tests_from_rules(&self) -> bool {
        self.rules().is_some() || self.has_rules() && self.reference().is_some()
    }

    /// Whether another seed gives other tests.
    pub fn generates_tests(&self) -> bool {
        self.has_tests_from_rules() || !self.manifest.generators.is_empty()
    }

    pub fn brute_force(&self) -> Result<Option<PathBuf>> {
        let source = self.manifest.brute_force.as_deref();
        source.map(|source| self.source_of(Role::BruteForce, source)).transpose()
    }

    /// `rules.zh-Hant.toml`, and the like.
    pub fn rules_translation(&self, lang: Lang) -> Option<PathBuf> {
        names::find_in(&self.folder, &format!("rules.{}.toml", lang.tag()))
    }

    /// In `lang` if it exists, else in another language.
    pub fn statement(&self, lang: Lang) -> Result<Option<Text>> {
        self.text("statement", lang)
    }

    /// With the hints. In `lang` if it exists, else in another language.
    pub fn editorial(&self, lang: Lang) -> Result<Option<Text>> {
        self.text("editorial", lang)
    }

    fn text(&self, stem: &str, wanted: Lang) -> Result<Option<Text>> {
        let found = wanted.preferences().into_iter().find_map(|lang| {
            Some((lang, names::find_in(&self.folder, &lang.markdown_file(stem))?))
        });
        let Some((lang, path)) = found else { return Ok(None) };
        let decoded = text::read(&path, MAX_TEXT_BYTES)
            .map_err(|error| Error { kind: Kind::Problem, ..error })?;
        let twin = (wanted.twin() == Some(lang)).then(|| catalogue::twin_text(&decoded, wanted));
        Ok(Some(match twin.flatten() {
            Some(markdown) => Text { markdown, lang: wanted, path },
            None => Text { markdown: decoded, lang, path },
        }))
    }

    /// `path` as a message should show it: relative to the problem, where it lies inside.
    pub fn relative<'a>(&self, path: &'a Path) -> &'a Path {
        path.strip_prefix(&self.folder).unwrap_or(path)
    }
}

/// A statement or an editorial.
#[derive(Clone, Debug)]
pub struct Text {
    pub markdown: String,
    /// The language that it is really in.
    pub lang: Lang,
    pub path: PathBuf,
}

impl Text {
    pub fn pictures(&self) -> Pictures {
        Pictures::of(&self.markdown, self.path.parent().unwrap_or(&self.path))
    }
}
