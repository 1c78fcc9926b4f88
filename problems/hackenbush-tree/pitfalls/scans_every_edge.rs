// expect: TLE
// mistake: Looks through all the edges to find each vertex's children.

use std::io::{self, Read};

fn grundy(vertex: usize, parent: usize, edges: &[(usize, usize)]) -> usize {
    let mut value = 0;
    for &(u, v) in edges {
        if u == vertex && v != parent {
            value ^= grundy(v, vertex, edges) + 1;
        } else if v == vertex && u != parent {
            value ^= grundy(u, vertex, edges) + 1;
        }
    }
    value
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let n = next();
        let edges: Vec<(usize, usize)> = (1..n).map(|_| (next(), next())).collect();
        println!("{}", if grundy(1, 0, &edges) != 0 { "First" } else { "Second" });
    }
}
