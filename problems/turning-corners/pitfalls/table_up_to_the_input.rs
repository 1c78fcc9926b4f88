// expect: TLE
// mistake: Extends the table of mex values up to the largest coordinate.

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

fn product(x: usize, y: usize, table: &[Vec<usize>]) -> usize {
    let mut reachable = Vec::new();
    for p in 0..x {
        reachable.extend((0..y).map(|q| table[p][y] ^ table[x][q] ^ table[p][q]));
    }
    mex(&reachable)
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();

    let mut table: Vec<Vec<usize>> = Vec::new();
    for _ in 0..next() {
        let n = next();
        let mut nim_sum = 0;
        for _ in 0..n {
            let (x, y) = (next(), next());
            while table.len() <= x.max(y) {
                let last = table.len();
                table.push(Vec::new());
                for other in 0..=last {
                    let value = product(last, other, &table);
                    table[last].push(value);
                    if other < last {
                        table[other].push(value);
                    }
                }
            }
            nim_sum ^= table[x][y];
        }
        println!("{}", if nim_sum != 0 { "First" } else { "Second" });
    }
}
