//! From a failing file to the least that still fails.

use std::slice;
use std::time::Duration;

use super::search::{Search, Suspect, first_wrong_token};
use super::slowness::spread;
use super::{Cause, Counterexample, Stage};
use crate::error::{Error, Result};
use crate::grading::{Failure, Verdict};
use crate::message::message;
use crate::rules::input_file;

/// A program that answers at random passes a two-way game within this many runs, all but surely.
const MOST_REPEATS: usize = 12;
/// Where each neighbour takes a run, so many of every size are tried before the rest.
const FIRST_NEIGHBOURS: usize = 16;
const TIME_FOR_REPEATS: Duration = Duration::from_millis(800);

impl Search<'_> {
    pub(super) fn conclude(&mut self, suspect: Suspect) -> Result<Counterexample> {
        let mut suspect = self.isolate(suspect, true)?;
        if suspect.games.len() > 1 {
            suspect = self.drop_games(suspect)?;
            suspect = self.shrink_each_game(suspect)?;
        }
        let mut cause = if suspect.games.len() == 1 { Cause::Game } else { Cause::Leak };
        if cause == Cause::Leak {
            let mut answers = Vec::new();
            for game in suspect.games.clone() {
                if self.is_late() {
                    cause = Cause::File;
                    break;
                }
                let (trial, answer) = self.run(slice::from_ref(&game))?;
                if self.counts_as_failure(&trial) {
                    (suspect, cause) = (Suspect { games: vec![game], trial, answer }, Cause::Game);
                    break;
                }
                answers.extend([&answer[..], b"\n"].concat());
                // Too slow alone, say, so it cannot be said to pass by itself.
                if trial.judged.failure.is_some() {
                    cause = Cause::File;
                }
            }
            if cause == Cause::Leak {
                self.check_brute_force_alone(&suspect, &answers)?;
            }
        }
        if cause == Cause::Game {
            suspect = self.shrink_lone_game(suspect)?;
        }
        self.check_checker(&suspect)?;
        let mut counterexample = self.report(suspect, cause)?;
        if self.sometimes_passes(&counterexample)? {
            counterexample.cause = Cause::Flaky;
        }
        Ok(counterexample)
    }

    /// A brute force is as likely as the submission to carry state from one game to the next.
    fn check_brute_force_alone(&self, suspect: &Suspect, answers_alone: &[u8]) -> Result<()> {
        let Some(file) = self.investigator.brute_force() else { return Ok(()) };
        let input = input_file(&suspect.games);
        if self.subject.grader.accepts(input.as_bytes(), answers_alone, &suspect.answer)? {
            return Ok(());
        }
        Err(Error::problem(message!(brute_force_leaks, file).above(input.trim_end())))
    }

    /// Nobody has verified a brute force and a checker against each other.
    fn check_checker(&self, suspect: &Suspect) -> Result<()> {
        let Some(file) = self.investigator.brute_force() else { return Ok(()) };
        let (input, answer) = (input_file(&suspect.games), &suspect.answer);
        if self.subject.grader.accepts(input.as_bytes(), answer, answer)? {
            return Ok(());
        }
        Err(Error::problem(message!(checker_rejects_brute_force, file).above(input.trim_end())))
    }

    /// The first game of the file that fails, alone if it fails alone, else with those before it.
    fn isolate(&mut self, mut suspect: Suspect, is_new_ground: bool) -> Result<Suspect> {
        if suspect.games.len() == 1 {
            return Ok(suspect);
        }
        if let Some(index) = blamed_game(&suspect)
            && let Some(alone) = self.probe(&suspect.games[index..=index])?
        {
            self.note_passed(&suspect.games[..if is_new_ground { index } else { 0 }]);
            return Ok(alone);
        }
        // The shortest failing prefix: doubling first, because small games fail early.
        let mut passing = 0;
        while passing + 1 < suspect.games.len() && !self.is_late() {
            let length = (2 * passing + 1).min((passing + suspect.games.len()) / 2);
            match self.probe(&suspect.games[..length])? {
                Some(shorter) => suspect = shorter,
                None => passing = length,
            }
        }
        self.note_passed(&suspect.games[..if is_new_ground { passing } else { 0 }]);
        let last = suspect.games.len() - 1;
        Ok(if last == 0 { None } else { self.probe(&suspect.games[last..])? }.unwrap_or(suspect))
    }

    /// Delta debugging: drops halves of the file, then quarters, down to single games.
    fn drop_games(&mut self, mut suspect: Suspect) -> Result<Suspect> {
        let mut width = suspect.games.len();
        while width > 1 {
            width = width.div_ceil(2);
            let mut end = suspect.games.len();
            while end > 0 && !self.is_late() {
                let start = end.saturating_sub(width);
                let kept = [&suspect.games[..start], &suspect.games[end..]].concat();
                if !kept.is_empty()
                    && let Some(shorter) = self.probe(&kept)?
                {
                    suspect = shorter;
                }
                end = start;
            }
        }
        Ok(suspect)
    }

    /// Shrinks the games of a file that fails only as a whole, one run for each try.
    fn shrink_each_game(&mut self, mut suspect: Suspect) -> Result<Suspect> {
        const MOST_TRIES: usize = 40;
        let mut index = 0;
        while index < suspect.games.len() && !self.is_late() {
            let candidates = self.investigator.smaller(&suspect.games[index].text)?;
            let mut smaller = None;
            for candidate in candidates.games.iter().take(MOST_TRIES) {
                let mut games = suspect.games.clone();
                games[index] = candidate.clone();
                if candidates.fitting(&games) == games.len() {
                    smaller = self.probe(&games)?;
                }
                if smaller.is_some() || self.is_late() {
                    break;
                }
            }
            match smaller {
                Some(smaller) => suspect = smaller,
                None => index += 1,
            }
        }
        Ok(suspect)
    }

    /// Moves to the smallest failing neighbour until there is none. A whole file of neighbours
    /// costs one run.
    fn shrink_lone_game(&mut self, mut suspect: Suspect) -> Result<Suspect> {
        'shrinking: while !self.is_late() {
            let mut candidates = self.investigator.smaller(&suspect.games[0].text)?;
            if candidates.come_singly() {
                candidates.games.splice(..0, spread(&candidates.games, FIRST_NEIGHBOURS));
                match self.first_failing_file(&Stage { games: candidates, key: None })? {
                    Some(smaller) => suspect = smaller,
                    None => break,
                }
                continue;
            }
            let mut rest = &candidates.games[..];
            while !rest.is_empty() && !self.is_late() {
                let mut tried = candidates.fitting(rest);
                if let Some(file) = self.probe(&rest[..tried])? {
                    let found = self.isolate(file, false)?;
                    if found.games.len() == 1 {
                        suspect = found;
                        continue 'shrinking;
                    }
                    tried = found.games.len();
                }
                rest = &rest[tried..];
            }
            break;
        }
        Ok(suspect)
    }

    fn sometimes_passes(&mut self, found: &Counterexample) -> Result<bool> {
        let deadline = self.spent + TIME_FOR_REPEATS;
        let answer =
            if self.investigator.oracle.is_some() { found.expected.as_bytes() } else { b"" };
        let toolchain = self.investigator.toolchain;
        for repeats in [(); MOST_REPEATS].chunks(toolchain.jobs()) {
            let repeat =
                |_: &(), _: &_| self.costed_trial(self.subject.contender, &found.input, answer);
            for (trial, cost) in toolchain.try_map(repeats, repeat)? {
                self.spent += cost / repeats.len() as u32;
                if trial.judged.verdict() == Verdict::Accepted {
                    return Ok(true);
                }
            }
            if self.spent > deadline {
                break;
            }
        }
        Ok(false)
    }
}

/// The game that the failure seems to point at. A guess, which a run must confirm.
fn blamed_game(suspect: &Suspect) -> Option<usize> {
    let index = match suspect.trial.judged.failure.as_ref()? {
        Failure::Rejected { game, .. } => (*game)?.checked_sub(1)?,
        Failure::Mismatch(_) => {
            let expected = String::from_utf8_lossy(&suspect.answer);
            let wrong =
                first_wrong_token(&expected, &String::from_utf8_lossy(&suspect.trial.output))?;
            let mut tokens = 0;
            expected.lines().position(|line| {
                tokens += line.split_ascii_whitespace().count();
                tokens > wrong
            })?
        }
        _ => return None,
    };
    (index < suspect.games.len()).then_some(index)
}
