//! The counting game: the first player loses exactly when n is a multiple of m + 1.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (target, most) = (next(), next());
        // Any turn can be answered so that the two together say `most + 1` numbers.
        let remainder = target % (most + 1);
        println!("{}", if remainder != 0 { "First" } else { "Second" });
    }
}
