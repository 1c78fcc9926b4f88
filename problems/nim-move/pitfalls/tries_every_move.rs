// expect: TLE
// mistake: Plays each possible move and works out the nim-sum after it.

use std::io::{self, Read};

fn winning_move(piles: &[u64]) -> Option<(usize, u64)> {
    for i in 0..piles.len() {
        for take in 1..=piles[i] {
            let mut after = piles.to_vec();
            after[i] -= take;
            if after.iter().fold(0, |sum, pile| sum ^ pile) == 0 {
                return Some((i, take));
            }
        }
    }
    None
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let n = next();
        let piles: Vec<u64> = (0..n).map(|_| next()).collect();
        match winning_move(&piles) {
            Some((i, take)) => println!("First {} {take}", i + 1),
            None => println!("Second"),
        }
    }
}
