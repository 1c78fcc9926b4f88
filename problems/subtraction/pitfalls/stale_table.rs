// expect: WA
// mistake: Never clears the table, so wins from earlier games stay marked.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();

    let mut wins = vec![false; 100_001];
    for _ in 0..next() {
        let (n, k) = (next(), next());
        let set: Vec<usize> = (0..k).map(|_| next()).collect();
        for pile in 1..=n {
            if set.iter().any(|&take| take <= pile && !wins[pile - take]) {
                wins[pile] = true;
            }
        }
        println!("{}", if wins[n] { "First" } else { "Second" });
    }
}
