//! The reference solution, the same in other languages, and their comments in other tongues.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::{Problem, catalogue, names};
use crate::error::{Error, Kind, Result};
use crate::files::{text, toml_file};
use crate::lang::Lang;
use crate::message::message;
use crate::order::Order;

impl Problem {
    /// `solution.EXT` in the folder, or else `solutions/ID.EXT` beside the `problems` folder.
    pub fn reference(&self) -> Option<PathBuf> {
        names::find_source(&self.folder, "solution").or_else(|| {
            let problems = self.folder.parent().filter(|parent| parent.ends_with("problems"))?;
            names::find_source(&problems.with_file_name("solutions"), &self.id)
        })
    }

    pub fn require_reference(&self) -> Result<PathBuf> {
        self.reference().ok_or_else(|| {
            Error::problem(message!(
                reference_missing,
                id = self.id,
                file = self.folder.join("solution.rs")
            ))
        })
    }

    /// The reference, then the files beside it that differ from it only in their extension.
    pub fn solutions(&self) -> Vec<PathBuf> {
        let Some(reference) = self.reference() else { return Vec::new() };
        let stem = reference.file_stem().unwrap_or_default().to_string_lossy();
        let mut paths = names::sources(reference.parent().unwrap_or(&self.folder), &stem);
        paths.retain(|path| path.is_file());
        paths.order_by_key(|path| *path != reference);
        paths
    }

    /// From each comment of the solutions to the same in `lang`. Either Chinese serves the other.
    pub fn solution_comments(&self, lang: Lang) -> Result<BTreeMap<String, String>> {
        let find = |lang: Lang| {
            Some((lang, names::find_in(&self.folder, &format!("solution.{}.toml", lang.tag()))?))
        };
        let Some((found, path)) = find(lang).or_else(|| find(lang.twin()?)) else {
            return Ok(BTreeMap::new());
        };
        let table = text::read(&path, toml_file::MAX_BYTES)?;
        let twin = (found != lang).then(|| catalogue::twin_text(&table, lang)).flatten();
        toml_file::parse(&twin.unwrap_or(table), &path, Kind::Problem)
    }
}
