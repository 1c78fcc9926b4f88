// expect: WA
// mistake: Counts the places from 0, which gives the first coin the value 0.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let n = next();
        let mut nim_sum = 0;
        for _ in 0..n {
            nim_sum ^= next() - 1;
        }
        println!("{}", if nim_sum != 0 { "First" } else { "Second" });
    }
}
