// expect: WA
// mistake: Divides by m, though the round that can be forced is m + 1.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (n, m) = (next(), next());
        println!("{}", if n <= m || n % m != 0 { "First" } else { "Second" });
    }
}
