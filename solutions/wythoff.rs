//! Wythoff's game: with x <= y, the player to move loses exactly when x = floor((y - x) * phi),
//! where phi is the golden ratio.

use std::io::{self, Read};

/// Whether t <= k * phi, exactly: phi is the positive root of z^2 = z + 1.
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
        let losing =
            at_most_phi_times(smaller, difference) && !at_most_phi_times(smaller + 1, difference);
        println!("{}", if losing { "Second" } else { "First" });
    }
}
