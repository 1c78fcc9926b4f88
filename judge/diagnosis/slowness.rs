//! Climbs through ever larger games, to find where a program stops fitting its limits.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::search::{Search, Suspect};
use super::{BUDGET, Exhibit, Searched, explains};
use crate::error::Result;
use crate::grading::{Failure, Judged, Verdict};
use crate::order::Order;
use crate::rules::{Game, Games, Info, Measure, input_file};
use crate::sandbox::Limit;

/// A game this small is not too slow for its size, unless smaller ones took `SOME_WORK` already.
const TINY_SIZE: u128 = 12;
const SOME_WORK: Duration = Duration::from_millis(15);
/// How many games of a slow file are tried by themselves.
const MOST_ALONE: usize = 48;
const LONG_BYTES: usize = 2000;
const MOST_HALVINGS: usize = 6;
/// About how many times faster a faster language could be.
const NEAR_MISS: u64 = 100;

/// How large a game is, under the names that the statement gives its numbers.
type Size = Vec<Measure>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slowness {
    /// How many games it finished, all of them rightly.
    pub right: usize,
    /// The largest of those, up to the size of `slow`.
    pub largest: Option<Size>,
    /// The largest game of the run that did not fit.
    pub slow: Size,
    /// How many games that run had.
    pub together: usize,
    pub lack: Lack,
    /// The bounds are its, and not the whole problem's.
    pub subtask: Option<String>,
    /// The game is so small that its size cannot be the cause.
    pub is_stuck: bool,
    /// A constant factor may be all that it lacks.
    pub is_near_miss: bool,
    /// The time for the smallest game, if that is much of the limit.
    pub start_ms: Option<u64>,
    /// What the statement allows.
    pub bounds: Size,
}

/// What ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lack {
    Time,
    Memory,
    Stack,
}

/// Whether a run used up its time or its memory, as a brute force does. Waiting is neither.
pub fn is_too_slow(judged: &Judged) -> bool {
    matches!(
        judged.failure,
        Some(Failure::Limit(Limit::Cpu | Limit::Memory) | Failure::OutOfMemory)
    )
}

/// A brute force may also run out of stack.
pub(super) fn is_outgrown(judged: &Judged) -> bool {
    is_too_slow(judged) || matches!(judged.failure, Some(Failure::StackOverflow(_)))
}

/// How one file went.
enum Step {
    Passed(Duration),
    Slow(Box<Exhibit>),
    Wrong(Box<Suspect>),
}

struct Climb<'a, 'b> {
    search: &'a mut Search<'b>,
    passed: Vec<Game>,
    /// The time for the smallest game, which every run pays.
    start: Option<Duration>,
    /// The longest that a run took beyond that, and passed.
    most_work: Duration,
}

impl Search<'_> {
    /// `failed` are the games of `exhibit`, a run that was too slow.
    pub(super) fn climb(&mut self, failed: Games, exhibit: Exhibit) -> Result<Searched> {
        self.deadline = BUDGET;
        let mut ladder = failed.games.clone();
        for stage in 0..3 {
            ladder.extend(self.investigator.stage(stage)?.games.games);
        }
        ladder.order_by(|a, b| (a.size, &a.text).cmp(&(b.size, &b.text)));
        ladder.dedup();
        let mut climb =
            Climb { search: self, passed: Vec::new(), start: None, most_work: Duration::ZERO };
        let (games, exhibit) = match climb.find_edge(&ladder, &failed)? {
            Some((_, Step::Wrong(suspect))) => {
                self.deadline = self.spent + BUDGET / 2;
                let found = self.conclude(*suspect)?;
                return Ok(Searched::found(self.games_passed(), Some(found)));
            }
            Some((games, Step::Slow(exhibit))) => (games, *exhibit),
            _ => (failed.games, exhibit),
        };
        let slowness = climb.describe(&games, &exhibit.judged)?;
        let (games, verdict) = (self.games_passed(), exhibit.judged.verdict());
        Ok(Searched { verdict, slowness, exhibit: Some(exhibit), ..Searched::found(games, None) })
    }
}

impl Climb<'_, '_> {
    /// A problem may have no games between its short ones and its longest. Halving makes some.
    fn find_edge(
        &mut self,
        ladder: &[Game],
        capacity: &Games,
    ) -> Result<Option<(Vec<Game>, Step)>> {
        let edge = self.until_failure(ladder, capacity)?;
        let Some((slow, Step::Slow(_))) = &edge else { return Ok(edge) };
        let length = |game: &Game| game.text.split_ascii_whitespace().count();
        let longest = self.passed.iter().map(length).max().unwrap_or(usize::MAX);
        let mut halves = slow.clone();
        while let Some(last) = halves.last().filter(|last| length(last) / 4 > longest)
            && halves.len() <= MOST_HALVINGS
        {
            let (whole, smaller) = (length(last), self.search.investigator.smaller(&last.text)?);
            let shorter = smaller.games.into_iter().filter(|game| length(game) < whole / 4 * 3);
            let Some(half) = shorter.min_by_key(|game| length(game).abs_diff(whole / 2)) else {
                break;
            };
            halves.push(half);
        }
        for half in halves.into_iter().skip(1).rev().map(|half| vec![half]) {
            if self.search.is_late() {
                break;
            }
            match self.step(&half)? {
                Step::Passed(_) => {}
                failure => return Ok(Some((half, failure))),
            }
        }
        Ok(edge)
    }

