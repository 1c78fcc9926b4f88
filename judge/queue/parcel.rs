//! A problem's files on their way to a worker, each under its SHA-256.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::fs::MetadataExt;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex};

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::wire;
use crate::cache::{Cache, Entry, Key};
use crate::error::{Action, Error, IoContext, Result};
use crate::files::{self, hex, made_parent, sha256_hex};
use crate::order::Order;
use crate::parallel::lock;
use crate::problem::Problem;
use crate::rules::data::Record;
use crate::toolchain::Toolchain;

/// Redis takes no value above 512 MB, and serves nobody else while it copies one.
const PIECE_BYTES: u64 = 1 << 20;

pub struct Parcel {
    /// Of the list.
    pub hash: String,
    list: Vec<Listed>,
    stamps: Vec<Stamp>,
    /// How often it has been put into Redis. It is locked meanwhile.
    pub uploads: Mutex<usize>,
}

#[derive(Serialize, Deserialize)]
struct Listed {
    /// Absolute, on the coordinator's machine. A worker keeps the layout, so `..` still works.
    path: OsString,
    sha256: String,
    pieces: usize,
}

/// A file, with what changes whenever its bytes do.
type Stamp = (PathBuf, [u64; 4]);

/// The latest of each problem. A class's problems can be edited while they are served.
#[derive(Default)]
pub struct Parcels(Mutex<HashMap<PathBuf, Arc<Parcel>>>);

impl Parcels {
    /// Also returns the fields in Redis that only an earlier state of the problem needed.
    pub fn of(
        &self,
        problem: &Problem,
        toolchain: &Toolchain,
    ) -> Result<(Arc<Parcel>, Vec<String>)> {
        let stamped = |path: PathBuf| {
            let file = path.metadata().cannot(Action::Read, &path)?;
            Ok((path, [file.ino(), file.len(), file.ctime() as u64, file.ctime_nsec() as u64]))
        };
        let stamps: Vec<Stamp> =
            needed(problem, toolchain)?.into_iter().map(stamped).collect::<Result<_>>()?;
        let mut known = lock(&self.0);
        if let Some(parcel) = known.get(&problem.folder).filter(|it| it.stamps == stamps) {
            return Ok((parcel.clone(), Vec::new()));
        }
        let list: Vec<Listed> = stamps.iter().map(|it| listed(&it.0)).collect::<Result<_>>()?;
        let hash = sha256_hex(&wire::encoded(&list)?);
        let parcel = Arc::new(Parcel { hash, list, stamps, uploads: Mutex::default() });
        let (earlier, kept) =
            (known.insert(problem.folder.clone(), parcel.clone()), parcel.fields());
        let outdated = earlier.iter().flat_map(|earlier| earlier.fields());
        Ok((parcel, outdated.filter(|field| !kept.contains(field)).collect()))
    }
}

/// The problem's folder, and those of its programs that are hidden or lie outside.
fn needed(problem: &Problem, toolchain: &Toolchain) -> Result<Vec<PathBuf>> {
    Record::check_finished(problem)?;
    let (folder, data, mut paths) = (&problem.folder, problem.data_folder(), Vec::new());
    let is_wanted = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default();
        !name.as_encoded_bytes().starts_with(b".") && name != "target"
    };
    let mut tops = Vec::from_iter(files::children(folder).filter(is_wanted));
    tops.order();
    for top in tops {
        match files::walk(&top) {
            // A link to nowhere matters among the tests, and in a program, which is walked below.
            Err(_) if top != data => {}
            found => paths.extend(found?),
        }
    }
    for program in problem.programs().iter().map(|path| without_dots(path)) {
        if program.exists() && !paths.iter().any(|path| path.starts_with(&program)) {
            paths.extend(files::walk(&program)?);
            paths.extend(toolchain.neighbours(&program));
        }
    }
    Ok(paths)
}

fn without_dots(path: &Path) -> PathBuf {
    let mut plain = PathBuf::from("/");
    for part in path.components() {
        match part {
            Component::Normal(name) => plain.push(name),
            Component::ParentDir => _ = plain.pop(),
            _ => {}
        }
    }
    plain
}

fn listed(path: &Path) -> Result<Listed> {
    let mut hasher = Sha256::new();
    let pieces = each_piece(path, &mut |_, piece| {
        hasher.update(piece);
        Ok(())
    })?;
    Ok(Listed { path: path.into(), sha256: hex(&hasher.finalize()), pieces })
}

/// Returns how many there were.
fn each_piece(path: &Path, take: &mut dyn FnMut(usize, &[u8]) -> Result<()>) -> Result<usize> {
    let (file, mut count) = (File::open(path).cannot(Action::Read, path)?, 0);
    loop {
        let mut piece = Vec::new();
        if (&file).take(PIECE_BYTES).read_to_end(&mut piece).cannot(Action::Read, path)? == 0 {
            return Ok(count);
        }
        take(count, &piece)?;
        count += 1;
    }
}

fn field(sha256: &str, piece: usize) -> String {
    format!("{sha256}:{piece}")
}

impl Parcel {
    fn fields(&self) -> HashSet<String> {
        let pieces =
            self.list.iter().flat_map(|it| (0..it.pieces).map(|piece| field(&it.sha256, piece)));
        pieces.chain([self.hash.clone()]).collect()
    }

    /// The list goes last, so that a worker that finds it finds the rest.
    pub fn upload(&self, put: &dyn Fn(&str, &[u8]) -> Result<()>) -> Result<()> {
        let mut sent = HashSet::new();
        for Listed { path, sha256, .. } in self.list.iter().filter(|it| sent.insert(&it.sha256)) {
            each_piece(path.as_ref(), &mut |index, piece| put(&field(sha256, index), piece))?;
        }
        put(&self.hash, &wire::encoded(&self.list)?)
    }
}

/// The parcel in the worker's cache. `None` if Redis lacks a part of it, or has a wrong one.
pub fn fetch(
    hash: &str,
    cache: &Cache,
    get: &dyn Fn(&str) -> Result<Vec<u8>>,
) -> Result<Option<Entry>> {
    let made = cache.try_entry(&Key::new("parcel").with(hash), |folder| {
        let list = get(hash)?;
        if sha256_hex(&list) != hash {
            return Ok(Err(()));
        }
        for file in serde_json::from_slice::<Vec<Listed>>(&list).map_err(Error::internal)? {
            let path = files::rooted_at(folder, &without_dots(file.path.as_ref()));
            made_parent(&path)?;
            let mut copy = File::create(&path).cannot(Action::Write, &path)?;
            let mut hasher = Sha256::new();
            for index in 0..file.pieces {
                let piece = get(&field(&file.sha256, index))?;
                hasher.update(&piece);
                copy.write_all(&piece).cannot(Action::WriteIn, cache.root())?;
            }
            if hex(&hasher.finalize()) != file.sha256 {
                return Ok(Err(()));
            }
        }
        Ok(Ok(()))
    });
    made.map(Result::ok)
}
