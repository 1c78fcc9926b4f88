// expect: WA
// mistake: Always empties the smaller box.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (m, n) = (next(), next());
        println!("{}", if m.max(n) % 2 == 0 { "First" } else { "Second" });
    }
}
