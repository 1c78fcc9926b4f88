// expect: WA
// mistake: Assumes that the first pile is the smaller one.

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
        let (smaller, difference) = (x, x.abs_diff(y));
        let losing =
            at_most_phi_times(smaller, difference) && !at_most_phi_times(smaller + 1, difference);
        println!("{}", if losing { "Second" } else { "First" });
    }
}
