// expect: RE
// mistake: Reads the numbers into 32 bits.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u32>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (n, m) = (next(), next());
        println!("{}", if n % (m + 1) != 0 { "First" } else { "Second" });
    }
}
