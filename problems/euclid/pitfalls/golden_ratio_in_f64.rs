// expect: WA
// mistake: Compares the ratio with the golden ratio in f64, which is too coarse.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (a, b) = (next(), next());
        let ratio = a.max(b) as f64 / a.min(b) as f64;
        println!(
            "{}",
            if a == b || ratio > (1.0 + 5f64.sqrt()) / 2.0 { "First" } else { "Second" }
        );
    }
}
