//! One search: runs the submission on files of games, and writes up what it finds.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use super::pace::Pace;
use super::stage::File;
use super::{
    Cause, Counterexample, Investigator, RightBelow, Searched, Stage, Subject, Unanswered,
};
use crate::cache::Key;
use crate::error::{Error, Result};
use crate::grading::{Contender, Failure, Trial, Verdict};
use crate::rules::{Analysis, Game, input_file};

/// Below this, a failure says nothing of overflow: it is just past the games that were tried.
const SMALLEST_LARGE_NUMBER: u64 = 1 << 15;
/// The size beyond which searching a game for its "why" would use up the budget.
const LARGEST_SEARCHED_SIZE: u128 = 3000;

/// About what the judge and the rules spend around each run.
const COST_OF_A_RUN: Duration = Duration::from_millis(2);
const COST_OF_A_BYTE: Duration = Duration::from_nanos(40);

/// Of games, so that a long search keeps to its memory.
const MOST_REMEMBERED: usize = 1 << 20;

pub(super) enum Attempt {
    /// With the right answer.
    Ran(Trial, Vec<u8>),
    Unanswered(Unanswered),
}

/// A file of games that the submission failed.
pub(super) struct Suspect {
    pub games: Vec<Game>,
    pub trial: Trial,
    pub answer: Vec<u8>,
}

pub(super) struct Search<'a> {
    pub investigator: &'a Investigator<'a>,
    /// The time that runs have taken, less their waits for a processor: a busy machine makes the
    /// search slower, but not worse.
    pub spent: Duration,
    /// The value of `spent` at which to stop.
    pub deadline: Duration,
    pub subject: Subject<'a>,
    pub counts_as_failure: fn(Verdict) -> bool,
    /// The size and the largest number of each game that passed.
    passed: Vec<(u128, u64)>,
    games_passed: usize,
    /// Hashes of the games that had a run to themselves.
    tried: HashSet<u64>,
    pub pace: Pace,
}

impl<'a> Search<'a> {
    pub fn new(
        investigator: &'a Investigator<'a>,
        subject: Subject<'a>,
        counts_as_failure: fn(Verdict) -> bool,
    ) -> Self {
        Self {
            investigator,
            spent: Duration::ZERO,
            deadline: Duration::ZERO,
            subject,
            counts_as_failure,
            passed: Vec::new(),
            games_passed: 0,
            tried: HashSet::new(),
            pace: Pace::default(),
        }
    }

    pub fn is_late(&self) -> bool {
        self.spent >= self.deadline
    }

    pub fn games_passed(&self) -> usize {
        self.games_passed
    }

    pub fn nothing_found(&self) -> Searched {
        let unanswered = self.pace.first_unanswered.clone();
        let is_expected = self.investigator.may_decline() && self.games_passed > 0;
        let verdict = if unanswered.is_none() || is_expected {
            Verdict::Accepted
        } else {
            Verdict::JudgeError
        };
        Searched { verdict, unanswered, ..Searched::found(self.games_passed, None) }
    }

    /// The submission's run on one file of `games`, and the right answer.
    pub fn run(&mut self, games: &[Game]) -> Result<(Trial, Vec<u8>)> {
        let input = input_file(games);
        let answer = self.answer(&input)?;
        Ok((self.trial(&input, &answer)?, answer))
    }

    pub fn trial(&mut self, input: &str, answer: &[u8]) -> Result<Trial> {
        self.trial_of(self.subject.contender, input, answer)
    }

    pub fn trial_of(&mut self, contender: &Contender, input: &str, answer: &[u8]) -> Result<Trial> {
        let (trial, cost) = self.costed_trial(contender, input, answer)?;
        self.spent += cost;
        Ok(trial)
    }

    pub fn costed_trial(
        &self,
        contender: &Contender,
        input: &str,
        answer: &[u8],
    ) -> Result<(Trial, Duration)> {
        let trial = self.subject.grader.trial(contender, input.as_bytes(), answer)?;
        let cost = trial.judged.active + COST_OF_A_RUN + COST_OF_A_BYTE * input.len() as u32;
        match &trial.judged.failure {
            Some(Failure::Broken(why)) => Err(Error::problem(why.clone())),
            _ => Ok((trial, cost)),
        }
    }

