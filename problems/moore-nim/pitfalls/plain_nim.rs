// expect: WA
// mistake: Uses the xor of the piles, whatever k is.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (n, _k) = (next(), next());
        let piles: Vec<u64> = (0..n).map(|_| next()).collect();
        let balanced = piles.iter().fold(0, |sum, pile| sum ^ pile) == 0;
        println!("{}", if balanced { "Second" } else { "First" });
    }
}
