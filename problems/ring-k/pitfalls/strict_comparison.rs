// expect: WA
// mistake: Forgets that the first player can take the whole ring when n = k.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (n, k) = (next(), next());
        println!("{}", if n < k || (k == 1 && n % 2 == 1) { "First" } else { "Second" });
    }
}