    pub fn answer(&mut self, input: &str) -> Result<Vec<u8>> {
        let Some(oracle) = &self.investigator.oracle else { return Ok(Vec::new()) };
        let (answer, cost) = oracle.answer(input, 1)?;
        self.spent += cost;
        answer.map_err(Unanswered::into_error)
    }

    /// Runs one file, and says what that cost. With a `key`, the cache keeps the answer.
    pub fn attempt(&self, games: &[Game], key: Option<Key>) -> Result<(Attempt, Duration)> {
        let (input, mut cost) = (input_file(games), Duration::ZERO);
        let mut ask = || -> Result<Result<Vec<u8>, Unanswered>> {
            let Some(oracle) = &self.investigator.oracle else { return Ok(Ok(Vec::new())) };
            let answer;
            (answer, cost) = oracle.answer(&input, games.len())?;
            Ok(answer)
        };
        let answer = match key {
            Some(key) => Ok(self
                .investigator
                .toolchain
                .cache()
                .bytes(&key, || ask()?.map_err(Unanswered::into_error))?),
            None => ask()?,
        };
        Ok(match answer {
            Ok(answer) => {
                let (trial, more) = self.costed_trial(self.subject.contender, &input, &answer)?;
                (Attempt::Ran(trial, answer), cost + more)
            }
            Err(unanswered) => (Attempt::Unanswered(unanswered), cost),
        })
    }

    pub fn counts_as_failure(&self, trial: &Trial) -> bool {
        (self.counts_as_failure)(trial.judged.verdict())
    }

    /// `None` if the submission is not seen to fail these games.
    pub fn probe(&mut self, games: &[Game]) -> Result<Option<Suspect>> {
        let (attempt, cost) = self.attempt(games, None)?;
        self.spent += cost;
        Ok(match attempt {
            Attempt::Ran(trial, answer) if self.counts_as_failure(&trial) => {
                Some(Suspect { games: games.to_vec(), trial, answer })
            }
            _ => None,
        })
    }

    pub fn has_tried(&self, game: &Game) -> bool {
        self.tried.contains(&hash(game))
    }

    /// From now on it is not.
    pub fn is_new(&mut self, game: &Game) -> bool {
        self.tried.len() >= MOST_REMEMBERED || self.tried.insert(hash(game))
    }

    /// Runs the games in order until a file fails or time is up. A file is as full as the oracle can
    /// take. Files run side by side unless a brute force sets their width, and no lone game twice.
    pub fn first_failing_file(&mut self, stage: &Stage) -> Result<Option<Suspect>> {
        let (games, toolchain) = (&stage.games, self.investigator.toolchain);
        let (is_paced, may_decline) =
            (self.investigator.brute_force().is_some(), self.investigator.may_decline());
        let (skips_repeats, mut next) = (games.come_singly() || may_decline, 0);
        while next < games.games.len() && !self.pace.has_given_up {
            let (width, at_once) = match games.come_singly() {
                true if self.pace.first_unanswered.is_some() => (1, 1),
                true => (1, 2 * toolchain.jobs()),
                false if is_paced => (self.pace.width(), 1),
                false => (usize::MAX, toolchain.jobs()),
            };
            let is_wanted =
                |game: &Game| !(self.pace.is_beyond(game) || skips_repeats && self.has_tried(game));
            let files = Vec::from_iter(stage.files(next, width, &is_wanted).take(at_once));
            let Some(last) = files.last() else { break };
            next = last.places.end;
            let attempts =
                toolchain.try_map(&files, |it, _| self.attempt(&it.games, it.key.clone()))?;
            let side_by_side = files.len().min(toolchain.jobs()) as u32;
            for (File { games: file, places, .. }, (attempt, cost)) in files.iter().zip(attempts) {
                self.spent += cost / side_by_side;
                match attempt {
                    Attempt::Unanswered(_) if self.pace.is_beyond(&file[0]) => {}
                    Attempt::Unanswered(unanswered) => {
                        self.pace.unanswered(file, unanswered, may_decline);
                        next = if file.len() > 1 { places.start } else { next };
                    }
                    Attempt::Ran(trial, answer) if self.counts_as_failure(&trial) => {
                        return Ok(Some(Suspect { games: file.to_vec(), trial, answer }));
                    }
                    // Too slow here, so larger games would only use up the budget.
                    Attempt::Ran(trial, _) if trial.judged.failure.is_some() => return Ok(None),
                    Attempt::Ran(..) => {
                        self.pace.answered(file.len(), cost);
                        let new = file.iter().filter(|game| !skips_repeats || self.is_new(game));
                        let new = Vec::from_iter(new);
                        self.note_passed(new);
                    }
                }
            }
            if self.is_late() && !self.pace.is_narrowing() {
                break;
            }
        }
        Ok(None)
    }

