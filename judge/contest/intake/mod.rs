//! From what a class hands in to a list of attempts, with a note on all that is skipped or chosen.

mod listing;
mod log;
mod names;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use listing::{File, Listing};
use names::Names;
use serde::Serialize;

use super::Contest;
use crate::error::{Error, Result};
use crate::toolchain::{Language, Languages};

#[derive(Clone, Debug, Serialize)]
pub struct Note {
    /// A path within the submissions, or a team's name.
    pub subject: String,
    pub message: String,
}

pub struct Attempt {
    pub team: usize,
    pub problem: usize,
    /// `None` without `submissions.csv`.
    pub minute: Option<u64>,
    /// Within the submissions.
    pub name: String,
    pub path: PathBuf,
    pub language: Arc<Language>,
}

pub struct Intake {
    pub teams: Vec<String>,
    /// By minute, then in the order given.
    pub attempts: Vec<Attempt>,
    pub notes: Vec<Note>,
    /// Keeps an unpacked zip.
    _listing: Listing,
}

struct Sorter<'a> {
    contest: &'a Contest,
    languages: &'a Languages,
    names: &'a Names,
    teams: Vec<String>,
    team_of: HashMap<String, usize>,
    attempts: Vec<Attempt>,
    notes: Vec<Note>,
}

pub fn read(submissions: &Path, contest: &Contest, languages: &Languages) -> Result<Intake> {
    let names = &Names::of(contest);
    let mut listing = Listing::read(submissions)?;
    listing.unwrap_folders(|name| languages.for_file(Path::new(name)).is_some(), names);
    let notes = std::mem::take(&mut listing.notes);
    let mut sorter = Sorter {
        contest,
        languages,
        names,
        teams: Vec::new(),
        team_of: HashMap::new(),
        attempts: Vec::new(),
        notes,
    };
    for team in &contest.roster {
        sorter.team(team);
    }
    let enrolled = sorter.teams.len();
    match listing.files.iter().find(|file| log::is_log(&file.name)) {
        Some(file) => sorter.by_log(file, &listing.files)?,
        None => sorter.by_names(&listing),
    }
    let Sorter { teams, mut attempts, mut notes, .. } = sorter;
    if attempts.is_empty() {
        let skipped: String = notes
            .iter()
            .take(10)
            .map(|note| format!("\n  {}: {}", note.subject, note.message))
            .collect();
        let (submissions, label) = (submissions.display(), &contest.problems[0].label);
        return Err(Error::usage(format!(
            "{submissions} has no submission; name files TEAM/{label}.cpp or TEAM_{label}.cpp{skipped}"
        )));
    }
    let strangers = teams.iter().skip(if enrolled == 0 { usize::MAX } else { enrolled });
    notes.extend(strangers.map(|team| Note::new(team, "is not on the roster, but was graded")));
    attempts.sort_by_key(|attempt| attempt.minute);
    Ok(Intake { teams, attempts, notes, _listing: listing })
}

/// Letter case, and the kind and amount of white space, do not tell names apart.
fn folded(name: &str) -> String {
    name.split_whitespace().collect::<Vec<&str>>().join(" ").to_lowercase()
}

impl Note {
    pub(super) fn new(subject: &str, message: impl Into<String>) -> Self {
        Self { subject: subject.to_owned(), message: message.into() }
    }
}

impl Sorter<'_> {
    fn team(&mut self, name: &str) -> usize {
        let index = *self.team_of.entry(folded(name)).or_insert(self.teams.len());
        if index == self.teams.len() {
            self.teams.push(name.trim().to_owned());
        }
        index
    }

    fn skip(&mut self, subject: &str, why: &str) {
        self.notes.push(Note::new(subject, format!("not counted: {why}")));
    }

    fn language(&mut self, file: &File) -> Option<Arc<Language>> {
        let language = self.languages.for_file(Path::new(&file.name));
        if language.is_none() {
            let is_archive = [".zip", ".rar", ".7z", ".gz"]
                .iter()
                .any(|end| file.name.to_lowercase().ends_with(end));
            self.skip(
                &file.name,
                if is_archive {
                    "an archive; unpack it in its place"
                } else {
                    "not a source file in a known language"
                },
            );
        }
        language
    }

    fn add(
        &mut self,
        team: &str,
        problem: usize,
        minute: Option<u64>,
        file: &File,
        language: Arc<Language>,
    ) {
        let team = self.team(team);
        self.attempts.push(Attempt {
            team,
            problem,
            minute,
            name: file.name.clone(),
            path: file.path.clone(),
            language,
        });
    }

    fn by_names(&mut self, listing: &Listing) {
        for folder in listing.top_folders() {
            self.team(folder);
        }
        for file in &listing.files {
            let Some(language) = self.language(file) else { continue };
            let Some(found) = self.names.place(&file.name) else {
                self.skip(&file.name, "its name does not tell the team and the problem");
                continue;
            };
            if found.is_guess {
                let label = &self.contest.problems[found.problem].label;
                self.notes.push(Note::new(&file.name, format!("taken as problem {label}")));
            }
            self.add(found.team, found.problem, None, file, language);
        }
        let mut rivals: BTreeMap<(usize, usize), Vec<&str>> = BTreeMap::new();
        for attempt in &self.attempts {
            rivals.entry((attempt.team, attempt.problem)).or_default().push(&attempt.name);
        }
        for ((team, problem), files) in rivals.into_iter().filter(|(_, files)| files.len() > 1) {
            let (label, count, files) =
                (&self.contest.problems[problem].label, files.len(), files.join(", "));
            let message = format!(
                "has {count} files for problem {label} ({files}); each is judged, and the best counts"
            );
            self.notes.push(Note::new(&self.teams[team], message));
        }
    }

    fn by_log(&mut self, log: &File, files: &[File]) -> Result<()> {
        let finder = log::Finder::new(files);
        let mut listed: HashSet<&str> = HashSet::from([log.name.as_str()]);
        let mut seen = HashSet::new();
        for row in log::read(log, &mut self.notes)? {
            let place = format!("{}, line {}", log.name, row.line);
            let team = self.team(&row.team);
            let Some(file) = finder.find(&row.team, &row.file) else {
                self.skip(&place, &format!("the submissions have no file `{}`", row.file));
                continue;
            };
            listed.insert(&file.name);
            let Some(problem) = self.names.exactly(&row.problem) else {
                self.skip(&place, &format!("the contest has no problem `{}`", row.problem));
                continue;
            };
            if row.minute >= self.contest.duration {
                let (minute, duration) = (row.minute, self.contest.duration);
                self.skip(
                    &file.name,
                    &format!("minute {minute} is after the contest's end, at {duration} minutes"),
                );
            } else if !seen.insert((team, problem, row.minute, &file.name)) {
                self.skip(&place, "it repeats an earlier row");
            } else if let Some(language) = self.language(file) {
                self.add(&row.team, problem, Some(row.minute), file, language);
            }
        }
        for file in files.iter().filter(|file| !listed.contains(file.name.as_str())) {
            self.skip(&file.name, &format!("{} does not list it", log.name));
        }
        Ok(())
    }
}
