// expect: WA
// mistake: Writes the piles in base k + 1 instead of binary.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (n, k) = (next(), next());
        let mut piles: Vec<u64> = (0..n).map(|_| next()).collect();
        let mut balanced = true;
        while piles.iter().any(|&pile| pile > 0) {
            let mut column = 0;
            for pile in &mut piles {
                column += *pile % (k + 1);
                *pile /= k + 1;
            }
            balanced &= column % (k + 1) == 0;
        }
        println!("{}", if balanced { "Second" } else { "First" });
    }
}
