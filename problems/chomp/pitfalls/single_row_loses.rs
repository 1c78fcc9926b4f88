// expect: WA
// mistake: Counts every single row or column as lost, not only the single cell.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (r, c) = (next(), next());
        println!("{}", if r > 1 && c > 1 { "First" } else { "Second" });
    }
}
