//! The files in a folder or a zip, less what systems leave behind and links that lead out.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8};
use walkdir::{DirEntry, WalkDir};

use super::layout::{self, Layout};
use super::names::{Names, composed, folded, is_log, stem};
use crate::cache::Cache;
use crate::contest::Note;
use crate::error::{Action, Error, IoContext, Result};
use crate::exchange::MAX_ENTRIES;
use crate::exchange::unzip::{Unzipped, unzip};
use crate::files::Legacy;
use crate::message::message;

const LITTER: [&str; 7] = [
    "__macosx",
    "thumbs.db",
    "desktop.ini",
    "__pycache__",
    "lost+found",
    "$recycle.bin",
    "system volume information",
];

/// What a team calls a folder of its own.
const WORK_FOLDERS: [&str; 7] = ["code", "source", "src", "程式", "程式碼", "程序", "代码"];

pub(super) struct File {
    /// From the top of the submissions, with `/` between the parts.
    pub name: String,
    pub path: PathBuf,
}

pub struct Listing {
    pub(super) files: Vec<File>,
    pub(super) notes: Vec<Note>,
    /// Links that lead out.
    pub(super) strays: Vec<String>,
    folders: Vec<String>,
    _unzipped: Option<Unzipped>,
}

impl Listing {
    /// Fails if a folder cannot be read, since a team's work may be in it.
    pub fn read(submissions: &Path, legacy: Legacy, cache: &Cache) -> Result<Self> {
        let unzipped =
            submissions.is_file().then(|| unzip(submissions, legacy, cache)).transpose()?;
        let root = unzipped
            .as_ref()
            .map_or(submissions, Unzipped::path)
            .canonicalize()
            .cannot(Action::Open, submissions)?;
        let entries = walk(&root, submissions)?;
        let encoding = encoding_of_names(&entries, legacy);
        let (mut files, mut folders, mut notes) = (Vec::new(), Vec::new(), Vec::new());
        let of_zip = unzipped.as_ref().and_then(|unzipped| unzipped.legacy);
        if let Some(encoding) = of_zip.or((encoding != UTF_8).then(|| encoding.name())) {
            notes.push(Note::new(submissions, message!(contest_names_read_as, encoding)));
        }
        let mut strays =
            unzipped.as_ref().map(|unzipped| unzipped.stray_links.clone()).unwrap_or_default();
        for entry in entries {
            let name = decoded(entry.path().strip_prefix(&root).unwrap_or(&root), encoding)
                .ok_or_else(|| {
                    let (path, encoding) = (entry.path(), encoding.name());
                    Error::usage(message!(contest_name_not_in, path, encoding))
                })?;
            if is_litter(&entry) {
                notes.push(Note::new(&name, message!(contest_litter)));
            } else if entry.file_type().is_dir() {
                folders.push(name);
            } else if !entry.file_type().is_symlink() {
                files.push(File { name, path: entry.into_path() });
            } else {
                match entry.path().canonicalize() {
                    Ok(path) if path.starts_with(&root) && path.is_file() => {
                        files.push(File { name, path })
                    }
                    _ => strays.push(name),
                }
            }
        }
        Ok(Self { files, notes, strays, folders, _unzipped: unzipped })
    }

    /// Each with its final `/`.
    pub fn folders(&self) -> impl Iterator<Item = String> {
        self.folders.iter().map(|name| format!("{name}/"))
    }

    /// Steps into a folder that wraps everything, unless it is one team's.
    pub(super) fn unwrap_folders(
        &mut self,
        is_source: impl Fn(&str) -> bool,
        names: &Names,
        roster: &[String],
    ) {
        if let Some(source) = self.lemon_source() {
            self.step_into(&source);
        }
        loop {
            let matters = |file: &&File| {
                is_source(&file.name) || is_log(file.name.rsplit('/').next().unwrap_or_default())
            };
            let paths = || self.files.iter().filter(matters).map(|file| file.name.split_once('/'));
            let tops: BTreeSet<Option<&str>> = paths().map(|path| Some(path?.0)).collect();
            let [Some(top)] = Vec::from_iter(tops)[..] else { return };
            let inner = || paths().flatten().map(|(_, rest)| rest);
            let has_team = |rest: &&str| match rest.rsplit_once('/') {
                Some((_, file)) => names.exactly(stem(file)).is_some(),
                None => names.split(stem(rest)).is_some(),
            };
            // What one team's folder would hold: `A.cpp`, `A/main.cpp`, `A/A.cpp` or `src/A.cpp`.
            let is_bare = |rest: &&str| match rest.split_once('/') {
                Some((_, file)) if file.contains('/') => false,
                Some((folder, file)) if WORK_FOLDERS.contains(&&*folded(folder)) => {
                    names.wholly(stem(file)).is_some()
                }
                Some((folder, _)) => names.wholly(folder).is_some(),
                None => names.wholly(stem(rest)).is_some(),
            };
            let as_team = inner().filter(is_bare).count();
            let as_class = inner().filter(|rest| has_team(rest) && !is_bare(rest)).count();
            let is_deep = inner().all(|rest| rest.contains('/'));
            let is_wrapper = inner().any(is_log) || as_class > as_team || (is_deep && as_team == 0);
            let is_team = roster.iter().any(|team| folded(team) == folded(top))
                || layout::moodle(top).is_some();
            let is_problem = names.exactly(top).is_some()
                && !inner().any(is_log)
                && inner().any(|rest| !has_team(&rest));
            if is_team || is_problem || !is_wrapper {
                return;
            }
            self.step_into(&format!("{top}/"));
        }
    }

