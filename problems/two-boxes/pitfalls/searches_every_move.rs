// expect: TLE
// mistake: Tries every sequence of moves.

use std::io::{self, Read};

fn wins(m: u64, n: u64) -> bool {
    [m, n].iter().any(|&kept| (1..=kept / 2).rev().any(|share| !wins(share, kept - share)))
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (m, n) = (next(), next());
        println!("{}", if wins(m, n) { "First" } else { "Second" });
    }
}
