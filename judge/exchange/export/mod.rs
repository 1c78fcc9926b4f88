//! Writes a problem as a package that needs nothing from this judge.

mod answers;
mod metadata;
mod programs;
mod scripts;
mod sources;
mod statement;
mod submissions;

use std::path::Path;

pub use metadata::yaml_string;
use serde::Serialize;

use super::{Bundle, numbered_name};
use crate::article::Article;
use crate::error::Result;
use crate::problem::{Judging, Lang, Problem, Test};
use crate::rules;
use crate::toolchain::Toolchain;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, clap::ValueEnum)]
pub enum Format {
    /// For Kattis and `verifyproblem`
    #[serde(rename = "kattis-legacy")]
    KattisLegacy,
    /// For BAPCtools
    #[serde(rename = "kattis-2025-09")]
    #[value(name = "kattis-2025-09")]
    Kattis2025,
    /// For DOMjudge's problem import
    #[serde(rename = "domjudge")]
    Domjudge,
}

#[derive(Clone, Debug)]
pub struct Options {
    pub format: Format,
    pub lang: Lang,
    /// The problem's letter in a contest.
    pub label: Option<String>,
}

#[derive(Debug, Serialize)]
pub struct Exported {
    pub problem: String,
    pub format: Format,
    pub path: String,
    pub tests: usize,
    pub submissions: usize,
    /// What was left out, and what the receiving system will object to.
    pub notes: Vec<String>,
}

/// The package while it is put together.
struct Draft<'a> {
    problem: &'a Problem,
    format: Format,
    files: Bundle,
    notes: Vec<String>,
}

/// Writes a zip if `out` ends in `.zip` or `.kpp`, else a new folder.
pub fn export(
    problem: &Problem,
    out: &Path,
    options: &Options,
    toolchain: &Toolchain,
) -> Result<Exported> {
    let is_zip = ["zip", "kpp"]
        .iter()
        .any(|end| out.extension().is_some_and(|own| own.eq_ignore_ascii_case(end)));
    if !is_zip {
        Bundle::check_free(out)?;
    }
    let format = options.format;
    let mut draft = Draft { problem, format, files: Bundle::default(), notes: Vec::new() };
    let statement = Article::statement(problem, options.lang)?;
    let label = options.label.as_deref();
    draft.add_statement(&statement, label)?;
    let arguments = draft.add_programs()?;
    draft.add_metadata(&statement, label, &arguments)?;
    let submissions = draft.add_submissions()?;
    let tests = rules::data::tests(problem, toolchain)?;
    draft.add_tests(&tests)?;

    let name = if is_zip { out.file_stem() } else { out.file_name() };
    let short_name = draft.short_name(&name.unwrap_or_default().to_string_lossy());
    match (is_zip, format) {
        (false, _) => draft.files.write_folder(out)?,
        (true, Format::Domjudge) => draft.files.write_zip(out, "")?,
        (true, _) => draft.files.write_zip(out, &format!("{short_name}/"))?,
    }
    Ok(Exported {
        problem: problem.id.clone(),
        format,
        path: out.display().to_string(),
        tests: tests.len(),
        submissions,
        notes: draft.notes,
    })
}

impl Draft<'_> {
    fn add_tests(&mut self, tests: &[Test]) -> Result<()> {
        let (samples, mut secret): (Vec<&Test>, Vec<&Test>) =
            tests.iter().partition(|test| test.is_sample());
        if secret.is_empty() {
            self.notes.push("the format needs secret tests, so the samples serve as both".into());
            secret.clone_from(&samples);
        }
        // The rules never read an interactive problem's answers, and BAPCtools wants them empty.
        let empties_answers = self.format == Format::Kattis2025
            && matches!(self.problem.judging()?, Judging::Interactor(helper) if helper.is_rules);
        for (group, tests) in [("sample", samples), ("secret", secret)] {
            for (index, test) in tests.iter().enumerate() {
                let (_, name) = test.name.split_once('/').unwrap_or_default();
                let stem = format!("data/{group}/{}", numbered_name(index, tests.len(), name));
                self.files.copy(format!("{stem}.in"), test.input.clean()?);
                if empties_answers {
                    self.files.add(format!("{stem}.ans"), "");
                } else {
                    self.files.copy(format!("{stem}.ans"), test.answer.clean()?);
                }
                if group == "sample"
                    && self.problem.is_interactive()
                    && let Some(transcript) = test.interaction()
                {
                    self.add_transcript(&stem, transcript.text()?);
                }
            }
        }
        Ok(())
    }

    /// Where the format allows, contestants download its two sides, not the interactor's files.
    fn add_transcript(&mut self, stem: &str, transcript: String) {
        if self.format == Format::Kattis2025 {
            for (mark, extension) in [('<', "in"), ('>', "ans")] {
                let side =
                    transcript.split_inclusive('\n').filter_map(|line| line.strip_prefix(mark));
                self.files.add(format!("{stem}.{extension}.download"), side.collect::<String>());
            }
        }
        self.files.add(format!("{stem}.interaction"), transcript);
    }

    /// Kattis takes a package's name from its folder, and allows only `[a-z0-9]+`.
    fn short_name(&mut self, chosen: &str) -> String {
        let letters = |name: &str| name.replace(|c: char| !c.is_ascii_alphanumeric(), "");
        let allowed =
            [chosen, &self.problem.id].map(letters).into_iter().find(|name| !name.is_empty());
        let allowed = allowed.unwrap_or_else(|| "problem".into()).to_lowercase();
        if allowed != chosen && !chosen.is_empty() && self.format != Format::Domjudge {
            self.notes.push(format!(
                "a Kattis package's name may hold only a-z and 0-9; rename `{chosen}` to `{allowed}`"
            ));
        }
        allowed
    }
}
