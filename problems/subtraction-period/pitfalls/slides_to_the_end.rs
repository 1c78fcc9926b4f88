// expect: TLE
// mistake: Keeps only the last 16 results, but still visits every pile up to n.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (n, k) = (next(), next());
        let set = (0..k).fold(0u16, |set, _| set | (1 << (next() - 1)));
        let mut window: u16 = 0;
        for _ in 0..n {
            window = (window << 1) | u16::from(window & set == 0);
        }
        println!("{}", if window & set != 0 { "First" } else { "Second" });
    }
}
