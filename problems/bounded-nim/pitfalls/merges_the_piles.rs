// expect: WA
// mistake: Plays the Bash game on the total number of stones.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (n, m) = (next(), next());
        let mut total: u64 = 0;
        for _ in 0..n {
            total = (total + next()) % (m + 1);
        }
        println!("{}", if total != 0 { "First" } else { "Second" });
    }
}
