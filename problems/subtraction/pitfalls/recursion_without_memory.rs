// expect: TLE
// mistake: Solves a pile again each time that it is reached.

use std::io::{self, Read};

fn wins(n: u64, set: &[u64]) -> bool {
    set.iter().any(|&take| take <= n && !wins(n - take, set))
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (n, k) = (next(), next());
        let set: Vec<u64> = (0..k).map(|_| next()).collect();
        println!("{}", if wins(n, &set) { "First" } else { "Second" });
    }
}
