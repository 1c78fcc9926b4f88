// expect: WA
// mistake: Takes the xor first and the remainder afterwards.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (n, m) = (next(), next());
        let mut nim_sum: u64 = 0;
        for _ in 0..n {
            nim_sum ^= next();
        }
        println!("{}", if nim_sum % (m + 1) != 0 { "First" } else { "Second" });
    }
}
