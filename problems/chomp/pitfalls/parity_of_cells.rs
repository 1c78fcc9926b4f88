// expect: WA
// mistake: Decides by the parity of the number of cells, as if a move ate only one.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (r, c) = (next(), next());
        println!("{}", if r % 2 == 0 || c % 2 == 0 { "First" } else { "Second" });
    }
}
