//! Powers of two: no move takes a multiple of 3, so exactly the multiples of 3 lose.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let stones = next();
        println!("{}", if stones % 3 != 0 { "First" } else { "Second" });
    }
}
