//! Chomp: by strategy stealing, the first player wins unless only the poison is there.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (rows, columns) = (next(), next());
        println!("{}", if rows > 1 || columns > 1 { "First" } else { "Second" });
    }
}
