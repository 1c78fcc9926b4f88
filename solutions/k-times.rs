//! Up to k times as many: build the sequence of losing piles, as Fibonacci's is built for k = 2.

use std::io::{self, Read};

fn is_losing(stones: u64, factor: u64) -> bool {
    let mut losing = vec![1];
    let mut last = 1;
    // The smallest term from which the opponent could go on to take all of `last`.
    let mut step = 0;
    while last < stones {
        while losing[step] * factor < last {
            step += 1;
        }
        last += losing[step];
        losing.push(last);
    }
    last == stones
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (stones, factor) = (next(), next());
        println!("{}", if is_losing(stones, factor) { "Second" } else { "First" });
    }
}
