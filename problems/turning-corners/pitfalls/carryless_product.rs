// expect: WA
// mistake: Multiplies without carries, which makes 2 times 2 equal 4 and not 3.

use std::io::{self, Read};

fn product(x: u128, y: u128) -> u128 {
    (0..64).filter(|bit| (y >> bit) & 1 == 1).fold(0, |sum, bit| sum ^ (x << bit))
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u128>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let n = next();
        let mut nim_sum = 0;
        for _ in 0..n {
            nim_sum ^= product(next(), next());
        }
        println!("{}", if nim_sum != 0 { "First" } else { "Second" });
    }
}
