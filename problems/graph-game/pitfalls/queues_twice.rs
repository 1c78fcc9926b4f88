// expect: WA
// mistake: Queues a won vertex once for each lost successor, so its predecessors count it too often.

use std::collections::VecDeque;
use std::io::{self, Read};

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Win,
    Loss,
    Draw,
}

fn solve(n: usize, edges: &[(usize, usize)]) -> Vec<Outcome> {
    let mut predecessors = vec![Vec::new(); n];
    let mut hopes = vec![0; n];
    for &(from, to) in edges {
        predecessors[to].push(from);
        hopes[from] += 1;
    }

    let mut outcome = vec![Outcome::Draw; n];
    let mut decided: VecDeque<usize> = (0..n).filter(|&vertex| hopes[vertex] == 0).collect();
    for &dead_end in &decided {
        outcome[dead_end] = Outcome::Loss;
    }
    while let Some(to) = decided.pop_front() {
        for &from in &predecessors[to] {
            if outcome[to] == Outcome::Loss {
                outcome[from] = Outcome::Win;
                decided.push_back(from);
            } else if outcome[from] == Outcome::Draw {
                hopes[from] -= 1;
                if hopes[from] == 0 {
                    outcome[from] = Outcome::Loss;
                    decided.push_back(from);
                }
            }
        }
    }
    outcome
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
