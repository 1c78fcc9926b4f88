//! Staircase Nim: ordinary Nim on the odd steps. The even steps do not matter.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let n = next();
        let mut nim_sum: u64 = 0;
        for step in 1..=n {
            let stones = next();
            if step % 2 == 1 {
                nim_sum ^= stones;
            }
        }
        println!("{}", if nim_sum != 0 { "First" } else { "Second" });
    }
}
