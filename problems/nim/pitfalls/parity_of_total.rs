// expect: WA
// mistake: Looks only at whether the total number of stones is odd.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let n = next();
        let odd_piles = (0..n).filter(|_| next() % 2 == 1).count();
        println!("{}", if odd_piles % 2 == 1 { "First" } else { "Second" });
    }
}
