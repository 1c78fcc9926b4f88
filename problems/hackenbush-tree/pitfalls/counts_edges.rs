// expect: WA
// mistake: Lets the parity of the number of edges decide, as if each cut removed only one.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let edges = next() - 1;
        for _ in 0..2 * edges {
            next();
        }
        println!("{}", if edges % 2 == 1 { "First" } else { "Second" });
    }
}
