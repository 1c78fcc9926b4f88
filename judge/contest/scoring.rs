//! ICPC scoring: by problems solved, then penalty, then the last solve.

use std::cmp::Reverse;

use super::grade::GradedAttempt;
use crate::grading::Verdict;
use crate::problem::natural_order;

pub struct Row {
    /// Tied teams share it, and the next rank is skipped.
    pub rank: usize,
    pub team: String,
    pub solved: usize,
    pub penalty: u64,
    pub last_solve: u64,
    /// One for each problem.
    pub cells: Vec<Cell>,
}

pub struct Cell {
    /// In order of time.
    pub attempts: Vec<GradedAttempt>,
    /// The index of the first accepted one.
    pub solve: Option<usize>,
    /// The rejected attempts before the solve. A compile error or a judge error is none.
    pub rejected: usize,
}

impl Cell {
    fn new(attempts: Vec<GradedAttempt>) -> Self {
        let solve =
            attempts.iter().position(|attempt| attempt.outcome.verdict == Verdict::Accepted);
        let costs = |attempt: &&GradedAttempt| {
            !matches!(attempt.outcome.verdict, Verdict::CompileError | Verdict::JudgeError)
        };
        // Files without times have no order, so none of them came before the solve.
        let is_untimed_solve = solve.is_some_and(|index| attempts[index].minute.is_none());
        let before = if is_untimed_solve { 0 } else { solve.unwrap_or(attempts.len()) };
        Self { rejected: attempts[..before].iter().filter(costs).count(), solve, attempts }
    }

    /// `None` if it is unsolved, or the attempts have no times.
    pub fn minute(&self) -> Option<u64> {
        self.attempts[self.solve?].minute
    }

    /// The attempt that says how the team did: the solve, else the last that ran, else the last.
    pub fn deciding(&self) -> Option<&GradedAttempt> {
        let last_run = || self.attempts.iter().rfind(|attempt| attempt.outcome.failure.is_some());
        self.solve.map(|index| &self.attempts[index]).or_else(last_run).or(self.attempts.last())
    }
}

/// Each team comes with its attempts at each problem, in order of time.
pub(super) fn rank(
    teams: impl Iterator<Item = (String, Vec<Vec<GradedAttempt>>)>,
    penalty: u64,
) -> Vec<Row> {
    let row = |(team, problems): (String, Vec<Vec<GradedAttempt>>)| {
        let cells: Vec<Cell> = problems.into_iter().map(Cell::new).collect();
        let cost = |cell: &Cell| Some(cell.minute()? + penalty * cell.rejected as u64);
        Row {
            rank: 0,
            team,
            solved: cells.iter().filter(|cell| cell.solve.is_some()).count(),
            penalty: cells.iter().filter_map(cost).sum(),
            last_solve: cells.iter().filter_map(Cell::minute).max().unwrap_or(0),
            cells,
        }
    };
    let score = |row: &Row| (Reverse(row.solved), row.penalty, row.last_solve);
    let mut rows: Vec<Row> = teams.map(row).collect();
    rows.sort_by(|left, right| {
        score(left).cmp(&score(right)).then_with(|| natural_order(&left.team, &right.team))
    });
    for index in 0..rows.len() {
        let is_tied = index > 0 && score(&rows[index - 1]) == score(&rows[index]);
        rows[index].rank = if is_tied { rows[index - 1].rank } else { index + 1 };
    }
    rows
}
