// expect: WA
// mistake: Applies the period of 12 to short rows too, which have exceptions.

use std::io::{self, Read};

const PATTERN: [u64; 12] = [4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2, 7];

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let n = next();
        let mut nim_sum = 0;
        for _ in 0..n {
            let pins = next();
            if pins > 0 {
                nim_sum ^= PATTERN[(pins % 12) as usize];
            }
        }
        println!("{}", if nim_sum != 0 { "First" } else { "Second" });
    }
}
