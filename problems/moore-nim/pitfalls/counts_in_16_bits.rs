// expect: WA
// mistake: Counts the ones of a column in 16 bits, which 65536 piles overflow.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (n, k) = (next(), next());
        let piles: Vec<u64> = (0..n).map(|_| next()).collect();
        let ones_in_column =
            |bit: u32| piles.iter().map(|pile| (pile >> bit) as u16 & 1).sum::<u16>();
        let balanced = (0..u64::BITS).all(|bit| u64::from(ones_in_column(bit)) % (k + 1) == 0);
        println!("{}", if balanced { "Second" } else { "First" });
    }
}
