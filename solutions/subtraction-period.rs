//! Subtraction game on a huge pile: the last 16 results decide the next, so they must come round again.

use std::collections::HashMap;
use std::io::{self, Read};

/// Bit `s - 1` of `takes` says that a move may take `s` stones.
fn first_wins(stones: u64, takes: u16) -> bool {
    // Bit `s - 1` of the window says that taking `s` stones leaves a losing pile.
    let mut window: u16 = 0;
    let mut first_seen = HashMap::new();
    let mut wins = Vec::new();
    while !first_seen.contains_key(&window) {
        first_seen.insert(window, wins.len() as u64);
        let losing = window & takes == 0;
        wins.push(!losing);
        window = (window << 1) | u16::from(losing);
    }

    let start = first_seen[&window];
    let period = wins.len() as u64 - start;
    let pile = if stones < start { stones } else { start + (stones - start) % period };
    wins[pile as usize]
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (stones, set_size) = (next(), next());
        let mut takes: u16 = 0;
        for _ in 0..set_size {
            takes |= 1 << (next() - 1);
        }
        println!("{}", if first_wins(stones, takes) { "First" } else { "Second" });
    }
}
