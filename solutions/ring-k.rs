//! Ring of stones, up to k at a time: the second player halves the row and mirrors, if that is allowed.

use std::io::{self, Read};

fn first_wins(stones: u64, most: u64) -> bool {
    if most == 1 {
        // The game lasts one move for each stone.
        stones % 2 == 1
    } else {
        stones <= most
    }
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (stones, most) = (next(), next());
        println!("{}", if first_wins(stones, most) { "First" } else { "Second" });
    }
}
