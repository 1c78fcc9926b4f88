// expect: WA
// mistake: Finds the mex with a 64-bit mask, but the values grow past 63.

use std::io::{self, Read};

fn grundy_table(largest: usize) -> Vec<usize> {
    let mut grundy = vec![0; largest + 1];
    for pile in 1..=largest {
        let mut seen = 0u64;
        for smaller in 1..=(pile - 1) / 2 {
            seen |= 1u64.wrapping_shl((grundy[smaller] ^ grundy[pile - smaller]) as u32);
        }
        grundy[pile] = seen.trailing_ones() as usize;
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
