// expect: TLE
// mistake: Recomputes every vertex until nothing changes, which takes n rounds on a long path.

use std::io::{self, Read};

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Win,
    Loss,
    Draw,
}

fn solve(n: usize, edges: &[(usize, usize)]) -> Vec<Outcome> {
    let mut successors = vec![Vec::new(); n];
    for &(from, to) in edges {
        successors[from].push(to);
    }
    let mut outcome = vec![Outcome::Draw; n];
    loop {
        let updated: Vec<Outcome> = successors
            .iter()
            .map(|targets| {
                if targets.iter().any(|&to| outcome[to] == Outcome::Loss) {
                    Outcome::Win
                } else if targets.iter().all(|&to| outcome[to] == Outcome::Win) {
                    Outcome::Loss
                } else {
                    Outcome::Draw
                }
            })
            .collect();
        if updated == outcome {
            return outcome;
        }
        outcome = updated;
    }
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (n, m) = (next(), next());
        let edges: Vec<(usize, usize)> = (0..m).map(|_| (next() - 1, next() - 1)).collect();
        let words: Vec<&str> = solve(n, &edges)
            .iter()
            .map(|outcome| match outcome {
                Outcome::Win => "First",
                Outcome::Loss => "Second",
                Outcome::Draw => "Draw",
            })
            .collect();
        println!("{}", words.join(" "));
    }
}
