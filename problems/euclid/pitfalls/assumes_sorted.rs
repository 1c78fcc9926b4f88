// expect: WA
// mistake: Assumes that the smaller number comes first.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (mut a, mut b) = (next(), next());
        let mut first_to_move = true;
        while a < b && b < 2 * a {
            (a, b) = (b - a, a);
            first_to_move = !first_to_move;
        }
        println!("{}", if first_to_move { "First" } else { "Second" });
    }
}
