// expect: TLE
// mistake: Tries every move and tests whether it leaves a losing pair.

use std::io::{self, Read};

fn is_losing(x: u64, y: u64) -> bool {
    let (t, k) = (u128::from(x.min(y)), u128::from(x.abs_diff(y)));
    t * t <= t * k + k * k && (t + 1) * (t + 1) > (t + 1) * k + k * k
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (x, y) = (next(), next());
        let from_first = (0..x).map(|p| (p, y));
        let from_second = (0..y).map(|q| (x, q));
        let from_both = (1..=x.min(y)).map(|take| (x - take, y - take));
        match from_first.chain(from_second).chain(from_both).find(|&(p, q)| is_losing(p, q)) {
            Some((p, q)) => println!("First {p} {q}"),
            None => println!("Second"),
        }
    }
}
