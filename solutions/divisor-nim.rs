//! Divisor Nim: a number is a Nim pile with one stone for each of its prime factors.

use std::io::{self, Read};

const LARGEST: usize = 1_000_000;

/// How many prime factors each number has, repeats included.
fn count_prime_factors() -> Vec<u8> {
    let mut factors = vec![0; LARGEST + 1];
    for prime in 2..=LARGEST {
        if factors[prime] != 0 {
            continue;
        }
        let mut power = prime;
        while power <= LARGEST {
            for multiple in (power..=LARGEST).step_by(power) {
                factors[multiple] += 1;
            }
            power *= prime;
        }
    }
    factors
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();

    let factors = count_prime_factors();
    for _ in 0..next() {
        let n = next();
        let mut nim_sum = 0;
        for _ in 0..n {
            nim_sum ^= factors[next()];
        }
        println!("{}", if nim_sum != 0 { "First" } else { "Second" });
    }
}
