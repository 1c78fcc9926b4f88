//! Two boxes of sweets: the player to move loses exactly when both boxes hold an odd number.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (left, right) = (next(), next());
        // An even box can be split into two odd ones, and an odd box cannot.
        println!("{}", if left % 2 == 0 || right % 2 == 0 { "First" } else { "Second" });
    }
}
