// expect: WA
// mistake: Assumes that each move removes one of the ones in the binary form of n.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let n = next();
        println!("{}", if n.count_ones() % 2 == 1 { "First" } else { "Second" });
    }
}
