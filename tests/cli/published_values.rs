//! The rules, held to values from the On-Line Encyclopedia of Integer Sequences (oeis.org).

mod grundy_game;
mod kayles;
mod subtract_square;
mod turning_corners;
mod wythoff;

use crate::support::User;

/// What `judge explain --json` says of one game.
fn explain(user: &User, problem: &str, numbers: &[u64]) -> serde_json::Value {
    let tokens: Vec<String> = numbers.iter().map(u64::to_string).collect();
    user.judge(&["explain", "--json", problem, &tokens.join(" ")]).exits(0).json()
}
