//! The tests in a problem's `data` folder.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::data_file::Cleaning;
use super::{DataFile, Mode, Problem, names, natural_order};
use crate::error::{Error, Result};
use crate::message::message;
use crate::order::Order;

pub const MAX_TESTS: usize = 100_000;
/// For one input or answer.
pub const MAX_TEST_BYTES: u64 = 1 << 30;
/// The files beside a sample that people are shown or given in its place.
pub const DISPLAY_EXTENSIONS: [&str; 6] =
    ["interaction", "in.statement", "ans.statement", "out", "in.download", "ans.download"];

#[derive(Clone, Debug)]
pub struct Test {
    /// Its path under `data`, without the extension: `sample/1`, `secret/group/2`.
    pub name: String,
    pub input: DataFile,
    pub answer: DataFile,
    /// The subtasks that hold it, by their index. Only `rules::data::tests` knows them.
    pub subtasks: Vec<usize>,
    /// The most points that it can bring the first of them.
    pub worth: Option<f64>,
}

/// A test that may still lack its answer.
#[derive(Clone, Debug)]
pub struct Input {
    pub name: String,
    pub input: DataFile,
    pub answer: Option<DataFile>,
}

impl Test {
    pub fn new(name: String, input: DataFile, answer: DataFile) -> Self {
        Self { name, input, answer, subtasks: Vec::new(), worth: None }
    }

    pub fn is_sample(&self) -> bool {
        self.name.starts_with("sample/")
    }

    /// The file with one of [`DISPLAY_EXTENSIONS`]. A `.out` that serves as the answer is none.
    pub fn display_file(&self, extension: &str) -> Option<DataFile> {
        let stem = self.name.rsplit('/').next()?;
        let path = self.input.saved().with_file_name(format!("{stem}.{extension}"));
        (path.is_file() && path != self.answer.saved()).then(|| DataFile::new(path))
    }

    pub fn display_files(&self) -> impl Iterator<Item = (&'static str, DataFile)> {
        let found = |extension| Some((extension, self.display_file(extension)?));
        DISPLAY_EXTENSIONS.into_iter().filter_map(found)
    }
}

impl Problem {
    pub fn data_folder(&self) -> PathBuf {
        names::find_in(&self.folder, "data").unwrap_or_else(|| self.folder.join("data"))
    }

    /// There may be none.
    pub fn samples(&self) -> Result<Vec<Test>> {
        self.group("sample", &|_| false)?.into_iter().map(Input::answered).collect()
    }

    /// The tests that exist as files; there may be none. To judge, use `rules::data::tests`, which
    /// adds those that are made on first use.
    pub fn stored_tests(&self) -> Result<Vec<Test>> {
        self.inputs(|_| false)?.into_iter().map(Input::answered).collect()
    }

    /// The stored inputs, whether they have an answer yet or not.
    /// An answer without an input is an error, unless it `is_leftover`.
    pub fn inputs(&self, is_leftover: impl Fn(&Path) -> bool) -> Result<Vec<Input>> {
        let mut inputs = self.group("sample", &is_leftover)?;
        inputs.append(&mut self.group("secret", &is_leftover)?);
        Ok(inputs)
    }

    /// Where a new file of the test `name` goes.
    pub fn test_path(&self, name: &str, extension: &str) -> PathBuf {
        let (group, stem) = name.split_once('/').unwrap_or(("secret", name));
        self.group_folder(group).join(format!("{stem}.{extension}"))
    }

    fn group_folder(&self, group: &str) -> PathBuf {
        let data = self.data_folder();
        names::find_in(&data, group)
            .or_else(|| names::find_in(&data, &format!("{group}s")))
            .unwrap_or_else(|| data.join(group))
    }

    fn group(&self, group: &str, is_leftover: &dyn Fn(&Path) -> bool) -> Result<Vec<Input>> {
        let folder = self.group_folder(group);
        if !folder.exists() {
            return Ok(Vec::new());
        }
        let (input_cleaning, answer_cleaning) = self.cleaning();
        let file = |path, cleaning| DataFile::with(path, cleaning).kept_by(self.unpacked.clone());
        let mut inputs = Vec::new();
        for (stem, files) in pair_up(&folder)? {
            let answer = files.ans.or(files.out);
            let Some(input) = files.input else {
                if answer.as_deref().is_some_and(is_leftover) {
                    continue;
                }
                let (file, stem) =
                    (answer.unwrap_or_default(), stem.rsplit('/').next().unwrap_or_default());
                return Err(Error::problem(message!(test_lacks_input, file, stem)));
            };
            inputs.push(Input {
                name: format!("{group}/{stem}"),
                input: file(input, input_cleaning),
                answer: answer.map(|answer| file(answer, answer_cleaning)),
            });
        }
        inputs.order_by(|left, right| natural_order(&left.name, &right.name));
        Ok(inputs)
    }

    /// What inputs need, and what answers need.
    fn cleaning(&self) -> (Cleaning, Cleaning) {
        if self.built_in {
            (Cleaning::None, Cleaning::None)
        } else if self.manifest.comparison == Some(Mode::Exact) {
            (Cleaning::All, Cleaning::KeepLineEnds)
        } else if self.manifest.checker.is_some() || self.is_interactive() {
            (Cleaning::All, Cleaning::All)
        } else {
            (Cleaning::All, Cleaning::ByHead)
        }
    }
}

impl Input {
    pub fn answered(self) -> Result<Test> {
        let Some(answer) = self.answer else {
            let input = self.input.saved();
            let stem = self.name.rsplit('/').next().unwrap_or_default();
            return Err(Error::problem(message!(test_lacks_answer, file = input, stem)));
        };
        Ok(Test::new(self.name, self.input, answer))
    }
}

#[derive(Default)]
struct Files {
    input: Option<PathBuf>,
    ans: Option<PathBuf>,
    out: Option<PathBuf>,
}

/// The test files under `folder`, by their path without the extension.
fn pair_up(folder: &Path) -> Result<BTreeMap<String, Files>> {
    let mut tests = BTreeMap::<String, Files>::new();
    let walk = WalkDir::new(folder).follow_links(true).min_depth(1).into_iter();
    for entry in walk.filter_entry(|entry| !names::is_litter(&entry.file_name().to_string_lossy()))
    {
        let entry = entry.map_err(|cause| Error::problem(Error::walking(folder, cause).message))?;
        if entry.file_type().is_dir() {
            continue;
        }
        let name = entry.path().strip_prefix(folder).unwrap_or(entry.path()).to_string_lossy();
        // Notepad adds `.txt` to the name that was typed.
        let name = name.trim_end().strip_suffix(".txt").unwrap_or(name.trim_end());
        let Some((stem, extension)) = name.rsplit_once('.') else { continue };
        let slot: fn(&mut Files) -> &mut Option<PathBuf> = match &*extension.to_lowercase() {
            "in" => |files| &mut files.input,
            "ans" => |files| &mut files.ans,
            "out" => |files| &mut files.out,
            _ => continue,
        };
        let file = entry.path();
        if !entry.file_type().is_file() {
            return Err(Error::problem(message!(file_is_device, file)));
        }
        let files = tests.entry(stem.to_owned()).or_default();
        if let Some(twin) = slot(files).replace(entry.path().to_owned()) {
            return Err(Error::problem(message!(test_has_twin, twin, file)));
        }
        if tests.len() > MAX_TESTS {
            return Err(Error::problem(message!(tests_too_many, folder, limit = MAX_TESTS)));
        }
    }
    Ok(tests)
}
