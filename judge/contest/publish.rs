//! Replaces a folder of generated files, and leaves alone whatever else the coach put there.

use std::fs;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Component, Path, PathBuf};

use crate::error::{Action, IoContext, Result};
use crate::files::{Draft, made_parent};

/// Lists the files that the last run wrote.
const LIST: &str = ".written";

/// Files under construction. Dropping it leaves the target as it was.
pub struct Replacement {
    draft: Draft,
    target: PathBuf,
}

impl Replacement {
    pub fn of(target: &Path) -> Result<Self> {
        Ok(Self { draft: Draft::beside(target)?, target: target.to_owned() })
    }

    /// Absolute.
    pub fn path(&self, name: &str) -> PathBuf {
        self.draft.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> Result<()> {
        self.stream(name, |file| file.write_all(bytes.as_ref()))
    }

    pub fn stream(
        &self,
        name: &str,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        let path = self.path(name);
        made_parent(&path)?;
        let written = fs::File::create(&path).map(BufWriter::new).and_then(|mut file| {
            fill(&mut file)?;
            file.flush()
        });
        written.cannot(Action::Write, &self.target.join(name))
    }

    /// Returns the target. All old files go before any new one comes, so a kill never mixes them.
    /// The file `seal` goes first and comes last, so where it is, all the others are.
    pub fn publish(self, seal: &str) -> Result<PathBuf> {
        let (seal, files) = (Path::new(seal), crate::files::walk(self.draft.path())?);
        let names = files.iter().filter_map(|path| path.strip_prefix(self.draft.path()).ok());
        let names: Vec<&Path> = names.filter(|&name| name != seal).chain([seal]).collect();
        let list: String = names.iter().map(|name| format!("{}\n", name.display())).collect();
        self.write(LIST, list)?;

        let earlier = written(&self.target)?;
        for name in [seal].into_iter().chain(earlier.iter().map(PathBuf::as_path)) {
            self.remove(name)?;
        }
        // The list comes first, so that a run that is cut short can still be cleaned up.
        for name in [Path::new(LIST)].into_iter().chain(names) {
            let path = self.target.join(name);
            made_parent(&path)?;
            fs::rename(self.draft.path().join(name), &path).cannot(Action::Write, &path)?;
        }
        Ok(self.target)
    }

    fn remove(&self, name: &Path) -> Result<()> {
        let path = self.target.join(name);
        match fs::remove_file(&path) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => {}
            removed => removed.cannot(Action::Remove, &path)?,
        }
        // Only a folder that is now empty goes.
        for folder in name.ancestors().skip(1).filter(|folder| *folder != Path::new("")) {
            let _ = fs::remove_dir(self.target.join(folder));
        }
        Ok(())
    }
}

/// What the last run wrote in `folder`, as far as its list is still there.
pub(super) fn written(folder: &Path) -> Result<Vec<PathBuf>> {
    let path = folder.join(LIST);
    let list = match fs::read(&path) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Vec::new(),
        list => list.cannot(Action::Read, &path)?,
    };
    let stays_inside =
        |name: &PathBuf| name.components().all(|part| matches!(part, Component::Normal(_)));
    let list = String::from_utf8_lossy(&list);
    let names = list.lines().filter(|line| !line.is_empty() && !line.contains('\0'));
    Ok(names
        .map(PathBuf::from)
        .filter(stays_inside)
        .filter(|name| !folder.join(name).is_dir())
        .collect())
}
