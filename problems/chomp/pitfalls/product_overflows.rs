// expect: WA
// mistake: Tests r * c = 1, but the product wraps round in 64 bits.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (r, c) = (next(), next());
        println!("{}", if r * c != 1 { "First" } else { "Second" });
    }
}
