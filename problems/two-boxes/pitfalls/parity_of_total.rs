// expect: WA
// mistake: Decides by the parity of the total, so two even boxes count as a loss.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (m, n) = (next(), next());
        println!("{}", if (m + n) % 2 == 1 { "First" } else { "Second" });
    }
}
