// expect: WA
// mistake: Searches depth first and treats a vertex on the stack as a draw, then remembers results built on that guess.

use std::io::{self, Read};

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Win,
    Loss,
    Draw,
}

fn search(vertex: usize, successors: &[Vec<usize>], known: &mut [Option<Outcome>]) -> Outcome {
    if let Some(outcome) = known[vertex] {
        return outcome;
    }
    known[vertex] = Some(Outcome::Draw);
    let mut best = Outcome::Loss;
    for &to in &successors[vertex] {
        match search(to, successors, known) {
            Outcome::Loss => best = Outcome::Win,
            Outcome::Draw if best == Outcome::Loss => best = Outcome::Draw,
            _ => {}
        }
    }
    known[vertex] = Some(best);
    best
}

fn solve(n: usize, edges: &[(usize, usize)]) -> Vec<Outcome> {
    let mut successors = vec![Vec::new(); n];
    for &(from, to) in edges {
        successors[from].push(to);
    }
    let mut known = vec![None; n];
    (0..n).map(|vertex| search(vertex, &successors, &mut known)).collect()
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
