// expect: TLE
// mistake: Tries every sequence of moves.

use std::io::{self, Read};

fn wins(n: u64, a: u64, b: u64) -> bool {
    (a..=b.min(n - 1)).rev().any(|take| !wins(n - take, a, b))
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (n, a, b) = (next(), next(), next());
        println!("{}", if wins(n, a, b) { "First" } else { "Second" });
    }
}
