// expect: WA
// mistake: Goes from vertex n down to 1, as if every edge led to a higher number.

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

fn grundy_values(successors: &[Vec<usize>]) -> Vec<usize> {
    let mut grundy = vec![0; successors.len()];
    for (vertex, targets) in successors.iter().enumerate().rev() {
        let reachable: Vec<usize> = targets.iter().map(|&to| grundy[to]).collect();
        grundy[vertex] = mex(&reachable);
    }
    grundy
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (n, m, k) = (next(), next(), next());
        let mut successors = vec![Vec::new(); n];
        for _ in 0..m {
            let (from, to) = (next() - 1, next() - 1);
            successors[from].push(to);
        }
        let grundy = grundy_values(&successors);
        let nim_sum = (0..k).fold(0, |sum, _| sum ^ grundy[next() - 1]);
        println!("{}", if nim_sum != 0 { "First" } else { "Second" });
    }
}
