// expect: TLE
// mistake: Tries every multiple, and every reply to it.

use std::io::{self, Read};

fn wins(a: u64, b: u64) -> bool {
    let (smaller, larger) = (a.min(b), a.max(b));
    if smaller == 0 {
        return false;
    }
    let winning_moves = (1..=larger / smaller)
        .rev()
        .filter(|times| !wins(smaller, larger - times * smaller))
        .count();
    winning_moves > 0
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (a, b) = (next(), next());
        println!("{}", if wins(a, b) { "First" } else { "Second" });
    }
}
