//! File names as people choose them: in any letter case, and numbered without padding.

use std::cmp::Ordering;
use std::fs;
use std::path::{Path, PathBuf};

use crate::order::Order;

/// What editors, compilers and authors leave beside a source file.
const NOT_SOURCE: &[&str] = &[
    "bak", "class", "exe", "h", "hpp", "html", "md", "o", "orig", "out", "pdf", "pyc", "swp",
    "tex", "toml", "txt",
];

/// Compares runs of digits by value, so that `2` comes before `10`.
pub fn natural_order(left: &str, right: &str) -> Ordering {
    runs(left).cmp(runs(right)).then_with(|| left.cmp(right))
}

/// A number sorts where its first digit would, then by length and digits.
fn runs(name: &str) -> impl Iterator<Item = (u8, usize, &[u8])> {
    name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()).map(|run| {
        match run[0] {
            b'0'..=b'9' => {
                let digits = &run[run.iter().take_while(|&&digit| digit == b'0').count()..];
                (b'0', digits.len(), digits)
            }
            byte => (byte.to_ascii_lowercase(), 0, &run[..0]),
        }
    })
}

/// Left by an editor, an archiver or a file manager.
pub fn is_litter(name: &str) -> bool {
    name.starts_with(['.', '#']) || name.ends_with('~') || name.starts_with("__")
}

pub fn is_source(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    !is_litter(&name) && name.rsplit_once('.').is_some_and(|(_, end)| !NOT_SOURCE.contains(&end))
}

/// What `folder` holds, in natural order; nothing if it cannot be read.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    paths.order_by(|left, right| natural_order(&left.to_string_lossy(), &right.to_string_lossy()));
    paths
}

/// `folder/name`, in any letter case.
pub fn find_in(folder: &Path, name: &str) -> Option<PathBuf> {
    Some(folder.join(name)).filter(|path| path.exists()).or_else(|| {
        let mut entries = fs::read_dir(folder).ok()?.flatten();
        Some(entries.find(|entry| entry.file_name().eq_ignore_ascii_case(name))?.path())
    })
}

/// `folder/stem.EXT`; the Rust one if there are several.
pub fn find_source(folder: &Path, stem: &str) -> Option<PathBuf> {
    let rust = Some(folder.join(format!("{stem}.rs"))).filter(|path| path.is_file());
    rust.or_else(|| sources(folder, stem).into_iter().next())
}

/// Every `folder/stem.EXT`.
pub fn sources(folder: &Path, stem: &str) -> Vec<PathBuf> {
    let mut paths = list(folder);
    paths.retain(|path| {
        path.file_stem().is_some_and(|own| own.eq_ignore_ascii_case(stem)) && is_source(path)
    });
    paths
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_sort_by_value() {
        let sorted = ["1", "02", "2", "10", "99999999999999999999999", "a2", "A10", "b/1", "練習"];
        let mut names = sorted;
        names.reverse();
        names.sort_by(|left, right| natural_order(left, right));
        assert_eq!(names, sorted);
    }
}
