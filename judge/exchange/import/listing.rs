//! Finds the files of a package, and the links that lead out of it.

use std::collections::BTreeMap;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::error::{Action, Error, Result};
use crate::exchange::{MAX_BYTES, MAX_ENTRIES, decoder};
use crate::files::Legacy;
use crate::message::{Message, message};
use crate::order::Order;

pub const YAML: &str = "problem.yaml";
pub const INI: &str = "domjudge-problem.ini";
pub const XML: &str = "problem.xml";
pub const TIME_LIMIT: &str = ".timelimit";

/// The endings of the files beside a test that only describe or show it.
const ANNOTATIONS: &str =
    "desc download gif hint interaction jpeg jpg md out pdf png statement svg txt";

pub struct Listing {
    /// By their paths in the package.
    pub files: BTreeMap<String, PathBuf>,
    /// The links that lead out of the package, or nowhere.
    pub stray_links: Vec<String>,
    /// The encoding of the names, if they are not Unicode.
    pub legacy: Option<&'static str>,
}

impl Listing {
    /// Links count as copies, so the limits hold for what would really be written.
    pub fn of(root: &Path, legacy: Legacy, refuse: impl Fn(Message) -> Error) -> Result<Self> {
        let walk = WalkDir::new(root).follow_links(true).min_depth(1).into_iter();
        let mut walk = walk.filter_entry(|entry| !is_litter(&entry.file_name().to_string_lossy()));
        let unreadable = |cause: walkdir::Error| {
            let path = cause.path().unwrap_or(root).to_owned();
            Error::io(Action::Read, &path, &cause.into())
        };
        let (mut paths, mut strays, mut count, mut bytes) = (Vec::new(), Vec::new(), 0, 0);
        while let Some(entry) = walk.next() {
            count += 1;
            if count > MAX_ENTRIES || bytes > MAX_BYTES {
                break;
            }
            let entry = match entry {
                Ok(entry) => entry,
                Err(cause) => match cause.path().filter(|path| path.is_symlink()) {
                    Some(link) => {
                        strays.push(link.to_owned());
                        continue;
                    }
                    None => return Err(unreadable(cause)),
                },
            };
            let (path, kind) = (entry.path(), entry.file_type());
            if entry.path_is_symlink() && !path.canonicalize().is_ok_and(|to| to.starts_with(root))
            {
                if kind.is_dir() {
                    walk.skip_current_dir();
                }
                strays.push(entry.into_path());
            } else if kind.is_file() {
                bytes += entry.metadata().map_err(unreadable)?.len();
                paths.push(entry.into_path());
            } else if !kind.is_dir() {
                return Err(refuse(message!(import_device, name = inside(root, path))));
            }
        }
        if count > MAX_ENTRIES || bytes > MAX_BYTES {
            let (files, gib) = (MAX_ENTRIES, MAX_BYTES >> 30);
            return Err(refuse(message!(import_too_large, files, gib)));
        }
        let raw = paths.iter().chain(&strays).map(|path| inside(root, path).as_os_str().as_bytes());
        let (mut names, legacy) = decoder::names(&Vec::from_iter(raw), legacy);
        let stray_links = names.split_off(paths.len());
        Ok(Self { files: names.into_iter().zip(paths).collect(), stray_links, legacy })
    }

    /// Returns notes. Fails if a verdict could depend on one of them.
    pub fn leave_out_stray_links(&mut self) -> Result<Vec<Message>, Message> {
        self.stray_links.order();
        let mut notes = Vec::new();
        for link in self.stray_links.iter().filter(|link| !link.split('/').any(is_litter)) {
            let parts: Vec<&str> = link.split('/').collect();
            if decides_verdicts(&parts) {
                return Err(message!(import_stray_link, link));
            }
            // What is left of a program is another program.
            let depth = match parts[0] {
                "submissions" => 3,
                "input_validators" | "input_format_validators" => 2,
                _ => parts.len(),
            };
            notes.push(if depth < parts.len() {
                let program = parts[..depth].join("/");
                self.files.retain(|name, _| !Path::new(name).starts_with(&program));
                message!(import_left_out_with_link, program, link)
            } else {
                message!(import_left_out_link, link)
            });
        }
        Ok(notes)
    }
}

fn decides_verdicts(path: &[&str]) -> bool {
    let extension = path.last().and_then(|name| name.rsplit_once('.')).unwrap_or_default().1;
    match path {
        [YAML | INI | XML | TIME_LIMIT | "data"] => true,
        ["data", "sample" | "secret", ..] => {
            path.iter().any(|part| part.ends_with(".files"))
                || !ANNOTATIONS.split(' ').any(|known| known == extension)
        }
        ["data", _] => extension == "yaml",
        ["output_validator" | "output_validators", ..] => true,
        ["include" | "graders" | "static_validator", ..] => true,
        _ => false,
    }
}

fn inside<'a>(root: &Path, path: &'a Path) -> &'a Path {
    path.strip_prefix(root).unwrap_or(path)
}

/// `.timelimit` is the one hidden file that means something.
fn is_litter(name: &str) -> bool {
    (name.starts_with('.') && name != TIME_LIMIT)
        || name.ends_with('~')
        || ["__MACOSX", "__pycache__", "Thumbs.db"].contains(&name)
}

/// The folder that holds the metadata: `top`, or the only such folder in it. Bare tests have none.
pub fn find_root(top: &Path) -> Result<PathBuf, Message> {
    let is_root = |folder: &Path| [YAML, INI, XML].iter().any(|name| folder.join(name).exists());
    if is_root(top) {
        return Ok(top.to_owned());
    }
    let inside = WalkDir::new(top).min_depth(1).max_depth(1).into_iter().flatten();
    let roots: Vec<_> = inside.filter(|e| e.file_type().is_dir() && is_root(e.path())).collect();
    match &roots[..] {
        [only] => Ok(only.path().to_owned()),
        [] if has_bare_tests(top) => Ok(top.to_owned()),
        [] => Err(message!(import_no_metadata)),
        _ => Err(message!(import_several_packages, count = roots.len())),
    }
}

/// Near the top, and with no package's metadata further down.
fn has_bare_tests(top: &Path) -> bool {
    let entries = WalkDir::new(top).max_depth(3).into_iter().flatten().take(MAX_ENTRIES);
    let names = Vec::from_iter(entries.map(|it| it.file_name().to_string_lossy().into_owned()));
    names.iter().any(|name| super::bare::is_input(name) && !is_litter(name))
        && !names.iter().any(|name| [YAML, INI, XML, "problem.toml"].contains(&name.as_str()))
}
