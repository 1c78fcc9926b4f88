//! Grundy's game: no formula is known, so tabulate the Grundy values once and xor them.

use std::io::{self, Read};

/// A pile has under 5000 moves, so its value, and the xor of two values, is below this.
const VALUE_LIMIT: usize = 1 << 13;

/// The Grundy values of all piles up to `largest`.
fn grundy_table(largest: usize) -> Vec<usize> {
    let mut grundy = vec![0; largest + 1];
    // Marking a value with the pile that reached it saves clearing the marks.
    let mut reached_from = vec![0; VALUE_LIMIT];
    for pile in 1..=largest {
        for smaller in 1..=(pile - 1) / 2 {
            reached_from[grundy[smaller] ^ grundy[pile - smaller]] = pile;
        }
        grundy[pile] = reached_from.iter().position(|&from| from != pile).unwrap();
    }
    grundy
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();

    let mut games: Vec<Vec<usize>> = Vec::new();
    for _ in 0..next() {
        let n = next();
        games.push((0..n).map(|_| next()).collect());
    }

    let grundy = grundy_table(*games.iter().flatten().max().unwrap());
    for piles in games {
        let nim_sum = piles.iter().fold(0, |sum, &pile| sum ^ grundy[pile]);
        println!("{}", if nim_sum != 0 { "First" } else { "Second" });
    }
}
