// expect: TLE
// mistake: Tries every sequence of moves.

use std::io::{self, Read};

fn wins(n: u64) -> bool {
    let bits = u64::BITS - n.leading_zeros();
    (0..bits).rev().any(|bit| !wins(n - (1 << bit)))
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        println!("{}", if wins(next()) { "First" } else { "Second" });
    }
}
