//! One from each: the player to move loses exactly when every pile is even.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let n = next();
        let mut has_odd_pile = false;
        for _ in 0..n {
            has_odd_pile |= next() % 2 == 1;
        }
        println!("{}", if has_odd_pile { "First" } else { "Second" });
    }
}
