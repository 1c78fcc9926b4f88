// expect: WA
// mistake: Takes the number of moves for the Grundy value.

use std::io::{self, Read};

const LARGEST: usize = 1_000_000;

fn count_proper_divisors() -> Vec<u8> {
    let mut divisors = vec![0; LARGEST + 1];
    for divisor in 1..=LARGEST {
        for multiple in (2 * divisor..=LARGEST).step_by(divisor) {
            divisors[multiple] += 1;
        }
    }
    divisors
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();

    let divisors = count_proper_divisors();
    for _ in 0..next() {
        let n = next();
        let mut nim_sum = 0;
        for _ in 0..n {
            nim_sum ^= divisors[next()];
        }
        println!("{}", if nim_sum != 0 { "First" } else { "Second" });
    }
}
