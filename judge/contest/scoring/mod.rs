//! The scoreboard, from attempts alone.

#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::time::Duration;

use crate::grading::{Score, SubtaskScore, Verdict};
use crate::order::Order;
use crate::problem::{Points, natural_order};

/// The scores are by [`Attempt::source`], with none where the judge failed.
#[derive(Clone, Copy)]
pub enum Rule<'a> {
    /// By problems solved, then penalty, then the last solve.
    Icpc { penalty: u64 },
    /// By points: each subtask's best over all attempts.
    Best(&'a [Option<&'a Score>]),
    /// By points: those of the last attempt.
    Last(&'a [Option<&'a Score>]),
}

#[derive(Clone, Copy, Debug)]
pub struct Attempt {
    pub team: usize,
    pub problem: usize,
    /// Since the start. Either all attempts have one, or none has.
    pub time: Option<Duration>,
    pub verdict: Verdict,
    /// The caller's number for what was handed in.
    pub source: usize,
}

pub struct Row {
    /// Tied teams share it, and the next rank is skipped.
    pub rank: usize,
    pub team: String,
    pub solved: usize,
    pub penalty: u64,
    pub last_solve: u64,
    /// In a contest for points.
    pub score: Option<Points>,
    /// One for each problem.
    pub cells: Vec<Cell>,
}

pub struct Cell {
    /// In order of time.
    pub attempts: Vec<Attempt>,
    /// The index of the first accepted one that counts.
    pub solve: Option<usize>,
    /// The rejected attempts before the solve.
    pub rejected: usize,
    /// In a contest for points, once an attempt that counts has been judged.
    pub score: Option<Score>,
    /// The index of the only attempt that counts, if just one does.
    pub counted: Option<usize>,
}

impl Attempt {
    pub fn minute(&self) -> Option<u64> {
        self.time.map(|time| time.as_secs() / 60)
    }

    fn is_rejected(&self) -> bool {
        !matches!(self.verdict, Verdict::Accepted | Verdict::CompileError | Verdict::JudgeError)
    }
}

impl Cell {
    fn new(mut attempts: Vec<Attempt>, rule: Rule) -> Self {
        attempts.order_by_key(|attempt| attempt.time);
        let is_accepted = |index: &usize| attempts[*index].verdict == Verdict::Accepted;
        let (score, counted) = match rule {
            Rule::Icpc { .. } => (None, None),
            Rule::Best(scores) => (best(attempts.iter().filter_map(|it| scores[it.source])), None),
            Rule::Last(scores) => {
                // Files without times have no last one, so the best counts.
                let order = |&index: &usize| match attempts[index].time {
                    Some(_) => None,
                    None => Some((
                        scores[attempts[index].source].map(Score::total),
                        is_accepted(&index),
                    )),
                };
                let last = (0..attempts.len()).max_by_key(order);
                (last.and_then(|last| scores[attempts[last].source].cloned()), last)
            }
        };
        let solve = counted.map_or(0..attempts.len(), |only| only..only + 1).find(is_accepted);
        // Files without times have no order, so none of them came before the solve.
        let is_untimed_solve = solve.is_some_and(|index| attempts[index].time.is_none());
        let before = if is_untimed_solve { 0 } else { solve.unwrap_or(attempts.len()) };
        let rejected = attempts[..before].iter().filter(|it| it.is_rejected()).count();
        Self { attempts, solve, rejected, score, counted }
    }

    /// Full marks solve a problem, even if no one attempt earned them all.
    pub fn is_solved(&self) -> bool {
        let is_full = |score: &Score| {
            score.subtasks.iter().all(|subtask| subtask.verdict == Verdict::Accepted)
        };
        self.score.as_ref().map_or(self.solve.is_some(), is_full)
    }

    /// `None` if it is unsolved, or the attempts have no times.
    pub fn minute(&self) -> Option<u64> {
        self.attempts[self.solve?].minute()
    }

    /// How the team did: by the attempt that counts, else the solve, else the last attempt that
    /// compiled, else the last.
    pub fn verdict(&self) -> Option<Verdict> {
        if let Some(only) = self.counted {
            return Some(self.attempts[only].verdict);
        }
        let verdicts = || self.attempts.iter().map(|attempt| attempt.verdict);
        let compiled = verdicts().rfind(|&verdict| verdict != Verdict::CompileError);
        self.solve.map(|_| Verdict::Accepted).or(compiled).or(verdicts().next_back())
    }

    /// Whether a rejected attempt has the very time of the solve, so that their order counted.
    pub fn hangs_on_order(&self) -> bool {
        let time = self.solve.and_then(|index| self.attempts[index].time);
        time.is_some() && self.attempts.iter().any(|it| it.time == time && it.is_rejected())
    }
}

fn best<'a>(mut scores: impl Iterator<Item = &'a Score>) -> Option<Score> {
    let mut best = scores.next()?.clone();
    for score in scores {
        for (best, new) in best.subtasks.iter_mut().zip(&score.subtasks) {
            let worth = |it: &SubtaskScore| {
                (it.verdict == Verdict::Accepted, it.score.0, it.verdict != Verdict::CompileError)
            };
            if worth(new) >= worth(best) {
                best.clone_from(new);
            }
        }
    }
    Some(best)
}

/// Best first. Of two attempts with the same time, the one that is given first came first.
pub fn rank(
    teams: Vec<String>,
    problems: usize,
    attempts: impl IntoIterator<Item = Attempt>,
    rule: Rule,
) -> Vec<Row> {
    let mut handed_in = vec![vec![Vec::new(); problems]; teams.len()];
    for attempt in attempts {
        handed_in[attempt.team][attempt.problem].push(attempt);
    }
    let row = |(team, problems): (String, Vec<Vec<Attempt>>)| {
        let cells: Vec<Cell> =
            problems.into_iter().map(|attempts| Cell::new(attempts, rule)).collect();
        let penalty = if let Rule::Icpc { penalty } = rule { Some(penalty) } else { None };
        let cost = |cell: &Cell| Some(cell.minute()? + penalty? * cell.rejected as u64);
        let points = cells.iter().filter_map(|cell| cell.score.as_ref()).map(Score::total);
        Row {
            rank: 0,
            team,
            solved: cells.iter().filter(|cell| cell.is_solved()).count(),
            penalty: cells.iter().filter_map(cost).sum(),
            last_solve: cells.iter().filter_map(Cell::minute).max().unwrap_or(0),
            score: penalty.is_none().then(|| points.sum()),
            cells,
        }
    };
    let score = |row: &Row| {
        (
            Reverse(row.score),
            row.score.is_none().then_some((Reverse(row.solved), row.penalty, row.last_solve)),
        )
    };
    let mut rows: Vec<Row> = teams.into_iter().zip(handed_in).map(row).collect();
    rows.order_by(|left, right| {
        score(left).cmp(&score(right)).then_with(|| natural_order(&left.team, &right.team))
    });
    for index in 0..rows.len() {
        let is_tied = index > 0 && score(&rows[index - 1]) == score(&rows[index]);
        rows[index].rank = if is_tied { rows[index - 1].rank } else { index + 1 };
    }
    rows
}
