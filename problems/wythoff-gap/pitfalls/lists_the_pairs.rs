// expect: TLE
// mistake: Walks through the losing pairs one by one until it reaches the piles.

use std::io::{self, Read};

fn at_most_alpha_times(t: u64, n: u64, c: u64) -> bool {
    let (t, n, c) = (u128::from(t), u128::from(n), u128::from(c));
    t * t + c * t * n <= 2 * t * n + c * n * n
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (x, y, k) = (next(), next(), next());
        let (smaller, difference) = (x.min(y), x.abs_diff(y));
        let c = k + 1;
        let (mut lower, mut n) = (0, 0);
        while lower < smaller {
            n += 1;
            lower += if at_most_alpha_times(lower + 2, n, c) { 2 } else { 1 };
        }
        let losing = (lower, n * c) == (smaller, difference);
        println!("{}", if losing { "Second" } else { "First" });
    }
}
