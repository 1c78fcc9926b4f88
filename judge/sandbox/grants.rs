//! Keeps answers out of the folders that a run may read.
//!
//! Landlock can only grant. So a folder that holds something hidden is replaced by its entries,
//! without the hidden one.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::platform;
use crate::cache::Cache;
use crate::order::Order;

#[derive(Default)]
pub struct Grants {
    hidden: Vec<PathBuf>,
    libraries: Option<Vec<PathBuf>>,
    /// Folders that are known to hold nothing hidden, which every run would otherwise resolve anew.
    whole: HashSet<PathBuf>,
}

impl Grants {
    /// Every copy of the judge holds the built-in answers, and the cache holds generated ones.
    pub fn new(cache: &Cache) -> Self {
        let search_path = std::env::var_os("PATH").unwrap_or_default();
        let installed = std::env::split_paths(&search_path)
            .chain(["/usr/bin".into(), "/usr/local/bin".into()])
            .map(|folder| folder.join("judge"))
            .filter(|copy| copy.is_file());
        let cache = cache.folder("").ok();
        let mut grants = Self::default();
        installed.chain(std::env::current_exe()).chain(cache).for_each(|path| grants.hide(&path));
        grants
    }

    pub fn hide(&mut self, path: &Path) {
        if let Ok(path) = path.canonicalize()
            && !self.hidden.contains(&path)
        {
            self.hidden.push(path);
            self.libraries = None;
            self.whole.clear();
        }
    }

    /// The system's libraries and `wanted`, less what is hidden.
    pub fn readable<'a>(&mut self, wanted: impl Iterator<Item = &'a PathBuf>) -> Vec<PathBuf> {
        let mut granted = self.libraries();
        wanted.for_each(|path| self.grant(path, &mut granted));
        granted
    }

    fn libraries(&mut self) -> Vec<PathBuf> {
        if self.libraries.is_none() {
            let mut granted = Vec::new();
            for path in platform::LIBRARIES {
                self.grant(Path::new(path), &mut granted);
            }
            granted.order();
            granted.dedup();
            self.libraries = Some(granted);
        }
        self.libraries.clone().unwrap_or_default()
    }

    fn grant(&mut self, path: &Path, granted: &mut Vec<PathBuf>) {
        if self.whole.contains(path) {
            return granted.push(path.to_owned());
        }
        let Ok(metadata) = path.metadata() else { return };
        if !metadata.is_dir() {
            granted.push(path.to_owned());
        } else if let Ok(folder) = path.canonicalize() {
            if folder == path && !self.hides_part_of(&folder) {
                self.whole.insert(folder.clone());
            }
            self.carve(folder, granted);
        }
    }

    fn hides_part_of(&self, path: &Path) -> bool {
        self.hidden.iter().any(|hidden| hidden != path && hidden.starts_with(path))
    }

    fn carve(&self, path: PathBuf, granted: &mut Vec<PathBuf>) {
        if !self.hides_part_of(&path) {
            return granted.push(path);
        }
        for entry in fs::read_dir(&path).into_iter().flatten().flatten() {
            // Granting a link would grant its target, which the whole folder's grant does not.
            let plain = entry.file_type().is_ok_and(|kind| !kind.is_symlink());
            if plain && !self.hidden.contains(&entry.path()) {
                self.carve(entry.path(), granted);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_is_granted_around_what_it_hides() {
        let root = tempfile::tempdir().unwrap();
        let root = root.path().canonicalize().unwrap();
        for folder in ["bin", "lib", "src/problem/checker", "src/other"] {
            fs::create_dir_all(root.join(folder)).unwrap();
        }
        fs::write(root.join("bin/judge"), "").unwrap();
        fs::write(root.join("bin/cc"), "").unwrap();
        std::os::unix::fs::symlink("judge", root.join("bin/alias")).unwrap();
        let mut grants = Grants::default();
        grants.grant(&root, &mut Vec::new());
        grants.hide(&root.join("bin/alias"));
        grants.hide(&root.join("src/problem"));

        let mut granted = Vec::new();
        grants.grant(&root, &mut granted);
        grants.grant(&root.join("src/problem/checker"), &mut granted);
        granted.sort();
        let expected = ["bin/cc", "lib", "src/other", "src/problem/checker"];
        assert_eq!(granted, expected.map(|path| root.join(path)));
    }
}
