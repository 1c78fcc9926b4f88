// expect: WA
// mistake: Assumes that both players always say as many numbers as they may.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (n, m) = (next(), next());
        let turns = n.div_ceil(m);
        println!("{}", if turns % 2 == 1 { "First" } else { "Second" });
    }
}
