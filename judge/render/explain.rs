//! Who wins a game and why, as text and as JSON.

use serde_json::{Value, json};

use super::output::{FAINT, STRONG, paint};
use super::submit::{block, one_line};
use crate::files::text::visible;
use crate::rules::{Analysis, Explanation, Method, Refutation, Step, Winner};

const MOST_WINNING_MOVES: usize = 20;

/// A game on one line, with ` / ` for each line break.
pub fn game_line(game: &str) -> String {
    const MOST_BYTES: usize = 160;
    let line = one_line(&game.trim_end().replace('\n', " / "));
    if line.len() > MOST_BYTES {
        format!("{}...", &line[..line.floor_char_boundary(MOST_BYTES)])
    } else {
        line
    }
}

pub fn step(step: &Step) -> String {
    one_line(&format!("{}, which leaves {}", step.words, step.leaves))
}

pub fn text(id: &str, explanation: &Explanation, answer: &str) -> String {
    let mut text = format!("{}: {}\n", paint(STRONG, one_line(id)), game_line(&explanation.game));
    text += &format!("\n{} {}\n", paint(STRONG, "Answer:"), one_line(answer));
    for analysis in &explanation.starts {
        text += &format!("\n{}", reasons(analysis, MOST_WINNING_MOVES));
        text.extend(analysis.grundy.map(|grundy| format!("The Grundy value is {grundy}.\n")));
        text += &block("Working", &visible(&analysis.working.join("\n")));
    }
    let unshown = explanation.start_count - explanation.starts.len();
    let remark = match explanation.method {
        Method::Theory => "This game is too large to search, so the answer comes from theory, without moves.\nA smaller game shows them.".to_owned(),
        _ if unshown > 0 => format!("{unshown} more starting positions are not shown."),
        _ => return text,
    };
    format!("{text}\n{}\n", paint(FAINT, remark))
}

/// The outcome with up to `most` moves that achieve it or, for a loss, moves with their refutations.
/// It has no colour.
pub fn reasons(analysis: &Analysis, most: usize) -> String {
    let Analysis { outcome, good_moves, refutations, .. } = analysis;
    let position = one_line(&analysis.position);
    let (claim, lines, has_more): (&str, Vec<String>, bool) = match outcome {
        Winner::Second if refutations.is_empty() => ("has no move, and loses.", Vec::new(), false),
        Winner::First if good_moves.is_empty() => {
            ("has no move, which here wins.", Vec::new(), false)
        }
        Winner::Draw if good_moves.is_empty() => {
            ("has no move, which here is a draw.", Vec::new(), false)
        }
        Winner::Second => (
            "loses; each move has an answer:",
            refutations.iter().map(refutation).collect(),
            analysis.more_refutations,
        ),
        _ => {
            let claim = match (outcome, good_moves.len()) {
                (Winner::Draw, _) => "cannot force a win, but need never lose:",
                (_, 1) => "wins, by just this move:",
                _ => "wins, by any of these moves:",
            };
            (claim, good_moves.iter().map(step).collect(), analysis.more_moves)
        }
    };
    let mut text = format!("With {position}, the player to move {claim}\n");
    text.extend(lines.iter().take(most).map(|line| format!("  - {line}\n")));
    if has_more || lines.len() > most {
        text += "  - and so on\n";
    }
    text
}

fn refutation(Refutation { attempt, reply }: &Refutation) -> String {
    let attempt = one_line(&attempt.words);
    match reply {
        Some(reply) => format!("{attempt}; reply: {}", step(reply)),
        None => format!("{attempt}; that was the last move, which loses"),
    }
}

pub fn json(id: &str, explanation: &Explanation, answer: &str) -> Value {
    let starts = &explanation.starts;
    let lone = starts.first().filter(|_| explanation.start_count == 1);
    let wins = || starts.iter().filter(|start| start.outcome == Winner::First);
    let label = |start: &Analysis, step: &Step| match lone {
        Some(_) => step.notation.clone(),
        None => format!("{}: {}", start.position, step.notation),
    };
    let mut moves: Vec<String> = wins()
        .flat_map(|start| start.good_moves.iter().map(move |step| label(start, step)))
        .collect();
    let is_unseen = starts.len() < explanation.start_count && answer != "Second";
    let more_moves =
        is_unseen || moves.len() > MOST_WINNING_MOVES || wins().any(|start| start.more_moves);
    moves.truncate(MOST_WINNING_MOVES);
    json!({
        "problem": id,
        "game": explanation.game,
        "answer": answer,
        "winning_moves": moves,
        "more_moves": more_moves,
        "grundy": lone.and_then(|start| start.grundy).map(|grundy| grundy.to_string()),
        "method": explanation.method,
        "positions": starts.iter().map(position_json).collect::<Vec<Value>>(),
    })
}

pub fn position_json(analysis: &Analysis) -> Value {
    json!({
        "position": analysis.position,
        "winner": analysis.outcome,
        "moves": analysis.good_moves,
        "refutations": analysis.refutations,
        "working": analysis.working,
    })
}
