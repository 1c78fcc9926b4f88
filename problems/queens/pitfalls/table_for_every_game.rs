// expect: TLE
// mistake: Builds the whole table again for each game.

use std::io::{self, Read};

const SIDE: usize = 301;

fn grundy_table() -> Vec<Vec<usize>> {
    let mut grundy = vec![vec![0; SIDE]; SIDE];
    for x in 0..SIDE {
        for y in 0..SIDE {
            let mut reachable = [false; 3 * SIDE];
            for step in 1..=x {
                reachable[grundy[x - step][y]] = true;
            }
            for step in 1..=y {
                reachable[grundy[x][y - step]] = true;
            }
            for step in 1..=x.min(y) {
                reachable[grundy[x - step][y - step]] = true;
            }
            grundy[x][y] = reachable.iter().position(|&seen| !seen).unwrap();
        }
    }
    grundy
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let grundy = grundy_table();
        let n = next();
        let mut nim_sum = 0;
        for _ in 0..n {
            let (x, y) = (next(), next());
            nim_sum ^= grundy[x][y];
        }
        println!("{}", if nim_sum != 0 { "First" } else { "Second" });
    }
}
