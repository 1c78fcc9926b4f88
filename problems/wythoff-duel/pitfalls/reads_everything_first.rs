// expect: TLE
// mistake: Reads to the end of the input before it answers, so both sides wait for ever.

use std::io::{self, Read, Write};

const LARGEST_PILE: usize = 1000;

type Piles = (usize, usize);

fn send(line: &str) {
    println!("{line}");
    io::stdout().flush().unwrap();
}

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

fn in_reach((x, y): Piles, (p, q): Piles) -> bool {
    p <= x && q <= y && (p == x || q == y || x - p == y - q)
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();

    let losing = losing_pairs();
    for _ in 0..next() {
        let mut piles = (next(), next());
        let mut my_turn = !losing.contains(&piles);
        send(if my_turn { "First" } else { "Second" });

        while piles != (0, 0) {
            if my_turn {
                piles = *losing.iter().find(|&&pair| in_reach(piles, pair)).unwrap();
                send(&format!("{} {}", piles.0, piles.1));
            } else {
                piles = (next(), next());
            }
            my_turn = !my_turn;
        }
    }
}
