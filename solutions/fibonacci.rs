//! Fibonacci Nim: the first player loses exactly when n is a Fibonacci number.

use std::io::{self, Read};

fn is_fibonacci(n: u64) -> bool {
    let (mut current, mut following) = (1, 2);
    while current < n {
        (current, following) = (following, current + following);
    }
    current == n
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let stones = next();
        println!("{}", if is_fibonacci(stones) { "Second" } else { "First" });
    }
}
