// expect: TLE
// mistake: Walks through the losing pairs one by one until it reaches the piles.

use std::io::{self, Read};

fn at_most_phi_times(t: u64, k: u64) -> bool {
    let (t, k) = (u128::from(t), u128::from(k));
    t * t <= t * k + k * k
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (x, y) = (next(), next());
        let (smaller, difference) = (x.min(y), x.abs_diff(y));
        let (mut lower, mut k) = (0, 0);
        while lower < smaller {
            k += 1;
            lower += if at_most_phi_times(lower + 2, k) { 2 } else { 1 };
        }
        let losing = (lower, k) == (smaller, difference);
        println!("{}", if losing { "Second" } else { "First" });
    }
}
