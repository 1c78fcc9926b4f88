//! Misère Bash: nobody takes the last stone by choice, so this is Bash's game on the others.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (stones, least, most) = (next(), next(), next());
        let safe_stones = stones - 1;
        println!("{}", if safe_stones % (least + most) >= least { "First" } else { "Second" });
    }
}
