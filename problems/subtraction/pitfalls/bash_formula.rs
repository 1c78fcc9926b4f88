// expect: WA
// mistake: Treats the set as the whole range from its smallest number to its largest.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (n, k) = (next(), next());
        let set: Vec<u64> = (0..k).map(|_| next()).collect();
        let (a, b) = (*set.iter().min().unwrap(), *set.iter().max().unwrap());
        println!("{}", if n % (a + b) >= a { "First" } else { "Second" });
    }
}
