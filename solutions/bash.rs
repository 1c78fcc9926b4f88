//! Bash's game: the player to move loses exactly when n mod (a + b) is below a.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (stones, least, most) = (next(), next(), next());
        // Any move can be answered so that the two together take `least + most` stones.
        let remainder = stones % (least + most);
        println!("{}", if remainder >= least { "First" } else { "Second" });
    }
}
