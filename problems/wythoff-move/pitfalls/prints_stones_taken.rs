// expect: WA
// mistake: Prints the stones taken from each pile instead of those left.

use std::cmp::Ordering;
use std::io::{self, Read};

fn at_most_phi_times(t: u64, k: u64) -> bool {
    let (t, k) = (u128::from(t), u128::from(k));
    t * t <= t * k + k * k
}

fn first_passing(mut high: u64, passes: impl Fn(u64) -> bool) -> u64 {
    let mut low = 0;
    while low < high {
        let middle = (low + high) / 2;
        if passes(middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}

fn lower(k: u64) -> u64 {
    first_passing(2 * k, |t| !at_most_phi_times(t + 1, k))
}

fn partner(pile: u64) -> u64 {
    let j = first_passing(pile, |k| at_most_phi_times(pile, k));
    if lower(j) == pile { pile + j } else { j - 1 }
}

fn winning_move(x: u64, y: u64) -> Option<(u64, u64)> {
    let k = y - x;
    let target = lower(k);
    match x.cmp(&target) {
        Ordering::Equal => None,
        Ordering::Greater => Some((target, target + k)),
        Ordering::Less => Some((x, partner(x))),
    }
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (x, y) = (next(), next());
        let after =
            if x <= y { winning_move(x, y) } else { winning_move(y, x).map(|(q, p)| (p, q)) };
        match after {
            Some((p, q)) => println!("First {} {}", x - p, y - q),
            None => println!("Second"),
        }
    }
}
