// expect: WA
// mistake: Finds the losing pairs with the golden ratio in f64.

use std::cmp::Ordering;
use std::io::{self, Read};

fn phi() -> f64 {
    (1.0 + 5f64.sqrt()) / 2.0
}

fn lower(k: u64) -> u64 {
    (k as f64 * phi()) as u64
}

fn partner(pile: u64) -> u64 {
    let j = (pile as f64 / phi()).ceil() as u64;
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
            Some((p, q)) => println!("First {p} {q}"),
            None => println!("Second"),
        }
    }
}
