// expect: WA
// mistake: Treats the ring as one pile, as if the gaps closed after each move.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (n, k) = (next(), next());
        println!("{}", if n % (k + 1) != 0 { "First" } else { "Second" });
    }
}
