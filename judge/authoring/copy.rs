//! Copies of a problem, and of its tests.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::generate::generate;
use crate::error::{Action, Error, IoContext, Result};
use crate::files::{text, toml_file, toml_tree, write_atomically, write_new, write_with};
use crate::lang::Lang;
use crate::message::message;
use crate::problem::{DataFile, Manifest, Problem, catalogue};
use crate::rules::data::{self, Record};
use crate::toolchain::Toolchain;

/// A copy in the empty `folder`, under `manifest`, whose generated tests come from `seed` and are
/// all stored. The author's own tests stay as they are.
pub fn reseeded(
    problem: &Problem,
    manifest: Manifest,
    seed: u64,
    folder: &Path,
    toolchain: &Toolchain,
) -> Result<Problem> {
    // TOML's integers are signed.
    let manifest = Manifest { seed: Some(seed & (u64::MAX >> 1)), ..manifest };
    let copy = copy_files(problem, manifest, folder)?;
    if copy.generates_tests() {
        generate(&copy, toolchain)?;
    }
    Ok(copy)
}

/// A copy in the empty `folder` that stores all of the same tests.
pub fn whole(problem: &Problem, folder: &Path, toolchain: &Toolchain) -> Result<Problem> {
    let manifest = Manifest { uuid: None, ..problem.manifest.clone() };
    let copy = copy_files(problem, manifest, folder)?;
    if problem.is_in_course() {
        // The copy is there to be changed, and one solution is enough to keep right.
        let comments = Lang::TAGS.map(|tag| copy.folder.join(format!("solution.{tag}.toml")));
        for path in copy.solutions().iter().skip(1).chain(&comments).filter(|path| path.exists()) {
            fs::remove_file(path).cannot(Action::Remove, path)?;
        }
    }
    let mut record = Record::read(problem)?;
    if record.tests.iter().any(|written| !written.stored) {
        let tests = data::tests(problem, toolchain)?;
        for written in record.tests.iter_mut().filter(|written| !written.stored) {
            for test in tests.iter().filter(|test| test.name == written.name) {
                copy_file(test.input.saved(), &copy.test_path(&test.name, "in"))?;
                copy_file(test.answer.saved(), &copy.test_path(&test.name, "ans"))?;
            }
            written.stored = true;
        }
        record.write(&copy)?;
    }
    Ok(copy)
}

/// Leaves the course's Chinese only in the script that `reader` will edit. The other would go stale.
pub fn keep_one_script(folder: &Path, reader: Lang) -> Result<()> {
    let (kept, dropped) = match reader {
        Lang::ZhHans => (reader, Lang::ZhHant),
        _ => (Lang::ZhHant, Lang::ZhHans),
    };
    for file in fs::read_dir(folder).cannot(Action::Read, folder)?.flatten() {
        let (path, name) = (file.path(), file.file_name().to_string_lossy().into_owned());
        if name.contains(dropped.tag())
            && let Ok(text) = fs::read_to_string(&path)
            && let Some(twin) = catalogue::twin_text(&text, kept)
        {
            write_new(&folder.join(name.replace(dropped.tag(), kept.tag())), twin.as_bytes())?;
            fs::remove_file(&path).cannot(Action::Remove, &path)?;
        }
    }
    Ok(())
}

/// Writes every test under `folder`, as programs see it, and returns their names. It replaces no
/// file that holds something else.
pub fn write_tests(problem: &Problem, folder: &Path, toolchain: &Toolchain) -> Result<Vec<String>> {
    let tests = data::tests(problem, toolchain)?;
    let mut files: Vec<(PathBuf, DataFile)> = Vec::new();
    for test in &tests {
        let path = |extension| folder.join(format!("{}.{extension}", test.name));
        files.extend([(path("in"), test.input.clone()), (path("ans"), test.answer.clone())]);
        files.extend(test.display_files().map(|(extension, file)| (path(extension), file)));
    }
    let (present, missing): (Vec<_>, Vec<_>) =
        files.iter().partition(|(path, _)| path.symlink_metadata().is_ok());
    for (path, file) in present {
        if DataFile::trusted(path).read()? != file.read()? {
            return Err(Error::usage(message!(tests_would_overwrite, file = path)));
        }
    }
    missing.into_iter().try_for_each(|(path, file)| write_atomically(path, &file.read()?))?;
    Ok(tests.into_iter().map(|test| test.name).collect())
}

/// The copy is no part of the course, and has its solutions inside.
fn copy_files(problem: &Problem, manifest: Manifest, folder: &Path) -> Result<Problem> {
    Record::check_finished(problem)?;
    let is_wanted = |entry: &walkdir::DirEntry| {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        let made_anew = ["problem.toml", "cargo.toml", "cargo.lock", "target"];
        !(name.starts_with('.') || entry.depth() == 1 && made_anew.contains(&&*name))
    };
    // Listed first, since the copy may lie inside the original.
    let walk = WalkDir::new(&problem.folder).follow_links(true).min_depth(1).into_iter();
    let entries: Result<Vec<_>, _> = walk.filter_entry(is_wanted).collect();
    let entries =
        entries.map_err(|cause| Error::problem(Error::walking(&problem.folder, cause).message))?;
    for entry in entries.iter().filter(|entry| entry.file_type().is_file()) {
        copy_file(entry.path(), &folder.join(problem.relative(entry.path())))?;
    }
    for solution in problem.solutions().iter().filter(|path| !path.starts_with(&problem.folder)) {
        let extension = solution.extension().unwrap_or_default();
        copy_file(solution, &folder.join("solution").with_extension(extension))?;
    }
    write_atomically(&folder.join("problem.toml"), manifest_text(problem, manifest)?.as_bytes())?;
    Problem::open(folder)
}

fn manifest_text(problem: &Problem, manifest: Manifest) -> Result<String> {
    let mut manifest = Manifest { chapter: None, order: None, ..manifest };
    let helpers = manifest.checker.iter_mut().chain(&mut manifest.interactor);
    let helpers = helpers.chain(&mut manifest.validators).map(|entry| &mut entry.source);
    let helpers = helpers.chain(&mut manifest.brute_force);
    for source in helpers.chain(manifest.generators.iter_mut().map(|entry| &mut entry.source)) {
        if source.starts_with("..") {
            *source = problem.folder.join(&source).display().to_string();
        }
    }
    // The author's layout and comments stay, if dropping lines is all that it takes.
    let original = text::read(&problem.folder.join("problem.toml"), toml_file::MAX_BYTES);
    let original = original.unwrap_or_default();
    let is_kept = |line: &&str| {
        !["chapter", "order", "uuid"].contains(&line.split('=').next().unwrap_or_default().trim())
    };
    let kept: String = original.split_inclusive('\n').filter(is_kept).collect();
    if toml_tree::from_text::<Manifest>(&kept).is_ok_and(|read| read == manifest) {
        return Ok(kept);
    }
    manifest.to_toml()
}

fn copy_file(from: &Path, to: &Path) -> Result<()> {
    let mut original = fs::File::open(from).cannot(Action::Read, from)?;
    write_with(to, |mut copy| {
        std::io::copy(&mut original, &mut copy).map(drop).cannot(Action::Write, to)
    })
}
