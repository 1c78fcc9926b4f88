// expect: WA
// mistake: Stops at the first number that is too large, though the set is not sorted.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (n, k) = (next(), next());
        let set: Vec<usize> = (0..k).map(|_| next()).collect();
        let mut wins = vec![false; n + 1];
        for pile in 1..=n {
            wins[pile] =
                set.iter().take_while(|&&take| take <= pile).any(|&take| !wins[pile - take]);
        }
        println!("{}", if wins[n] { "First" } else { "Second" });
    }
}
