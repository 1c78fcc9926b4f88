// expect: WA
// mistake: Counts leaving a pile as it is as a move.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let n = next();
        let piles: Vec<u64> = (0..n).map(|_| next()).collect();
        let nim_sum = piles.iter().fold(0, |sum, pile| sum ^ pile);
        let winning_moves = piles.iter().filter(|&&pile| (pile ^ nim_sum) <= pile).count();
        println!("{winning_moves}");
    }
}
