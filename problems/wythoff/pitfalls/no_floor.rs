// expect: WA
// mistake: Tests (y - x) * (sqrt(5) + 1) / 2 == x without rounding the product down.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (x, y) = (next(), next());
        let (smaller, difference) = (x.min(y), x.abs_diff(y));
        let losing = difference as f64 * (5f64.sqrt() + 1.0) / 2.0 == smaller as f64;
        println!("{}", if losing { "Second" } else { "First" });
    }
}
