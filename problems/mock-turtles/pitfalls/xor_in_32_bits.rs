// expect: WA
// mistake: Keeps the xor in 32 bits.

use std::io::{self, Read};

fn grundy(place: u64) -> u64 {
    let even = 2 * (place - 1);
    if even.count_ones() % 2 == 1 { even } else { even + 1 }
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
            nim_sum ^= grundy(next()) as u32;
        }
        println!("{}", if nim_sum != 0 { "First" } else { "Second" });
    }
}
