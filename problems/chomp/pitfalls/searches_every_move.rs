// expect: TLE
// mistake: Tries every sequence of moves.

use std::io::{self, Read};

/// The bar is what the bites so far have left; the poison is never picked by choice.
fn wins(r: u64, c: u64, bites: &mut Vec<(u64, u64)>) -> bool {
    for i in 1..=r {
        for j in 1..=c {
            if (i, j) == (1, 1) || bites.iter().any(|&(x, y)| i >= x && j >= y) {
                continue;
            }
            bites.push((i, j));
            let opponent_wins = wins(r, c, bites);
            bites.pop();
            if !opponent_wins {
                return true;
            }
        }
    }
    false
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (r, c) = (next(), next());
        println!("{}", if wins(r, c, &mut Vec::new()) { "First" } else { "Second" });
    }
}
