//! For each problem, the teams that went wrong in the same way.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Outcome;
use super::grade::Results;
use crate::advice::Advice;
use crate::diagnosis::Counterexample;
use crate::grading::Verdict;
use crate::message::{Argument, Message, message};
use crate::order::Order;

pub struct Summary<'a> {
    pub solved: usize,
    pub tried: usize,
    /// The commonest first.
    pub groups: Vec<Group<'a>>,
}

pub struct Group<'a> {
    pub verdict: Verdict,
    /// The smallest game that all of these teams got wrong, as the first of them met it.
    pub counterexample: Option<&'a Counterexample>,
    /// The beginner's mistake that all of them made, where no game is to blame.
    pub slip: Option<Message>,
    /// Each team, and whether it went on to solve the problem.
    pub teams: Vec<(&'a str, bool)>,
}

impl Group<'_> {
    /// The verdict, with the mistake if it is known.
    pub fn title(&self) -> Message {
        match &self.slip {
            Some(slip) => message!(summary_slip, verdict = self.verdict, slip),
            None => self.verdict.to_message(),
        }
    }
}

fn slip(advice: &Advice) -> Option<Message> {
    Some(match advice {
        Advice::CountUnread { .. } | Advice::OneAnswer { .. } => message!(slip_game_count),
        Advice::FileIo { .. } => message!(slip_file_io),
        Advice::OtherFiles { .. } => message!(slip_other_files),
        Advice::AnswerWords { .. } => message!(slip_answer_words),
        Advice::Prompt { .. } => message!(slip_prompt),
        Advice::Warning { .. } => message!(slip_warning),
        Advice::Dialect { .. } => message!(slip_dialect),
        Advice::FullWidth { .. } => message!(slip_full_width),
        _ => return None,
    })
}

/// A team that has tried a problem.
pub struct Trier<'a> {
    pub team: &'a str,
    pub has_solved: bool,
    /// Of its attempts before it did.
    pub outcomes: Vec<&'a Outcome>,
}

pub fn summarise(results: &Results, problem: usize) -> Summary<'_> {
    let triers = results.rows.iter().filter_map(|row| {
        let cell = Some(&row.cells[problem]).filter(|cell| !cell.attempts.is_empty())?;
        let before = cell.attempts[..cell.solve.unwrap_or(cell.attempts.len())].iter();
        let outcomes = before.map(|attempt| &*results.sources[attempt.source].outcome).collect();
        Some(Trier { team: &row.team, has_solved: cell.is_solved(), outcomes })
    });
    Summary::of(triers.collect())
}

impl<'a> Summary<'a> {
    pub fn of(triers: Vec<Trier<'a>>) -> Self {
        let mut groups: BTreeMap<(Option<&str>, Verdict, Option<Message>), Group> = BTreeMap::new();
        for Trier { team, has_solved, outcomes } in &triers {
            for &outcome in outcomes.iter().filter(|it| it.verdict != Verdict::Accepted) {
                let (verdict, counterexample) = (outcome.verdict, outcome.counterexample.as_ref());
                let slip =
                    outcome.advice.iter().find_map(slip).filter(|_| counterexample.is_none());
                let key = (counterexample.map(|found| found.input.as_str()), verdict, slip.clone());
                let group = Group { verdict, counterexample, slip, teams: Vec::new() };
                let teams = &mut groups.entry(key).or_insert(group).teams;
                teams.push((team, *has_solved));
                teams.dedup();
            }
        }
        let mut groups: Vec<Group> = groups.into_values().collect();
        groups.order_by_key(|group| (Reverse(group.teams.len()), group.counterexample.is_none()));
        let solved = triers.iter().filter(|trier| trier.has_solved).count();
        Self { solved, tried: triers.len(), groups }
    }
}
