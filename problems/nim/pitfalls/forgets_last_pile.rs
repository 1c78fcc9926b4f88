// expect: WA
// mistake: Reads the last pile but leaves it out of the xor.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let n = next() as usize;
        let piles: Vec<u64> = (0..n).map(|_| next()).collect();
        let nim_sum = piles[..n - 1].iter().fold(0, |sum, pile| sum ^ pile);
        println!("{}", if nim_sum != 0 { "First" } else { "Second" });
    }
}
