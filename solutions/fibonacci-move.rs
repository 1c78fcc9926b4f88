//! Fibonacci Nim: the smallest winning move is the smallest term of the Zeckendorf sum.

use std::io::{self, Read};

/// The Fibonacci numbers from 1, 2 up to `limit`.
fn fibonacci_numbers(limit: u64) -> Vec<u64> {
    let mut numbers = Vec::new();
    let (mut current, mut following) = (1, 2);
    while current <= limit {
        numbers.push(current);
        (current, following) = (following, current + following);
    }
    numbers
}

fn smallest_term(stones: u64) -> u64 {
    let mut rest = stones;
    for term in fibonacci_numbers(stones).into_iter().rev() {
        if term < rest {
            rest -= term;
        } else if term == rest {
            break;
        }
    }
    rest
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let stones = next();
        let take = smallest_term(stones);
        // The first move may not take the whole pile.
        println!("{}", if take < stones { take } else { 0 });
    }
}
