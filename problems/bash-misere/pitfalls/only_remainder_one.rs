// expect: WA
// mistake: Believes that only remainder 1 loses, which holds only for a = 1.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (n, a, b) = (next(), next(), next());
        println!("{}", if n % (a + b) != 1 { "First" } else { "Second" });
    }
}
