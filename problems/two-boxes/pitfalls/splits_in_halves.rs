// expect: WA
// mistake: Splits a box only into halves, as equal as they can be.

use std::io::{self, Read};

fn wins(m: u64, n: u64) -> bool {
    let halving_wins = |kept: u64| kept > 1 && !wins(kept / 2, kept - kept / 2);
    halving_wins(m) || (n != m && halving_wins(n))
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (m, n) = (next(), next());
        println!("{}", if wins(m, n) { "First" } else { "Second" });
    }
}
