// expect: TLE
// mistake: Finds each remainder by playing out one block of m + 1 stones at a time.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (n, m) = (next(), next());

        let mut piles: Vec<u64> = (0..n).map(|_| next()).collect();
        while let Some(pile) = piles.iter_mut().find(|pile| **pile > m) {
            *pile -= m + 1;
        }
        let nim_sum = piles.iter().fold(0, |sum, pile| sum ^ pile);
        println!("{}", if nim_sum != 0 { "First" } else { "Second" });
    }
}
