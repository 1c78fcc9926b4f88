// expect: TLE
// mistake: Computes the xor of the other piles anew for every pile.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let n = next();
        let piles: Vec<u64> = (0..n).map(|_| next()).collect();
        let mut winning_moves = 0;
        for (i, &pile) in piles.iter().enumerate() {
            let mut others = 0;
            for (j, &other) in piles.iter().enumerate() {
                if j != i {
                    others ^= other;
                }
            }
            if others < pile {
                winning_moves += 1;
            }
        }
        println!("{winning_moves}");
    }
}
