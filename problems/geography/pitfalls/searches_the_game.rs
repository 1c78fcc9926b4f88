// expect: TLE
// mistake: Tries every route of the token, and there are exponentially many.

use std::io::{self, Read};

fn wins(vertex: usize, neighbours: &[Vec<usize>], visited: &mut [bool]) -> bool {
    visited[vertex] = true;
    let won = neighbours[vertex].iter().any(|&to| !visited[to] && !wins(to, neighbours, visited));
    visited[vertex] = false;
    won
}

fn first_wins(neighbours: &[Vec<usize>], start: usize) -> bool {
    wins(start, neighbours, &mut vec![false; neighbours.len()])
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (n, m, start) = (next(), next(), next() - 1);
        let mut neighbours = vec![Vec::new(); n];
        for _ in 0..m {
            let (u, v) = (next() - 1, next() - 1);
            neighbours[u].push(v);
            neighbours[v].push(u);
        }
        println!("{}", if first_wins(&neighbours, start) { "First" } else { "Second" });
    }
}
