//! Keeps the cache under its cap. A running total in `usage` spares most commands a scan.

use std::fs::{self, File, TryLockError};
use std::io::Read;
use std::os::unix::fs::{FileExt, MetadataExt};
use std::path::Path;
use std::time::{Duration, SystemTime};

use walkdir::WalkDir;

use super::Cache;
use super::entry::MARKER;
use crate::files::{children, remove_tree};
use crate::order::Order;

/// What an earlier version may have left beside the entries.
const FORMER_STORES: [&str; 4] = ["problems", "cleaned", "unzipped", "scratch"];
/// A draft is locked just after it is made, so only an older one can be known to be abandoned.
const YOUNGEST_ABANDONED: Duration = Duration::from_secs(60);

impl Cache {
    /// What the entries take on disk.
    pub fn used_bytes(&self) -> u64 {
        size_of(&self.root.join("entries"))
    }

    /// Best effort: a cache that cannot be trimmed still gives right results.
    pub(super) fn account_for(&self, added: u64) {
        self.remove_abandoned_drafts();
        let path = self.root.join("usage");
        let usage = File::options().read(true).write(true).create(true).truncate(false).open(path);
        let Ok(mut usage) = usage else { return };
        let _ = usage.lock();
        let mut recorded = [0; 8];
        let total = usage
            .read_exact(&mut recorded)
            .ok()
            .map(|()| u64::from_le_bytes(recorded).saturating_add(added))
            .filter(|&total| total <= self.max_bytes)
            .unwrap_or_else(|| self.evict());
        let _ = usage.write_all_at(&total.to_le_bytes(), 0);
    }

    /// Removes the entries that were used longest ago, and returns the size of the rest.
    fn evict(&self) -> u64 {
        let mut entries: Vec<_> = children(&self.root.join("entries"))
            .map(|folder| (modified(&folder.join(MARKER)), size_of(&folder), folder))
            .collect();
        let mut total = entries.iter().map(|(_, bytes, _)| bytes).sum();
        if total <= self.max_bytes {
            return total;
        }
        FORMER_STORES.iter().for_each(|store| remove_tree(&self.root.join(store)));
        entries.order();
        // Going well under the cap keeps scans rare.
        let goal = self.max_bytes / 5 * 4;
        for (_, bytes, folder) in entries {
            if total > goal && self.remove_if_unused(&folder) {
                total -= bytes;
            }
        }
        total
    }

    fn remove_if_unused(&self, folder: &Path) -> bool {
        let marker = File::open(folder.join(MARKER));
        if marker.as_ref().is_ok_and(is_held) {
            return false;
        }
        // Moved away first, so that nobody finds half an entry or publishes into one.
        self.temporary().is_ok_and(|bin| fs::rename(folder, bin.path().join("evicted")).is_ok())
    }

    fn remove_abandoned_drafts(&self) {
        for path in children(&self.root.join("making")) {
            let is_old = modified(&path).elapsed().is_ok_and(|age| age > YOUNGEST_ABANDONED);
            let lock = if path.is_dir() { path.join(MARKER) } else { path.clone() };
            if is_old && !File::open(lock).as_ref().is_ok_and(is_held) {
                let _ = fs::remove_file(&path);
                remove_tree(&path);
            }
        }
    }
}

/// Takes the lock if nobody holds it.
pub(super) fn is_held(marker: &File) -> bool {
    matches!(marker.try_lock(), Err(TryLockError::WouldBlock))
}

fn modified(path: &Path) -> SystemTime {
    fs::metadata(path).and_then(|found| found.modified()).unwrap_or(SystemTime::UNIX_EPOCH)
}

pub(super) fn size_of(folder: &Path) -> u64 {
    let found = WalkDir::new(folder)
        .into_iter()
        .flatten()
        .filter_map(|file| fs::symlink_metadata(file.path()).ok());
    found.map(|file| file.len().max(file.blocks() * 512)).sum()
}
