// expect: WA
// mistake: Assumes that each player subtracts as much as possible.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (a, b) = (next(), next());
        let (mut smaller, mut larger) = (a.min(b), a.max(b));
        let mut steps = 0;
        while smaller > 0 {
            (smaller, larger) = (larger % smaller, smaller);
            steps += 1;
        }
        println!("{}", if steps % 2 == 1 { "First" } else { "Second" });
    }
}
