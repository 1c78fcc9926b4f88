// expect: TLE
// mistake: Extends the table of Grundy values up to the rightmost head instead of finding the formula.

use std::io::{self, Read};

fn mex(values: &[usize]) -> usize {
    let mut seen = vec![false; values.len() + 1];
    for &value in values {
        if value < seen.len() {
            seen[value] = true;
        }
    }
    seen.iter().position(|&found| !found).unwrap()
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();

    let mut grundy: Vec<usize> = Vec::new();
    for _ in 0..next() {
        let n = next();
        let mut nim_sum = 0;
        for _ in 0..n {
            let place = next();
            while grundy.len() < place {
                let mut reachable = vec![0];
                reachable.extend(&grundy);
                grundy.push(mex(&reachable));
            }
            nim_sum ^= grundy[place - 1];
        }
        println!("{}", if nim_sum != 0 { "First" } else { "Second" });
    }
}
