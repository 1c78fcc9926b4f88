// expect: WA
// mistake: Looks at the bits of x and y, not of x - 1 and y - 1.

use std::io::{self, Read};

fn grundy(x: u64, y: u64) -> u32 {
    (x | y).trailing_ones()
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let n = next();
        let mut nim_sum = 0;
        for _ in 0..n {
            let (x, y) = (next(), next());
            nim_sum ^= grundy(x, y);
        }
        println!("{}", if nim_sum != 0 { "First" } else { "Second" });
    }
}
