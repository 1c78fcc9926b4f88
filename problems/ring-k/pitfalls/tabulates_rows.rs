// expect: TLE
// mistake: Computes the Grundy value of every row up to n.

use std::collections::HashSet;
use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (n, k) = (next() as usize, next() as usize);
        let mut grundy = vec![0];
        for length in 1..n {
            let mut seen = HashSet::new();
            for take in 1..=length.min(k) {
                for left in 0..=length - take {
                    seen.insert(grundy[left] ^ grundy[length - take - left]);
                }
            }
            grundy.push((0..=seen.len()).find(|value| !seen.contains(value)).unwrap());
        }
        println!(
            "{}",
            if (1..=n.min(k)).any(|take| grundy[n - take] == 0) { "First" } else { "Second" }
        );
    }
}
