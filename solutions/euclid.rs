//! Euclid's game: play the forced moves; the first player with a choice, or with equal numbers, wins.

use std::io::{self, Read};

fn first_wins(a: u64, b: u64) -> bool {
    let (mut smaller, mut larger) = (a.min(b), a.max(b));
    let mut first_to_move = true;
    while smaller < larger && larger < 2 * smaller {
        (smaller, larger) = (larger - smaller, smaller);
        first_to_move = !first_to_move;
    }
    first_to_move
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (a, b) = (next(), next());
        println!("{}", if first_wins(a, b) { "First" } else { "Second" });
    }
}
