// expect: TLE
// mistake: Decides every count from 1 to n in turn.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (n, m) = (next(), next());
        let mut last_losing = 0;
        for left in 1..=n {
            if left - last_losing > m {
                last_losing = left;
            }
        }
        println!("{}", if last_losing != n { "First" } else { "Second" });
    }
}
