// expect: WA
// mistake: Matches greedily, which need not give a maximum matching.

use std::io::{self, Read};

fn matching_size(neighbours: &[Vec<usize>], left_out: Option<usize>) -> usize {
    let mut used: Vec<bool> =
        (0..neighbours.len()).map(|vertex| Some(vertex) == left_out).collect();
    let mut size = 0;
    for (u, others) in neighbours.iter().enumerate() {
        for &v in others {
            if !used[u] && !used[v] {
                used[u] = true;
                used[v] = true;
                size += 1;
            }
        }
    }
    size
}

fn first_wins(neighbours: &[Vec<usize>], start: usize) -> bool {
    matching_size(neighbours, Some(start)) < matching_size(neighbours, None)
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
