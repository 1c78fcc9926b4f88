// expect: WA
// mistake: Computes the root and its multiple in f64.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (x, y, k) = (next(), next(), next());
        let (smaller, difference) = (x.min(y), x.abs_diff(y));
        let c = k + 1;
        let n = difference / c;
        let alpha = (2.0 - c as f64 + ((c * c + 4) as f64).sqrt()) / 2.0;
        let losing = n * c == difference && (n as f64 * alpha) as u64 == smaller;
        println!("{}", if losing { "Second" } else { "First" });
    }
}
