// expect: WA
// mistake: Uses the exact golden ratio test, but forgets that equal numbers win at once.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u128>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (x, y) = (next(), next());
        let (a, b) = (x.min(y), x.max(y));
        println!("{}", if b * b > a * (a + b) { "First" } else { "Second" });
    }
}
