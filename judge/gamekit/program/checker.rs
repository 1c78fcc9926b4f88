//! Accepts any winning move.

use std::io::BufRead;

use super::Failure;
use super::explain::sentence;
use super::rules::Rules;
use super::tokens::Tokens;
use crate::case::Case;
use crate::game::Outcome;
use crate::position::{Position, write_move};
use crate::reader::quote;
use crate::solver::Solver;

pub(super) fn check(
    rules: &Rules,
    cases: &[Case],
    mut answers: &[u8],
    output: &mut dyn BufRead,
) -> Result<(), Failure> {
    let mut solver = rules.expert();
    let mut output = Tokens(output);
    let has_answers = !answers.iter().all(u8::is_ascii_whitespace);
    let mut answers = Tokens(&mut answers);
    for (case, number) in cases.iter().zip(1u64..) {
        let start = rules.start(case)?;
        if has_answers {
            check_game(&start, &mut answers, &mut solver).map_err(|failure| match failure {
                Failure::Wrong(why) => {
                    format!("the stored answer to game {number} is wrong: {why}")
                }
                Failure::Broken(why) => why,
            })?;
        }
        check_game(&start, &mut output, &mut solver).map_err(|failure| in_game(number, failure))?;
    }
    output.end().map_err(Failure::Wrong)
}

pub(super) fn in_game(number: u64, failure: Failure) -> Failure {
    match failure {
        Failure::Wrong(why) => Failure::Wrong(format!("game {number}: {why}")),
        broken => broken,
    }
}

fn check_game(
    start: &Position,
    output: &mut Tokens<'_>,
    solver: &mut Solver,
) -> Result<(), Failure> {
    let claimed = output.side().map_err(Failure::Wrong)?;
    let outcome = solver.solve(start)?;
    if claimed != outcome {
        let why = match solver.wins(start, 1)?.pop() {
            Some(numbers) => format!(": {}", sentence(start, &numbers)?),
            None => String::new(),
        };
        return Err(Failure::Wrong(format!("the answer is `{outcome}`, not `{claimed}`{why}")));
    }
    if outcome != Outcome::Win || start.is_stuck() {
        return Ok(());
    }
    let numbers = output.spread_move(start.notation()).map_err(Failure::Wrong)?;
    let next = play_legally(start, &numbers)?;
    match refutation(start, &numbers, &next, solver)? {
        Some(why) => Err(Failure::Wrong(why)),
        None => Ok(()),
    }
}

pub(super) fn play_legally(position: &Position, numbers: &[u64]) -> Result<Position, Failure> {
    position.play(numbers).map_err(|reason| {
        let (played, shown) = (quote(write_move(numbers).as_bytes()), position.one_line());
        Failure::Wrong(format!("the move {played} is illegal in the position {shown}: {reason}"))
    })
}

/// Why the move from `position` to `next` does not win, if it does not.
pub(super) fn refutation(
    position: &Position,
    numbers: &[u64],
    next: &Position,
    solver: &mut Solver,
) -> Result<Option<String>, String> {
    if solver.solve(next)? == Outcome::Loss {
        return Ok(None);
    }
    let reply = match solver.best_move(next)? {
        Some(reply) => format!("The opponent can reply: {}", sentence(next, &reply)?),
        None => "That ends the game without a win".to_owned(),
    };
    let (played, words) = (write_move(numbers), sentence(position, numbers)?);
    Ok(Some(format!("the move `{played}` ({words}) does not win.\n{reply}.")))
}
