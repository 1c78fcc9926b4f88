// expect: WA
// mistake: Believes that the second player wins unless the first takes everything, even for k = 1.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (n, k) = (next(), next());
        println!("{}", if n <= k { "First" } else { "Second" });
    }
}
