// expect: TLE
// mistake: Tries every sequence of moves.

use std::io::{self, Read};

fn wins(n: u64, limit: u64) -> bool {
    (1..=limit.min(n)).rev().any(|take| !wins(n - take, 2 * take))
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let n = next();
        println!("{}", if wins(n, n - 1) { "First" } else { "Second" });
    }
}
