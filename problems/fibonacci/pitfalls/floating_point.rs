// expect: WA
// mistake: Adds up Fibonacci numbers in f64, which rounds them above 2^53.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let n = next() as f64;
        let (mut current, mut following) = (1.0, 2.0);
        while current < n {
            (current, following) = (following, current + following);
        }
        println!("{}", if current != n { "First" } else { "Second" });
    }
}
