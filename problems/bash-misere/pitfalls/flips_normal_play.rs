// expect: WA
// mistake: Prints the opposite of the answer to the ordinary game.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (n, a, b) = (next(), next(), next());
        println!("{}", if n % (a + b) < a { "First" } else { "Second" });
    }
}
