//! Subtraction game: decide every pile from 0 upward. A pile wins if some move leaves a losing pile.

use std::io::{self, Read};

fn first_wins(stones: usize, takes: &[usize]) -> bool {
    let mut wins = vec![false; stones + 1];
    for pile in 1..=stones {
        wins[pile] = takes.iter().any(|&take| take <= pile && !wins[pile - take]);
    }
    wins[stones]
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (stones, set_size) = (next(), next());
        let takes: Vec<usize> = (0..set_size).map(|_| next()).collect();
        println!("{}", if first_wins(stones, &takes) { "First" } else { "Second" });
    }
}
