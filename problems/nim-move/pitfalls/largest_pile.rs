// expect: WA
// mistake: Assumes that the largest pile always has a winning move.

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
        if nim_sum == 0 {
            println!("Second");
            continue;
        }
        let i = (0..piles.len()).max_by_key(|&i| piles[i]).unwrap();
        println!("First {} {}", i + 1, piles[i].abs_diff(piles[i] ^ nim_sum));
    }
}
