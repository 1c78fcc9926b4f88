// expect: WA
// mistake: Stores the piles in 32 bits, so their high bits are lost.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let n = next();
        let piles: Vec<u32> = (0..n).map(|_| next() as u32).collect();
        let nim_sum = piles.iter().fold(0, |sum, pile| sum ^ pile);
        let only_single_stones = piles.iter().all(|&pile| pile == 1);
        let first_wins = if only_single_stones { n % 2 == 0 } else { nim_sum != 0 };
        println!("{}", if first_wins { "First" } else { "Second" });
    }
}
