// expect: WA
// mistake: Keeps n in an f64, which rounds it above 2^53.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let n = next() as f64;
        println!("{}", if n % 3.0 != 0.0 { "First" } else { "Second" });
    }
}