    pub fn note_passed<'g>(&mut self, games: impl IntoIterator<Item = &'g Game>) {
        for game in games {
            self.games_passed += 1;
            if self.passed.len() < MOST_REMEMBERED {
                self.passed.push((game.size, game.largest));
            }
        }
    }

    pub fn report(&self, suspect: Suspect, cause: Cause) -> Result<Counterexample> {
        self.subject.grader.check(self.subject.contender)?;
        let Suspect { games, trial, answer } = suspect;
        let may_shrink_further = self.is_late();
        let got = String::from_utf8_lossy(&trial.output).into_owned();
        let mut expected = String::from_utf8_lossy(&answer).into_owned();
        let (mut analyses, mut right_below, mut side) = (Vec::new(), None, None);
        let mut starts_before = 0;
        let rules = self.investigator.rules.as_ref().filter(|rules| rules.has_moves());
        if let ([game], Cause::Game) = (&games[..], cause) {
            right_below = self.right_below(game);
            let may_search = game.size <= LARGEST_SEARCHED_SIZE;
            if let Some(Ok(explanation)) =
                rules.map(|it| it.explain(&game.text, may_search)).transpose()?
            {
                (starts_before, analyses) = misjudged(explanation.starts, &expected, &got);
                side = explanation.answer;
            }
        }
        if let (None, Some(rules)) = (&self.investigator.oracle, rules) {
            let sides = rules.inspect(input_file(&games).as_bytes())?;
            let sides = sides.ok().and_then(|inspection| inspection.theory);
            let sides = sides.unwrap_or(Vec::from_iter(side));
            expected = sides.iter().map(|side| format!("{side}\n")).collect();
        }
        let mut analyses = analyses.into_iter();
        let (input, limits) = (input_file(&games), *self.subject.contender.limits());
        Ok(Counterexample {
            cause,
            input,
            expected,
            got,
            judged: trial.judged,
            limits,
            analysis: analyses.next(),
            other_analysis: analyses.next(),
            starts_before,
            right_below,
            may_shrink_further,
        })
    }

    fn right_below(&self, game: &Game) -> Option<RightBelow> {
        let smaller =
            || self.passed.iter().filter(|passed| passed.0 < game.size && passed.1 < game.largest);
        let largest = smaller().map(|passed| passed.1).max()?;
        (game.largest >= SMALLEST_LARGE_NUMBER)
            .then(|| RightBelow { games: smaller().count(), largest })
    }
}

fn hash(game: &Game) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(&game.text)
}

/// Where a game has a word for each of several positions, the first whose word is wrong, after its index.
fn misjudged(starts: Vec<Analysis>, expected: &str, got: &str) -> (usize, Vec<Analysis>) {
    if starts.len() == 1 || starts.len() == 2 && expected.split_ascii_whitespace().count() == 1 {
        return (0, starts);
    }
    let index = first_wrong_token(expected, got);
    (index.unwrap_or(0), Vec::from_iter(index.and_then(|index| starts.into_iter().nth(index))))
}

pub(super) fn first_wrong_token(expected: &str, got: &str) -> Option<usize> {
    let mut printed = got.split_ascii_whitespace();
    expected.split_ascii_whitespace().position(|token| {
        !printed.next().is_some_and(|printed| printed.eq_ignore_ascii_case(token))
    })
}
