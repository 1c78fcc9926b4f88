// expect: TLE
// mistake: Computes the Grundy value of every row up to n, in quadratic time.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let n = next() as usize;
        let mut grundy = vec![0];
        for length in 1..n {
            let mut seen = [false; 64];
            for take in 1..=length.min(2) {
                for left in 0..=length - take {
                    seen[grundy[left] ^ grundy[length - take - left]] = true;
                }
            }
            grundy.push(seen.iter().position(|&found| !found).unwrap());
        }
        println!(
            "{}",
            if (1..=n.min(2)).any(|take| grundy[n - take] == 0) { "First" } else { "Second" }
        );
    }
}
