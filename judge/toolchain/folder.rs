//! Programs of several files, such as a checker with `testlib.h`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use walkdir::WalkDir;

use super::language::{Family, Language};
use super::source::{self, Companion, MAX_SOURCE_BYTES, Source};
use super::{Compiled, Options, Toolchain, java, scripts};
use crate::error::{Error, Result};
use crate::files::{Legacy, text};
use crate::message::message;
use crate::order::Order;

const MAX_FILES: usize = 1000;
const MAX_BYTES: usize = 64 << 20;
const HEADERS: [&str; 5] = ["h", "hh", "hpp", "hxx", "inc"];

impl Toolchain {
    /// Builds a program that belongs to a problem. `path` is a source file, which sees the headers
    /// or Python modules beside it; a folder of sources; or a folder with `build` or `run` scripts.
    /// A submission must come through [`Self::read_source`] instead, and so sees no other file.
    pub fn compile_path(&self, path: &Path, options: &Options) -> Result<Compiled> {
        if !path.is_dir() {
            return self.compile(&with_neighbours(path, self)?, options);
        }
        let files = read_files(path, usize::MAX, |_| true)?;
        if scripts::are_among(&files) {
            return self.build_with_scripts(path, &files);
        }
        self.compile(&from_files(path, files, self)?, options)
    }

    /// The files beside `path` that [`Self::compile_path`] would use.
    pub fn neighbours(&self, path: &Path) -> Vec<PathBuf> {
        let files = with_neighbours(path, self).map(|source| source.companions).unwrap_or_default();
        files.iter().map(|file| path.with_file_name(&file.path)).collect()
    }
}

fn with_neighbours(path: &Path, toolchain: &Toolchain) -> Result<Source> {
    let mut source = toolchain.read_source(path, None)?;
    let wanted: &[&str] = match source.language.family {
        Family::Gcc => &HEADERS,
        Family::Python => &["py"],
        _ => return Ok(source),
    };
    let is_neighbour =
        |file: &Path| has_extension(file, wanted) && file.file_name() != path.file_name();
    let folder = path.parent().filter(|parent| !parent.as_os_str().is_empty());
    let files = read_files(folder.unwrap_or(Path::new(".")), 1, is_neighbour)?;
    source.companions = named_in(&source.text, decoded(files, &source.language, toolchain.legacy));
    Ok(source)
}

/// The files that `text` names, directly or through one another. Another file's mistakes and
/// changes must not matter.
fn named_in(text: &str, mut others: Vec<Companion>) -> Vec<Companion> {
    let mut named = Vec::new();
    let mut unread = vec![text.to_owned()];
    while let Some(text) = unread.pop() {
        let is_named = |file: &mut Companion| {
            text.contains(&file.path)
                || file.path.strip_suffix(".py").is_some_and(|module| imports(&text, module))
        };
        for file in others.extract_if(.., is_named) {
            unread.push(String::from_utf8_lossy(&file.bytes).into_owned());
            named.push(file);
        }
    }
    named
}

/// A module such as `a` is a part of nearly any text, so only an import counts.
fn imports(python: &str, module: &str) -> bool {
    let is_by_string = python.contains("importlib") || python.contains("__import__");
    python.replace('\r', "").replace("\\\n", " ").lines().any(|line| {
        let words = || line.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        (is_by_string || words().any(|word| word == "import")) && words().any(|word| word == module)
    })
}

fn from_files(folder: &Path, mut files: Vec<Companion>, toolchain: &Toolchain) -> Result<Source> {
    let language_of = |file: &Companion| toolchain.languages().for_file(Path::new(&file.path));
    let mut found: Vec<Arc<Language>> = files.iter().filter_map(language_of).collect();
    found.order_by(|left, right| left.id.cmp(&right.id));
    found.dedup_by(|left, right| left.id == right.id);
    let language = match &found[..] {
        [] => return Err(Error::usage(message!(program_has_no_source, folder))),
        [only] => only.clone(),
        [one, other, ..] => {
            let (one, other) = (&one.name, &other.name);
            return Err(Error::usage(message!(program_mixes_languages, folder, one, other)));
        }
    };
    let sources = files.iter().enumerate().filter(|(_, file)| language_of(file).is_some());
    let ranked: Vec<_> = sources.map(|(index, file)| (rank(file, &language), index)).collect();
    let best = ranked.iter().max().copied().unwrap_or_default();
    let is_tied = ranked.iter().filter(|(rank, _)| *rank == best.0).count() > 1;
    if is_tied && language.family != Family::Gcc {
        let extension = language.extension();
        return Err(Error::usage(message!(program_has_no_main, folder, extension)));
    }
    let main = files.remove(best.1);
    let name = folder.join(&main.path).display().to_string();
    let mut source = Source::from_bytes(name, &main.bytes, language, toolchain.legacy)?;
    source.subfolder = main.path.rsplit_once('/').map(|(parent, _)| format!("./{parent}"));
    source.companions = decoded(files, &source.language, toolchain.legacy);
    Ok(source)
}

/// How much a file looks like the place where its program starts.
fn rank(file: &Companion, language: &Language) -> (bool, bool, bool) {
    let text = String::from_utf8_lossy(&file.bytes);
    let stem = Path::new(&file.path).file_stem().unwrap_or_default();
    let has_main = match language.family {
        Family::Java => java::outline(&text).main_class.is_some(),
        Family::Python => text.contains("__main__"),
        _ => text.contains(" main("),
    };
    let is_called_main = stem.eq_ignore_ascii_case("main") || stem == "__main__";
    (is_called_main, has_main, !file.path.contains('/'))
}

/// Sources and headers become UTF-8; data files stay as they are.
fn decoded(mut files: Vec<Companion>, language: &Language, legacy: Legacy) -> Vec<Companion> {
    let code: Vec<&str> = language.extensions.iter().map(String::as_str).chain(HEADERS).collect();
    for file in files.iter_mut().filter(|file| has_extension(Path::new(&file.path), &code)) {
        if let Ok(decoded) = source::decode(Path::new(&file.path), &file.bytes, language, legacy) {
            file.bytes = decoded.text.into_bytes();
        }
    }
    files
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let extension = path.extension().unwrap_or_default();
    extensions.iter().any(|wanted| extension.eq_ignore_ascii_case(wanted))
}

fn read_files(
    folder: &Path,
    depth: usize,
    is_wanted: impl Fn(&Path) -> bool,
) -> Result<Vec<Companion>> {
    let is_litter =
        |name: &str| name.starts_with('.') || ["__pycache__", "__MACOSX"].contains(&name);
    let walk = WalkDir::new(folder).min_depth(1).max_depth(depth).sort_by_file_name();
    let (mut files, mut total) = (Vec::new(), 0);
    for found in walk.into_iter().filter_entry(|e| !is_litter(&e.file_name().to_string_lossy())) {
        let found = found.map_err(|cause| Error::walking(folder, cause))?;
        if !found.path().is_file() || !is_wanted(found.path()) {
            continue;
        }
        let bytes = text::read_bytes(found.path(), MAX_SOURCE_BYTES)?;
        total += bytes.len();
        if files.len() == MAX_FILES || total > MAX_BYTES {
            let (files, mib) = (MAX_FILES, MAX_BYTES >> 20);
            return Err(Error::usage(message!(program_too_large, folder, files, mib)));
        }
        let path = found.path().strip_prefix(folder).unwrap_or(found.path());
        files.push(Companion { path: path.to_string_lossy().into_owned(), bytes });
    }
    Ok(files)
}
