//! Lasker's Nim: as Nim, but the piles 4k + 3 and 4k + 4 exchange their Grundy values.

use std::io::{self, Read};

fn grundy(pile: u64) -> u64 {
    match pile % 4 {
        0 if pile > 0 => pile - 1,
        3 => pile + 1,
        _ => pile,
    }
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let n = next();
        let mut nim_sum = 0;
        for _ in 0..n {
            nim_sum ^= grundy(next());
        }
        println!("{}", if nim_sum != 0 { "First" } else { "Second" });
    }
}
