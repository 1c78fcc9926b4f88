//! The reference solution and the pitfalls, as example submissions.

use std::path::Path;

use super::sources::source_bytes;
use super::{Draft, Format};
use crate::error::Result;
use crate::exchange::{KATTIS_VERDICTS, SUBMISSION_FOLDERS, slug};
use crate::problem::Pitfall;

/// A pitfall names its first failure, and promises nothing about the tests after it.
const ANY_LATER_VERDICT: &str = "  permitted: [AC, WA, TLE, RTE]\n";

impl Draft<'_> {
    /// Returns how many there are.
    pub(super) fn add_submissions(&mut self) -> Result<usize> {
        let mut folders = Vec::new();
        let mut yaml = String::new();
        match self.problem.reference() {
            Some(source) => {
                let name = self.add_submission("accepted", &source)?;
                yaml += &format!("{name}:\n  model_solution: true\n");
                folders.push("accepted");
            }
            None => {
                self.notes.push("there is no reference solution, which the format needs".into())
            }
        }
        for pitfall in self.problem.pitfalls()? {
            let verdicts = kattis_verdicts(&pitfall).unwrap_or_default();
            let own_folder = SUBMISSION_FOLDERS.iter().find(|(_, verdict)| verdicts == [*verdict]);
            let is_mixed = verdicts.len() > 1 && !verdicts.contains(&"AC");
            if let Some((folder, verdict)) = own_folder {
                self.add_submission(folder, &pitfall.source)?;
                if *verdict != "AC" && !folders.contains(folder) {
                    yaml += &format!("{folder}:\n{ANY_LATER_VERDICT}");
                }
                folders.push(folder);
            } else if is_mixed && self.format == Format::Kattis2025 {
                let name = self.add_submission("rejected", &pitfall.source)?;
                yaml += &format!("{name}:\n  required: [{}]\n", verdicts.join(", "));
                folders.push("rejected");
            } else {
                self.notes.push(format!(
                    "left out pitfalls/{}: this format has no folder for `{}`",
                    pitfall.name,
                    pitfall.expect.join(" or ")
                ));
            }
        }
        if self.format == Format::Kattis2025 && !yaml.is_empty() {
            self.files.add("submissions/submissions.yaml", yaml);
        }
        Ok(folders.len())
    }

    /// Returns its name under `submissions/`.
    fn add_submission(&mut self, folder: &str, source: &Path) -> Result<String> {
        let stem = slug(&source.file_stem().unwrap_or_default().to_string_lossy());
        let stem = if stem.is_empty() { "submission" } else { &stem };
        let extension = source.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let name = self.files.unused_name(&format!("submissions/{folder}"), stem, &extension);
        self.files.add(&name, source_bytes(source)?);
        Ok(name["submissions/".len()..].to_owned())
    }
}

/// `None` if the format has no word for one of them.
fn kattis_verdicts(pitfall: &Pitfall) -> Option<Vec<&'static str>> {
    let theirs = |ours| KATTIS_VERDICTS.iter().find(|(_, codes)| codes.contains(ours));
    let mut verdicts: Vec<&str> =
        pitfall.expect.iter().map(|ours| Some(theirs(ours)?.0)).collect::<Option<_>>()?;
    verdicts.sort_unstable();
    verdicts.dedup();
    Some(verdicts)
}
