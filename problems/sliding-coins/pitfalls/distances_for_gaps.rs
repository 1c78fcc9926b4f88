// expect: WA
// mistake: Uses the distance between two coins instead of the empty cells between them.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let n = next();
        let mut coins: Vec<u64> = (0..n).map(|_| next()).collect();
        if n % 2 == 1 {
            coins.push(0);
        }
        coins.sort_unstable();
        let nim_sum = coins.chunks(2).fold(0, |sum, pair| sum ^ (pair[1] - pair[0]));
        println!("{}", if nim_sum != 0 { "First" } else { "Second" });
    }
}
