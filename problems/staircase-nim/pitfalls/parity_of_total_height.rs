// expect: WA
// mistake: Counts the moves as if stones went down one at a time.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let n = next();
        let odd_heights = (1..=n).filter(|step| (next() % 2) * step % 2 == 1).count();
        println!("{}", if odd_heights % 2 == 1 { "First" } else { "Second" });
    }
}
