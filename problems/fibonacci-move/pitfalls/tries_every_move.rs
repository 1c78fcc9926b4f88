// expect: TLE
// mistake: Tests the moves 1, 2, 3, ... until one wins.

use std::io::{self, Read};

fn smallest_term(n: u64) -> u64 {
    let (mut current, mut following) = (1, 2);
    while following <= n {
        (current, following) = (following, current + following);
    }
    if current == n {
        return n;
    }
    smallest_term(n - current)
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let n = next();
        println!("{}", (1..n).find(|&take| smallest_term(n - take) > 2 * take).unwrap_or(0));
    }
}
