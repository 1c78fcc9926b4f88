//! Playing Wythoff's game: list the losing pairs, and always move to one of them.

use std::io::{self, Write};

const LARGEST_PILE: usize = 1000;

type Piles = (usize, usize);

/// Reads one line only: the next does not exist until we have answered.
fn read_numbers() -> Vec<usize> {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    line.split_ascii_whitespace().map(|token| token.parse().unwrap()).collect()
}

fn send(line: &str) {
    println!("{line}");
    io::stdout().flush().unwrap();
}

/// Each pair starts with the smallest unused number, and the differences are 0, 1, 2, ...
fn losing_pairs() -> Vec<Piles> {
    let mut pairs = Vec::new();
    let mut used = [false; 2 * LARGEST_PILE + 1];
    let mut difference = 0;
    for lower in 0..=LARGEST_PILE {
        if !used[lower] {
            let upper = lower + difference;
            used[upper] = true;
            pairs.extend([(lower, upper), (upper, lower)]);
            difference += 1;
        }
    }
    pairs
}

/// Whether one move leads from the first position to the second, given that they differ.
fn in_reach((x, y): Piles, (p, q): Piles) -> bool {
    p <= x && q <= y && (p == x || q == y || x - p == y - q)
}

fn read_piles() -> Piles {
    let numbers = read_numbers();
    (numbers[0], numbers[1])
}

fn main() {
    let losing = losing_pairs();
    for _ in 0..read_numbers()[0] {
        let mut piles = read_piles();
        let mut my_turn = !losing.contains(&piles);
        send(if my_turn { "First" } else { "Second" });

        while piles != (0, 0) {
            if my_turn {
                piles = *losing.iter().find(|&&pair| in_reach(piles, pair)).unwrap();
                send(&format!("{} {}", piles.0, piles.1));
            } else {
                piles = read_piles();
            }
            my_turn = !my_turn;
        }
    }
}
