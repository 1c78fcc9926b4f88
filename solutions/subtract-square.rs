//! Subtract a square: losing piles are rare, so sieve forward from them, once for all the games.

use std::io::{self, Read};

/// Whether the player to move wins, for each pile up to `largest`.
fn winning_piles(largest: usize) -> Vec<bool> {
    let mut wins = vec![false; largest + 1];
    for pile in 0..=largest {
        if wins[pile] {
            continue;
        }
        let mut root = 1;
        while pile + root * root <= largest {
            wins[pile + root * root] = true;
            root += 1;
        }
    }
    wins
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();

    let wins = winning_piles(1_000_000);
    for _ in 0..next() {
        println!("{}", if wins[next()] { "First" } else { "Second" });
    }
}
