// expect: WA
// mistake: Takes the smallest number plus the largest for the period.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (n, k) = (next(), next());
        let set: Vec<usize> = (0..k).map(|_| next()).collect();
        let period = set.iter().min().unwrap() + set.iter().max().unwrap();
        let mut wins = vec![false; period];
        for pile in 1..period {
            wins[pile] = set.iter().any(|&take| take <= pile && !wins[pile - take]);
        }
        println!("{}", if wins[n % period] { "First" } else { "Second" });
    }
}
