//! Finds the smallest game that a submission gets wrong, or the size at which it gets too slow.

mod finding;
mod generated;
mod oracle;
mod pace;
mod reduce;
mod save;
mod search;
mod slowness;
mod stage;

use std::time::{Duration, Instant};

pub use finding::{Cause, Counterexample, Exhibit, RightBelow, Searched};
pub use generated::Call;
pub use oracle::{Oracle, Unanswered};
pub use save::{save_as_test, save_for_replay};
use search::{Search, Suspect};
use serde::{Deserialize, Serialize};
pub use slowness::{Lack, Slowness, is_too_slow};
use stage::Stage;

use crate::cache::Key;
use crate::error::{Error, Result};
use crate::grading::{Contender, Grader, Verdict};
use crate::message::message;
use crate::order::Order;
use crate::problem::Problem;
use crate::rules::{self, Games, Rules, Scope};
use crate::sandbox::Limits;
use crate::toolchain::Toolchain;

/// How long the search after a wrong answer may take.
const BUDGET: Duration = Duration::from_secs(5);
/// Most mistakes show among the very smallest games, so those are fetched first, by themselves.
const FIRST_GAMES: usize = 300;
const HARD_SEED: u64 = 1;
/// A problem's brute force is not trusted with random games of larger numbers: where its arrays or
/// its `int` give out, it may answer wrongly and say nothing.
const LARGEST_FOR_A_BRUTE_FORCE: u64 = 32;
/// After so many rounds with no game to try, a stress search has had them all.
const MOST_IDLE_ROUNDS: usize = 40;

/// Whether a verdict is one that a counterexample explains.
pub fn explains(verdict: Verdict) -> bool {
    matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError | Verdict::OutputLimit)
}

/// Whether the problem has rules, and an oracle.
pub fn applies_to(problem: &Problem) -> bool {
    problem.has_rules() && has_oracle(problem)
}

/// Its reference solution or its brute force, or in a duel the opponent.
pub fn has_oracle(problem: &Problem) -> bool {
    can_measure(problem) || !problem.is_interactive() && problem.manifest.brute_force.is_some()
}

/// Whether the oracle also copes with large games.
pub fn can_measure(problem: &Problem) -> bool {
    if problem.is_interactive() { problem.rules().is_some() } else { problem.reference().is_some() }
}

/// A problem's games and its oracle.
pub struct Investigator<'a> {
    /// `None` if the inputs come from elsewhere.
    rules: Option<Rules>,
    /// `None` for a duel, where the opponent judges.
    oracle: Option<Oracle>,
    toolchain: &'a Toolchain,
    /// Stands for the rules and the reference.
    key: Key,
    /// Whose bounds the rules are held to.
    subtask: Option<String>,
}

/// The submission, and what judges it.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub grader: &'a Grader,
    pub contender: &'a Contender,
}

/// A stress search ends at whichever comes first.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Effort {
    pub time: Duration,
    /// After the small range, each round is a few thousand new games of every magnitude.
    pub rounds: u64,
}

impl<'a> Investigator<'a> {
    /// Fails unless the search [`applies_to`] the problem.
    pub fn prepare(problem: &Problem, toolchain: &'a Toolchain) -> Result<Self> {
        if !applies_to(problem) {
            return Err(Error::usage(message!(search_needs_rules, id = problem.id)));
        }
        Self::with_oracle(problem, Oracle::of(problem, toolchain)?, toolchain)
    }

    pub fn with_oracle(
        problem: &Problem,
        oracle: Option<Oracle>,
        toolchain: &'a Toolchain,
    ) -> Result<Self> {
        let rules = Rules::open(problem, toolchain)?;
        let key = Key::new("stage").with(format!("{FIRST_GAMES} {HARD_SEED}"));
        let any_limits = Limits::new(BUDGET, 0);
        let key =
            rules.iter().fold(key, |key, rules| rules.program().command(any_limits).add_to(key));
        let key = oracle.iter().fold(key, |key, oracle| oracle.add_to(key));
        Ok(Self { rules, oracle, toolchain, key, subtask: None })
    }

    fn rules(&self) -> Result<&Rules> {
        self.rules.as_ref().ok_or_else(|| Error::internal("rules"))
    }

    fn brute_force(&self) -> Option<&str> {
        self.oracle.as_ref()?.brute_force.as_deref()
    }

    fn may_decline(&self) -> bool {
        self.oracle.as_ref().is_some_and(|oracle| oracle.may_decline)
    }

    fn smaller(&self, game: &str) -> Result<Games> {
        self.rules.as_ref().map_or(Ok(Games::default()), |rules| rules.smaller(game))
    }

    fn hard(&self, seed: u64) -> Result<Games> {
        let ceiling = if self.may_decline() { LARGEST_FOR_A_BRUTE_FORCE } else { u64::MAX };
        let mut games = self.rules()?.hard(seed, ceiling)?;
        games.games.retain(|game| game.largest <= ceiling);
        Ok(games)
    }

    /// Tries only games that meet the bounds of a subtask.
    pub fn within(self, problem: &Problem, subtask: Option<usize>) -> Result<Self> {
        let Some(subtask) = subtask.filter(|&index| problem.subtasks()[index].has_bounds()) else {
            return Ok(self);
        };
        let scope = Scope::of(problem, subtask, &self.rules()?.info()?)?;
        let key = self.key.clone().with(format!("{scope:?}"));
        let subtask = Some(problem.subtasks()[subtask].name.clone());
        Ok(Self { rules: Some(self.rules()?.within(scope)), key, subtask, ..self })
    }

