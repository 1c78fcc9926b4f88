//! Judges one source, and remembers the outcome under all that it depends on.

use std::fs;

use sha2::{Digest, Sha256};

use super::Outcome;
use super::intake::HandedIn;
use crate::cache::{Cache, Key};
use crate::error::{Action, Error, IoContext, Result};
use crate::files::{self, Legacy, hex, sha256_hex};
use crate::grading::{Grader, Score, Stop, Verdict};
use crate::judging::{Job, Search};
use crate::message::{Message, message};
use crate::problem::{Judging, Manifest, Problem, Test};
use crate::queue::Judges;
use crate::rules;
use crate::toolchain::{Language, MAX_SOURCE_BYTES, Source, Toolchain};

/// Outcomes that were stored in an earlier form are judged again.
const STORED_FORM: &str = "3";

/// One problem, ready for a whole class. Threads may share it.
pub struct ProblemJudge {
    pub problem: Problem,
    pub tests: Vec<Test>,
    /// Of the tests, and of what decides whether an output is right.
    pub data_sha256: String,
    search: Search,
    has_points: bool,
    judges: Judges,
    /// A broken checker fails only this problem's attempts, and is not compiled again for each.
    fault: Option<Error>,
}

impl ProblemJudge {
    pub fn prepare(
        problem: &Problem,
        judges: &Judges,
        toolchain: &Toolchain,
        search: Search,
        has_points: bool,
    ) -> Result<Self> {
        let tests = rules::data::tests(problem, toolchain)?;
        let data_sha256 = data_hash(problem, &tests)?;
        let fault = match judges {
            Judges::Here => Grader::prepare(problem, toolchain).err(),
            Judges::Workers(_) => None,
        };
        let (problem, judges) = (problem.clone(), judges.clone());
        Ok(Self { problem, tests, data_sha256, search, has_points, judges, fault })
    }

    /// The outcome, and whether it had to be judged now. What the server announced stands, unless
    /// the problem or the compiler has changed since.
    pub(super) fn outcome(
        &self,
        file: &HandedIn,
        store: &Cache,
        again: bool,
        toolchain: &Toolchain,
    ) -> Result<(Outcome, bool)> {
        let stands =
            |live: &&(String, Outcome)| !again && live.0 == self.basis(&file.language, toolchain);
        match file.announced.as_deref().filter(stands).map(|live| live.1.clone()) {
            Some(announced) if announced.verdict == Verdict::Accepted => Ok((announced, false)),
            Some(announced) => {
                let (later, is_new) = self.judged(file, store, again, toolchain)?;
                Ok((announced.explained_by(later), is_new))
            }
            None => self.judged(file, store, again, toolchain),
        }
    }

    /// `store` keeps no Judge Error.
    fn judged(
        &self,
        file: &HandedIn,
        store: &Cache,
        again: bool,
        toolchain: &Toolchain,
    ) -> Result<(Outcome, bool)> {
        let source = match read(file, toolchain.legacy())? {
            Ok(source) => source,
            Err(why) => {
                let score =
                    Score::of_compile_error(self.problem.subtasks()).filter(|_| self.has_points);
                return Ok((
                    Outcome { score, ..Outcome::without_a_run(Verdict::CompileError, Some(why)) },
                    false,
                ));
            }
        };
        let (basis, search) =
            (self.basis(&source.language, toolchain), format!("{:?}", self.search));
        let key = Key::new("outcome").with_all([&basis, &search, &source.name, &source.text]);
        let stored = || serde_json::from_slice(&store.recall(&key)?).ok();
        if let Some(outcome) = (!again).then(stored).flatten() {
            return Ok((outcome, false));
        }
        let stop = if self.has_points { Stop::WhenScored } else { Stop::AtFirstFailure };
        let job = Job {
            stop,
            search: self.search.clone(),
            advise: true,
            ..Job::new(&self.problem, &source)
        };
        let done = match &self.fault {
            Some(fault) => Err(fault.clone()).into(),
            None => self.judges.judge(&job, toolchain, None),
        };
        toolchain.cancel().check()?;
        let (outcome, is_whole) = Outcome::of(done, &job, &source, self.has_points, toolchain);
        if is_whole {
            store.replace(&key, &serde_json::to_vec(&outcome).map_err(Error::internal)?)?;
        }
        Ok((outcome, true))
    }

    /// Stands for all that a verdict depends on, but the source.
    pub fn basis(&self, language: &Language, toolchain: &Toolchain) -> String {
        let compiler = toolchain.version(language).unwrap_or_default() + &language.shown_flags();
        let Manifest { validation_time, file_io, subtasks, checker_points, .. } =
            &self.problem.manifest;
        let stack = crate::sandbox::shortage::most_stack();
        let conditions = (
            self.problem.limits(),
            (validation_time, file_io, subtasks, checker_points, self.has_points),
            stack,
            toolchain.confinement(),
            // It says how a checker's source is read, too.
            self.problem
                .judging()
                .is_ok_and(|it| !matches!(it, Judging::Compare(_)))
                .then(|| toolchain.legacy()),
        );
        let conditions =
            format!("{conditions:?} {} {} {compiler}", language.id, language.time_factor);
        let version = env!("CARGO_PKG_VERSION");
        Key::new("basis").with_all([version, STORED_FORM, &self.data_sha256, &conditions]).name()
    }
}

/// The source, or what the team did wrong, by the file's own name and no path of the coach's
/// machine. That a file cannot be read is the machine's doing, and an error.
pub(super) fn read(handed: &HandedIn, legacy: Legacy) -> Result<Result<Source, Message>> {
    let HandedIn { name, path, language, .. } = handed;
    let file = name.rsplit('/').next().unwrap_or_default();
    let metadata = path.metadata().cannot(Action::Read, name.as_ref())?;
    if metadata.len() > MAX_SOURCE_BYTES {
        let (bytes, limit) = (metadata.len(), MAX_SOURCE_BYTES);
        return Ok(Err(message!(file_too_large, file, bytes, limit)));
    }
    // A pipe would never end.
    if !metadata.is_file() {
        return Ok(Err(message!(file_is_device, file)));
    }
    let bytes = fs::read(path).cannot(Action::Read, name.as_ref())?;
    let source = Source::from_bytes(file, &bytes, language.clone(), legacy);
    Ok(source.map_err(|error| error.message))
}

fn data_hash(problem: &Problem, tests: &[Test]) -> Result<String> {
    let mut hasher = Sha256::new();
    for test in tests {
        let (input, answer) = (sha256_hex(&test.input.read()?), sha256_hex(&test.answer.read()?));
        hasher.update(format!("{} {input} {answer}\n", test.name));
    }
    match problem.judging() {
        Ok(Judging::Compare(comparison)) => hasher.update(format!("{comparison:?}")),
        Ok(judging) => {
            for helper in judging.helpers() {
                hasher.update(format!("{:?} {:?}", helper.protocol, helper.arguments));
                for file in files::walk(&helper.source)? {
                    hasher.update(sha256_hex(&fs::read(&file).cannot(Action::Read, &file)?));
                }
            }
        }
        // The grader reports it, on each attempt.
        Err(_) => {}
    }
    Ok(hex(&hasher.finalize()))
}
