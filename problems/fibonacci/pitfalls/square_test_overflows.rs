// expect: WA
// mistake: Tests whether 5n^2 + 4 or 5n^2 - 4 is a square, but 5n^2 overflows 64 bits.

use std::io::{self, Read};

fn is_square(x: u64) -> bool {
    let root = (x as f64).sqrt().round() as u64;
    root * root == x
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let n = next();
        let is_fibonacci = is_square(5 * n * n + 4) || is_square(5 * n * n - 4);
        println!("{}", if is_fibonacci { "Second" } else { "First" });
    }
}
