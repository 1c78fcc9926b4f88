// expect: TLE
// mistake: Tries every line of play.

use std::io::{self, Read};

fn wins(piles: &mut [u64]) -> bool {
    for i in 0..piles.len() {
        let size = piles[i];
        for left in 0..size {
            piles[i] = left;
            let opponent_wins = wins(piles);
            piles[i] = size;
            if !opponent_wins {
                return true;
            }
        }
    }
    false
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let n = next();
        let mut piles: Vec<u64> = (0..n).map(|_| next()).collect();
        println!("{}", if wins(&mut piles) { "First" } else { "Second" });
    }
}
