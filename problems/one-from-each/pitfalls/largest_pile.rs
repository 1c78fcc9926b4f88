// expect: WA
// mistake: Looks only at the largest pile, as if every move chose all the piles.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let n = next();
        let largest = (0..n).map(|_| next()).max().unwrap();
        println!("{}", if largest % 2 == 1 { "First" } else { "Second" });
    }
}