    /// Each rung has games up to twice the size of its first, and as many of them are run as take
    /// little time. Ends at a wrong file, or at a game that is too slow by itself.
    fn until_failure(
        &mut self,
        mut ladder: &[Game],
        capacity: &Games,
    ) -> Result<Option<(Vec<Game>, Step)>> {
        let (limit, mut width) = (self.search.subject.contender.limits().cpu, 1);
        while !ladder.is_empty() && !self.search.is_late() {
            let rung = &ladder[..self.rung_length(ladder)];
            let fitting = capacity.fitting(rung);
            // While there is time to spare, no game is left out.
            let is_thorough = width >= fitting && self.search.spent < BUDGET / 5;
            let rung = if is_thorough { &rung[..fitting] } else { rung };
            ladder = &ladder[rung.len()..];
            let mut file = spread(rung, width.min(fitting));
            file.truncate(capacity.fitting(&file));
            match self.step(&file)? {
                Step::Passed(work) => {
                    let share = limit.div_duration_f64(work.max(Duration::from_millis(1))) / 16.0;
                    width = ((file.len() as f64 * share) as usize).max(1);
                }
                Step::Slow(_) if file.len() > 1 => {
                    let until = self.search.spent + limit;
                    for game in spread(&file, MOST_ALONE) {
                        let alone = vec![game];
                        match self.step(&alone)? {
                            Step::Passed(work) if work > limit / 8 || self.search.spent > until => {
                                break;
                            }
                            Step::Passed(_) => {}
                            failure => return Ok(Some((alone, failure))),
                        }
                    }
                    width = 1;
                }
                failure => return Ok(Some((file, failure))),
            }
        }
        Ok(None)
    }

    /// The smallest game is a rung by itself. A program that starts slowly takes longer strides.
    fn rung_length(&self, ladder: &[Game]) -> usize {
        let Some(start) = self.start else { return 1 };
        let (first, last) = (ladder[0].size.max(1), ladder[ladder.len() - 1].size.max(1));
        let left = self.search.deadline.saturating_sub(self.search.spent);
        let runs = (left / 2).div_duration_f64(start).max(1.0);
        let doublings = (f64::from((last / first).ilog2() + 1) / runs).ceil().max(1.0);
        ladder.partition_point(|game| game.size <= first.saturating_mul(1 << doublings as u32))
    }

    /// Only a game by itself is given the whole time limit.
    fn step(&mut self, games: &[Game]) -> Result<Step> {
        let contender = self.search.subject.contender;
        let hurried = contender.hurried(self.start.unwrap_or_default());
        let input = input_file(games);
        let answer = self.search.answer(&input)?;
        let contender = if games.len() == 1 { contender } else { &hurried };
        let trial = self.search.trial_of(contender, &input, &answer)?;
        Ok(match trial.judged.verdict() {
            Verdict::Accepted => {
                self.search.note_passed(games);
                self.passed.extend_from_slice(games);
                let start = *self.start.get_or_insert(trial.judged.cpu);
                let work = trial.judged.cpu.saturating_sub(start);
                self.most_work = self.most_work.max(work);
                Step::Passed(work)
            }
            verdict if explains(verdict) && !is_outgrown(&trial.judged) => {
                Step::Wrong(Box::new(Suspect { games: games.to_vec(), trial, answer }))
            }
            _ => Step::Slow(Box::new(Exhibit { input, answer, judged: trial.judged })),
        })
    }

    fn describe(&self, games: &[Game], judged: &Judged) -> Result<Option<Slowness>> {
        let Some(slow) = games.iter().max_by_key(|game| game.size) else { return Ok(None) };
        let subject = self.search.subject;
        subject.grader.check(subject.contender)?;
        let rules = self.search.investigator.rules()?;
        let measure = |game: &Game| match slow.text.len() > LONG_BYTES {
            // A short game of huge numbers is no step towards a long one.
            true => game.text.len() as u128,
            false => game.size,
        };
        let smaller = self.passed.iter().filter(|game| measure(game) <= measure(slow));
        let largest = smaller.max_by_key(|game| measure(game));
        let start = self.start.filter(|&start| start > subject.contender.limits().cpu / 4);
        let is_tiny = self.passed.is_empty()
            || (slow.size <= TINY_SIZE && start.is_none() && self.most_work < SOME_WORK);
        let bounds = constant_bounds(&rules.info()?);
        let top = bounds.iter().flat_map(|bound| &bound.values).max().copied().unwrap_or(0);
        Ok(Some(Slowness {
            subtask: self.search.investigator.subtask.clone(),
            right: self.passed.len(),
            largest: largest.map(|game| rules.measure(&game.text)).transpose()?,
            slow: rules.measure(&slow.text)?,
            together: games.len(),
            lack: match judged.failure {
                Some(Failure::StackOverflow(_)) => Lack::Stack,
                _ if judged.verdict() == Verdict::TimeLimit => Lack::Time,
                _ => Lack::Memory,
            },
            is_stuck: games.len() == 1 && is_tiny,
            is_near_miss: self.passed.is_empty()
                || start.is_some()
                || i128::from(slow.largest.saturating_mul(NEAR_MISS)) >= top,
            start_ms: start.map(|start| start.as_millis() as u64),
            bounds,
        }))
    }
}

/// At most `count` of the games, evenly spaced, with the last among them.
pub(super) fn spread(games: &[Game], count: usize) -> Vec<Game> {
    let count = count.min(games.len());
    (1..=count).map(|index| games[index * games.len() / count - 1].clone()).collect()
}

fn constant_bounds(info: &Info) -> Size {
    let fields = info.fields().filter(|field| field.high.constant().is_some());
    let bounds = fields.map(|field| {
        let bars = if field.letters.is_some() { "|" } else { "" };
        Measure {
            name: format!("{bars}{}{bars}", field.name),
            values: vec![field.most],
            is_most: true,
        }
    });
    bounds.collect()
}
