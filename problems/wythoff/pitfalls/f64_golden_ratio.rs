// expect: WA
// mistake: Multiplies by the golden ratio in f64, which rounds wrongly for piles of nine digits.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (x, y) = (next(), next());
        let (smaller, difference) = (x.min(y), x.abs_diff(y));
        let phi = (5f64.sqrt() + 1.0) / 2.0;
        let losing = (difference as f64 * phi).floor() as u64 == smaller;
        println!("{}", if losing { "Second" } else { "First" });
    }
}
