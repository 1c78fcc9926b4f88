//! Sliding coins: pair the coins from the right. The gaps inside the pairs are Nim piles.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let n = next();
        let mut coins: Vec<u64> = (0..n).map(|_| next()).collect();
        if n % 2 == 1 {
            // The leftmost coin pairs with the end of the strip.
            coins.push(0);
        }
        coins.sort_unstable();
        let nim_sum = coins.chunks(2).fold(0, |sum, pair| sum ^ (pair[1] - pair[0] - 1));
        println!("{}", if nim_sum != 0 { "First" } else { "Second" });
    }
}
