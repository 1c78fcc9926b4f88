//! Reading files as people save them, and writing them safely. A leaf that all may use.

pub mod dirs;
mod encoding;
pub mod sheet;
pub mod table;
pub mod text;
pub mod toml_file;
pub mod toml_tree;
pub mod turn;
mod writing;

use std::path::{Path, PathBuf};

pub use encoding::{Decoded, Legacy};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;
pub use writing::*;

use crate::error::{Error, Result};
use crate::order::Order;

/// The name of the user's locale, chosen from the environment as gettext does.
pub fn locale() -> Option<String> {
    let variable = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    let locale = locale.filter(|locale| locale != "C" && locale != "POSIX")?;
    let preferred = variable("LANGUAGE").unwrap_or(locale);
    preferred.split(':').next().map(str::to_owned)
}

/// The files in or at `path` in order, less all that is hidden. One that cannot be reached is an error.
pub fn walk(path: &Path) -> Result<Vec<PathBuf>> {
    let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    let mut files = Vec::new();
    for entry in walk.filter_entry(|entry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    }) {
        let entry = entry.map_err(|cause| Error::walking(path, cause))?;
        if entry.file_type().is_file() {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}

/// Where an absolute `path` is in a copy of the file system that starts at `root`.
pub fn rooted_at(root: &Path, path: &Path) -> PathBuf {
    root.join(path.strip_prefix("/").unwrap_or(path))
}

pub fn sha256_hex(bytes: &[u8]) -> String {
    hex(&Sha256::digest(bytes))
}

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Up to `count` of the `known` names that look most like `typed`, best first.
pub fn nearest<'a>(
    typed: &str,
    known: impl IntoIterator<Item = &'a str>,
    count: usize,
) -> Vec<&'a str> {
    let typed = typed.to_lowercase();
    let mut scored: Vec<(f64, &str)> = known
        .into_iter()
        .map(|name| (strsim::jaro_winkler(&typed, &name.to_lowercase()), name))
        .collect();
    scored.order_by(|left, right| right.0.total_cmp(&left.0));
    scored.into_iter().take(count).map(|(_, name)| name).collect()
}
