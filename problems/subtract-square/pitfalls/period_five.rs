// expect: WA
// mistake: Trusts the pattern of the piles up to 24, where remainders 0 and 2 modulo 5 lose.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let remainder = next() % 5;
        println!("{}", if remainder != 0 && remainder != 2 { "First" } else { "Second" });
    }
}