    /// Tries small games in order of size, then hard ones by magnitude, then `failed_input`, the
    /// test that was failed.
    pub fn counterexample(
        &self,
        subject: Subject,
        failed_input: &dyn Fn() -> Result<Vec<u8>>,
    ) -> Result<Searched> {
        let mut search = Search::new(self, subject, explains);
        let counterexample = self.explain_failure(&mut search, failed_input)?;
        Ok(Searched::found(search.games_passed(), counterexample))
    }

    /// After `slow`, a run that [`is_too_slow`]: a counterexample if there is a small one, or else
    /// the size that it no longer copes with.
    pub fn slowness(&self, subject: Subject, slow: Exhibit) -> Result<Searched> {
        match self.rules()?.split(slow.input.as_bytes())? {
            Ok(games) => Search::new(self, subject, explains).climb(games, slow),
            Err(_) => Ok(Searched::found(0, None)),
        }
    }

    /// The very smallest games as one input, and its answer.
    pub fn first_file(&self, subject: Subject) -> Result<(String, Vec<u8>)> {
        let games = self.stage(0)?.games;
        let input = rules::input_file(&games.games[..games.fitting(&games.games)]);
        let answer = Search::new(self, subject, explains).answer(&input)?;
        Ok((input, answer))
    }

    fn explain_failure(
        &self,
        search: &mut Search,
        failed_input: &dyn Fn() -> Result<Vec<u8>>,
    ) -> Result<Option<Counterexample>> {
        // Each stage leaves time for the next, and for shrinking.
        for (stage, share) in [(0, 0.3), (1, 0.3), (2, 0.6)] {
            search.deadline = BUDGET.mul_f64(share);
            if stage > 0 && search.is_late() {
                continue;
            }
            if let Some(suspect) = search.first_failing_file(&self.stage(stage)?)? {
                search.deadline = BUDGET;
                return search.conclude(suspect).map(Some);
            }
        }
        search.deadline = BUDGET;
        if self.brute_force().is_some() {
            return Ok(None);
        }
        let Ok(failed) = self.rules()?.split(&failed_input()?)? else { return Ok(None) };
        let mut by_size = failed.games.clone();
        by_size.order_by_key(|game| game.size);
        if let Some(suspect) = search.probe(&by_size)? {
            return search.conclude(suspect).map(Some);
        }
        let (trial, answer) = search.run(&failed.games)?;
        let suspect = Suspect { games: failed.games, trial, answer };
        match suspect.trial.judged.verdict() {
            // Laid out anew, it is not the input that was failed.
            Verdict::Accepted
                if rules::input_file(&suspect.games).as_bytes() != failed_input()? =>
            {
                Ok(None)
            }
            Verdict::Accepted => search.report(suspect, Cause::Flaky).map(Some),
            verdict if explains(verdict) => search.conclude(suspect).map(Some),
            _ => Ok(None),
        }
    }

    /// Searches beyond the tests. Any verdict but Accepted counts. `progress` gets the count of games.
    /// With `measures`, a file that is only too slow leads to [`Self::slowness`], and is not shrunk.
    pub fn stress(
        &self,
        subject: Subject,
        seed: u64,
        effort: Effort,
        measures: bool,
        progress: &dyn Fn(usize),
    ) -> Result<Searched> {
        let started = Instant::now();
        let mut search = Search::new(self, subject, |verdict| verdict != Verdict::Accepted);
        let mut rng = gamekit::Rng::new(seed);
        let (measures, mut idle_rounds) = (measures && self.brute_force().is_none(), 0);
        for step in 0..effort.rounds.saturating_mul(2).saturating_add(2) {
            let (left, tried) =
                (effort.time.saturating_sub(started.elapsed()), search.games_passed());
            let games = match step {
                _ if search.pace.has_given_up || idle_rounds >= MOST_IDLE_ROUNDS => break,
                0 | 1 => self.stage(step as usize)?,
                _ if left.is_zero() => break,
                _ if step % 16 == 3 && !self.may_decline() => {
                    Stage { games: self.rules()?.largest(rng.next_u64())?, key: None }
                }
                _ => {
                    let mut games = self.hard(rng.next_u64())?;
                    // A large game before a small one shows state that is left over.
                    if step % 2 == 1 {
                        rng.shuffle(&mut games.games);
                    }
                    Stage { games, key: None }
                }
            };
            // Where each game takes a run, the small ones must not use up the time.
            let is_slow_going = games.games.come_singly();
            let shares = if step >= 2 {
                1
            } else if is_slow_going {
                4
            } else {
                2
            };
            search.deadline = search.spent + left / shares;
            if let Some(suspect) = search.first_failing_file(&games)? {
                search.deadline = search.spent + BUDGET * if is_slow_going { 2 } else { 1 };
                let games = search.games_passed();
                if measures && slowness::is_outgrown(&suspect.trial.judged) {
                    let Suspect { games: slow, trial, answer } = suspect;
                    let input = rules::input_file(&slow);
                    let searched =
                        self.slowness(subject, Exhibit { input, answer, judged: trial.judged })?;
                    return Ok(Searched { games: games.max(searched.games), ..searched });
                }
                if measures && explains(suspect.trial.judged.verdict()) {
                    search.counts_as_failure = explains;
                }
                return Ok(Searched::found(games, Some(search.conclude(suspect)?)));
            }
            idle_rounds = if search.games_passed() == tried { idle_rounds + 1 } else { 0 };
            progress(search.games_passed());
        }
        Ok(search.nothing_found())
    }
}
