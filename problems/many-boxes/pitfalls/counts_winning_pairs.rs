// expect: WA
// mistake: Xors whether each pair is a win, not its Grundy value.

use std::io::{self, Read};

fn grundy(x: u64, y: u64) -> u32 {
    u32::from(x % 2 == 0 || y % 2 == 0)
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let n = next();
        let mut nim_sum = 0;
        for _ in 0..n {
            let (x, y) = (next(), next());
            nim_sum ^= grundy(x, y);
        }
        println!("{}", if nim_sum != 0 { "First" } else { "Second" });
    }
}