    /// LemonLime keeps the contestants in `source/`, beside `data/` and the contest's `.cdf` file.
    fn lemon_source(&self) -> Option<String> {
        let marks = self.files.iter().map(|file| &*file.name).filter(|name| name.ends_with(".cdf"));
        let data = self
            .folders
            .iter()
            .map(String::as_str)
            .filter(|name| name.rsplit('/').next() == Some("data"));
        let beside =
            |name: &str| format!("{}source", &name[..name.rfind('/').map_or(0, |at| at + 1)]);
        let holds_teams = |source: &String| {
            let (prefix, parent) = (format!("{source}/"), &source[..source.len() - "source".len()]);
            let is_outside =
                |file: &File| file.name.contains('/') && !file.name.starts_with(parent);
            !self.files.iter().any(is_outside)
                && self.folders.iter().any(|folder| folder.starts_with(&prefix))
        };
        marks.chain(data).map(beside).find(holds_teams).map(|source| source + "/")
    }

    fn step_into(&mut self, prefix: &str) {
        let parent = prefix.trim_end_matches('/').rfind('/').map_or(0, |at| at + 1);
        let outside = self.files.extract_if(.., |file| !file.name.starts_with(prefix));
        // One note for a whole folder.
        let whole = |file: File| match file.name.get(parent..).and_then(|rest| rest.find('/')) {
            Some(at) => file.name[..=parent + at].to_owned(),
            None => file.name,
        };
        let (outside, elsewhere) = (
            BTreeSet::from_iter(outside.map(whole)),
            message!(contest_outside_wrapper, folder = prefix),
        );
        self.notes.extend(outside.into_iter().map(|name| Note::new(name, elsewhere.clone())));
        let strays = self.strays.extract_if(.., |name| !name.starts_with(prefix));
        self.notes.extend(strays.map(|name| Note::new(name, message!(contest_link_leads_out))));
        self.folders.retain(|folder| folder.starts_with(prefix));
        for name in self
            .files
            .iter_mut()
            .map(|file| &mut file.name)
            .chain(&mut self.folders)
            .chain(&mut self.strays)
        {
            name.drain(..prefix.len());
        }
    }
}

/// Everything under `root`, but nothing inside litter.
fn walk(root: &Path, submissions: &Path) -> Result<Vec<DirEntry>> {
    let mut entries = Vec::new();
    let mut walk = WalkDir::new(root).min_depth(1).sort_by_file_name().into_iter();
    while let Some(entry) = walk.next() {
        let entry = entry.map_err(|cause| Error::walking(root, cause))?;
        if entry.file_type().is_dir() && is_litter(&entry) {
            walk.skip_current_dir();
        }
        entries.push(entry);
        if entries.len() > MAX_ENTRIES {
            let limit = MAX_ENTRIES;
            return Err(Error::usage(message!(contest_too_many_files, submissions, limit)));
        }
    }
    Ok(entries)
}

/// A folder that was unpacked from a Windows zip by another tool has names in a legacy encoding.
/// One name is too little to tell which.
fn encoding_of_names(entries: &[DirEntry], legacy: Legacy) -> &'static Encoding {
    let names = entries.iter().map(DirEntry::file_name).filter(|name| name.to_str().is_none());
    legacy.encoding(&names.map(|name| name.as_encoded_bytes()).collect::<Vec<_>>().join(&b'\n'))
}

fn decoded(path: &Path, encoding: &'static Encoding) -> Option<String> {
    let parts = path.iter().map(|part| match part.to_str() {
        Some(part) => Some(part.into()),
        None => {
            encoding.decode_without_bom_handling_and_without_replacement(part.as_encoded_bytes())
        }
    });
    Some(composed(&parts.collect::<Option<Vec<_>>>()?.join("/")))
}

fn is_litter(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy().to_lowercase();
    name.starts_with('.') || name.starts_with("~$") || LITTER.contains(&&*name)
}

/// Finds a listed file among those that were handed in, so a row can never lead outside them.
pub(super) struct Finder<'a> {
    exact: HashMap<&'a str, &'a File>,
    folded: HashMap<String, &'a File>,
    /// By its team and its path in that team's folder, whatever the folder is called.
    owned: HashMap<String, Option<&'a File>>,
}

impl<'a> Finder<'a> {
    pub fn new(files: &'a [File], layout: Option<&Layout<'a>>) -> Self {
        let mut owned = HashMap::new();
        for file in files {
            if let Some(Ok(Some(placed))) = layout.map(|layout| layout.place(&file.name)) {
                let key = folded(&format!("{}/{}", placed.team, placed.inside));
                // Of two, neither is known to be meant.
                owned.entry(key).and_modify(|first| *first = None).or_insert(Some(file));
            }
        }
        let exact = files.iter().map(|file| (file.name.as_str(), file)).collect();
        Self { exact, owned, folded: files.iter().map(|file| (folded(&file.name), file)).collect() }
    }

    /// From the top of the submissions, or from the team's folder.
    pub fn find(&self, team: &str, written: &str) -> Option<&'a File> {
        let written = written.replace('\\', "/");
        let written = written.trim_start_matches("./");
        let look_up =
            |name: &str| self.exact.get(name).or_else(|| self.folded.get(&folded(name))).copied();
        let own = format!("{team}/{written}");
        look_up(&own).or_else(|| look_up(written)).or_else(|| *self.owned.get(&folded(&own))?)
    }
}
