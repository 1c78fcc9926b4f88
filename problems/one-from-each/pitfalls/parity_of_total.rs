// expect: WA
// mistake: Decides by the parity of the total, as if a move took a single stone.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let n = next();
        let parity = (0..n).fold(0, |parity, _| (parity + next()) % 2);
        println!("{}", if parity == 1 { "First" } else { "Second" });
    }
}
