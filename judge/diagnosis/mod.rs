//! Finds the smallest game that a submission gets wrong.

mod finding;
mod inquiry;
mod reduce;
mod save;
mod stage;

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

pub use finding::{Cause, Counterexample, RightBelow};
use inquiry::{Inquiry, Suspect};
pub use save::{save_as_test, save_for_replay};
use stage::Stage;

use crate::error::Result;
use crate::grading::{Contender, Grader, Verdict};
use crate::problem::Problem;
use crate::rules::{self, Rules};
use crate::sandbox::{Launcher, Limits, MIB};
use crate::toolchain::{Cache, Command, Key, Toolchain};

/// How long the search after a wrong answer may take.
pub const BUDGET: Duration = Duration::from_secs(5);
/// Most mistakes show among the very smallest games, so those are fetched first, by themselves.
const FIRST_GAMES: usize = 300;
const HARD_SEED: u64 = 1;

/// Whether a verdict is one that a counterexample explains.
pub fn explains(verdict: Verdict) -> bool {
    matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError | Verdict::OutputLimit)
}

/// A problem's games and its oracle. Threads may share it, and it keeps what all searches need.
pub struct Investigator<'a> {
    rules: Rules<'a>,
    /// `None` for a duel, where the opponent judges.
    reference: Option<Command>,
    cache: &'a Cache,
    /// Stands for the rules and the reference.
    key: Key,
    stages: [Mutex<Option<Arc<Stage>>>; 3],
}

/// The submission, and what judges it.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub grader: &'a Grader,
    pub contender: &'a Contender,
}

pub struct Stress {
    /// How many games the submission got right.
    pub games: usize,
    pub counterexample: Option<Counterexample>,
}

/// A stress search ends at whichever comes first.
#[derive(Clone, Copy)]
pub struct Effort {
    pub time: Duration,
    /// After the small range, each round is a few thousand new games of every magnitude.
    pub rounds: u64,
}

impl<'a> Investigator<'a> {
    /// `None` if the problem has no rules, or no reference solution to be the oracle.
    pub fn prepare(problem: &Problem, toolchain: &'a Toolchain) -> Result<Option<Self>> {
        if !problem.is_interactive() && problem.reference().is_none() {
            return Ok(None);
        }
        let Some(rules) = Rules::open(problem, toolchain)? else { return Ok(None) };
        let own = problem.limits();
        let limits =
            Limits::new(Duration::from_secs_f64(3.0 * own.seconds + 5.0), 2 * own.memory_mib * MIB);
        let limits = Limits { output: own.output_mib * MIB, ..limits };
        let reference = (!problem.is_interactive())
            .then(|| rules::reference(problem, toolchain))
            .transpose()?;
        let reference = reference.map(|program| program.command(limits));
        let key = Key::new("stage").with(format!("{FIRST_GAMES} {HARD_SEED}"));
        let key = rules.program().command(limits).add_to(key);
        let key = reference.iter().fold(key, |key, reference| reference.add_to(key));
        let (cache, stages) = (toolchain.cache(), Default::default());
        Ok(Some(Self { rules, reference, cache, key, stages }))
    }

    /// Tries small games in order of size, then hard ones by magnitude, then `failed_input`, the
    /// test that was failed. `None` if nothing was found within `budget`.
    pub fn counterexample(
        &self,
        subject: Subject,
        failed_input: &dyn Fn() -> Result<Vec<u8>>,
        budget: Duration,
        launcher: &mut Launcher,
    ) -> Result<Option<Counterexample>> {
        let mut inquiry = Inquiry::new(self, subject, launcher, explains);
        // Each stage leaves time for the next, and for shrinking.
        for (stage, share) in [(0, 0.3), (1, 0.3), (2, 0.6)] {
            inquiry.deadline = budget.mul_f64(share);
            if stage > 0 && inquiry.is_late() {
                continue;
            }
            if let Some(suspect) = inquiry.first_failing_file(&*self.stage(stage)?)? {
                inquiry.deadline = budget;
                return inquiry.conclude(suspect).map(Some);
            }
        }
        inquiry.deadline = budget;
        let Ok(failed) = self.rules.split(&failed_input()?)? else { return Ok(None) };
        let mut by_size = failed.games.clone();
        by_size.sort_by_key(|game| game.size);
        if let Some(suspect) = inquiry.probe(&by_size)? {
            return inquiry.conclude(suspect).map(Some);
        }
        let (trial, answer) = inquiry.run(&failed.games)?;
        let suspect = Suspect { games: failed.games, trial, answer };
        match suspect.trial.judged.verdict() {
            Verdict::Accepted => inquiry.report(suspect, Cause::Flaky).map(Some),
            verdict if explains(verdict) => inquiry.conclude(suspect).map(Some),
            _ => Ok(None),
        }
    }

    /// Searches beyond the tests. Any verdict but Accepted counts. `progress` gets the count of games.
    pub fn stress(
        &self,
        subject: Subject,
        seed: u64,
        effort: Effort,
        launcher: &mut Launcher,
        progress: &dyn Fn(usize),
    ) -> Result<Stress> {
        let started = Instant::now();
        let mut inquiry =
            Inquiry::new(self, subject, launcher, |verdict| verdict != Verdict::Accepted);
        let mut rng = gamekit::Rng::new(seed);
        for step in 0..effort.rounds.saturating_mul(2).saturating_add(2) {
            let left = effort.time.saturating_sub(started.elapsed());
            inquiry.deadline = inquiry.spent + left / if step < 2 { 2 } else { 1 };
            let games = match step {
                0 | 1 => self.stage(step as usize)?,
                _ if inquiry.is_late() => break,
                _ if step % 16 == 3 => {
                    Arc::new(Stage::fleeting(self.rules.largest(rng.next_u64())?))
                }
                _ => {
                    let mut games = self.rules.hard(rng.next_u64(), u64::MAX)?;
                    // A large game before a small one shows state that is left over.
                    if step % 2 == 1 {
                        rng.shuffle(&mut games.games);
                    }
                    Arc::new(Stage::fleeting(games))
                }
            };
            if let Some(suspect) = inquiry.first_failing_file(&games)? {
                inquiry.deadline = inquiry.spent + BUDGET;
                let games = inquiry.games_passed();
                return Ok(Stress { games, counterexample: Some(inquiry.conclude(suspect)?) });
            }
            progress(inquiry.games_passed());
        }
        Ok(Stress { games: inquiry.games_passed(), counterexample: None })
    }

    fn stage(&self, stage: usize) -> Result<Arc<Stage>> {
        let mut kept = self.stages[stage].lock().unwrap_or_else(PoisonError::into_inner);
        let make = || match stage {
            0 => self.rules.small(0, FIRST_GAMES),
            1 => self.rules.small(FIRST_GAMES, usize::MAX),
            _ => self.rules.hard(HARD_SEED, u64::MAX),
        };
        let games = match kept.take() {
            Some(games) => games,
            None => {
                Arc::new(Stage::kept(self.cache, &self.key.clone().with(stage.to_string()), make)?)
            }
        };
        Ok(kept.insert(games).clone())
    }
}
