//! Whether a built problem's files are still what the build wrote.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::error::Result;
use crate::files::{self, sha256_hex};
use crate::problem::{DataFile, Problem};
use crate::rules::data::Record;

/// By the path from the problem's folder. Each is of the file as programs see it, so line ends that
/// git or Windows rewrote do not count, except where they would change a verdict.
pub(super) type Hashes = BTreeMap<String, String>;

pub(super) enum Damage {
    Lost,
    Changed,
    Added,
}

/// The problem if it is whole, or the first file that is not.
type Checked = Result<Problem, (Damage, String)>;

pub(super) fn of(problem: &Problem) -> Result<Hashes> {
    let hashed = |(name, file): (String, DataFile)| Ok((name, sha256_hex(&file.read()?)));
    deciding_files(problem)?.into_iter().map(hashed).collect()
}

pub(super) fn check(folder: &Path, hashes: &Hashes) -> Result<Checked> {
    match open(folder, hashes.keys())? {
        Ok(problem) => compare(problem, hashes, |name| hashes.contains_key(name)),
        lost => Ok(lost),
    }
}

/// For a build of the first judges, which kept no hashes. There is the list of what was `written`,
/// unless it was lost too, the hashes of the generated tests, and the author's unchanged `source`.
pub(super) fn check_unrecorded<'a>(
    folder: &Path,
    written: impl Iterator<Item = &'a Path>,
    source: Option<&Problem>,
) -> Result<Checked> {
    let written = written.filter(|name| !is_only_for_people(name));
    let written: BTreeSet<String> = written.map(|name| name.display().to_string()).collect();
    let problem = match open(folder, written.iter())? {
        Ok(problem) => problem,
        lost => return Ok(lost),
    };
    let name = |path: &Path| problem.relative(path).display().to_string();
    // A newer judge may have another copy of a built-in problem, and a source may lack answers.
    let source = source.filter(|source| !source.built_in).and_then(|source| of(source).ok());
    let mut hashes = source.unwrap_or_default();
    let is_made_anew =
        |name: &str| ["problem.toml", "cargo.toml", "cargo.lock"].contains(&&*name.to_lowercase());
    hashes.retain(|name, _| !is_made_anew(name) && !Path::new(name).is_absolute());
    // Otherwise the build generated nothing, and the author's own record may be out of date.
    if problem.generates_tests() {
        hashes.retain(|name, _| folder.join(name).exists());
        for test in Record::read(&problem)?.tests {
            let file = |extension| name(&problem.test_path(&test.name, extension));
            hashes.extend(test.input.map(|hash| (file("in"), hash)));
            // An answer to the author's input may have been saved as `.out`.
            let answer = [file("ans"), file("out")].into_iter().find(|it| folder.join(it).exists());
            hashes.insert(answer.unwrap_or(file("ans")), test.answer);
        }
    }
    if let Err(lost) = open(folder, hashes.keys())? {
        return Ok(Err(lost));
    }
    compare(problem, &hashes, |name| written.is_empty() || written.contains(name))
}

fn open<'a>(folder: &Path, mut names: impl Iterator<Item = &'a String>) -> Result<Checked> {
    Ok(match names.find(|name| !folder.join(name).exists()) {
        Some(name) => Err((Damage::Lost, name.clone())),
        None => Ok(Problem::open(folder)?),
    })
}

fn compare(problem: Problem, hashes: &Hashes, was_built: impl Fn(&str) -> bool) -> Result<Checked> {
    for (name, file) in deciding_files(&problem)? {
        if let Some(hash) = hashes.get(&name) {
            // `gen` hashes the very bytes that a generator printed.
            let as_saved = DataFile::trusted(file.saved());
            if sha256_hex(&file.read()?) != *hash && sha256_hex(&as_saved.read()?) != *hash {
                return Ok(Err((Damage::Changed, name)));
            }
        // A stray file beside `problem.toml` changes nothing; a test or a part of a checker does.
        } else if name.contains('/') && !name.starts_with('/') && !was_built(&name) {
            return Ok(Err((Damage::Added, name)));
        }
    }
    Ok(Ok(problem))
}

/// The tests, and all outside `data` that a program may be made from, wherever the checker lies.
fn deciding_files(problem: &Problem) -> Result<BTreeMap<String, DataFile>> {
    let mut paths = files::walk(&problem.folder)?;
    let data = problem.data_folder();
    paths.retain(|path| !path.starts_with(&data) && !is_only_for_people(problem.relative(path)));
    for helper in problem.manifest.checker.iter().chain(&problem.manifest.interactor) {
        if Path::new(&helper.source).is_absolute() {
            paths.extend(files::walk(Path::new(&helper.source))?);
        }
    }
    let tests = problem.stored_tests()?.into_iter().flat_map(|test| [test.input, test.answer]);
    let files = paths.into_iter().map(DataFile::new).chain(tests);
    Ok(files.map(|file| (problem.relative(file.saved()).display().to_string(), file)).collect())
}

fn is_only_for_people(name: &Path) -> bool {
    let file = name.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.starts_with("pitfalls")
        || name.iter().any(|part| part == "__pycache__" || part == "target")
        || ["thumbs.db", "desktop.ini"].contains(&&*file)
        || file.ends_with(".md")
}
