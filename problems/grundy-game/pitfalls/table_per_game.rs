// expect: TLE
// mistake: Builds the whole table again for every game.

use std::io::{self, Read};

const VALUE_LIMIT: usize = 1 << 13;

fn grundy_table(largest: usize) -> Vec<usize> {
    let mut grundy = vec![0; largest + 1];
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

    for piles in games {
        let grundy = grundy_table(*piles.iter().max().unwrap());
        let nim_sum = piles.iter().fold(0, |sum, &pile| sum ^ grundy[pile]);
        println!("{}", if nim_sum != 0 { "First" } else { "Second" });
    }
}
