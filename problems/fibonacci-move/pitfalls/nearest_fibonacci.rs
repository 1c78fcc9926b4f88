// expect: WA
// mistake: Moves straight down to the nearest Fibonacci number.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let n = next();
        let (mut current, mut following) = (1, 2);
        while following <= n {
            (current, following) = (following, current + following);
        }
        println!("{}", n - current);
    }
}
