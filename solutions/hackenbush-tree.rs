//! Hackenbush on a tree: an edge adds 1 to the value above it, and branches are xored.

use std::io::{self, Read};

/// The Grundy value of the tree, rooted at vertex 0.
fn grundy(neighbours: &[Vec<usize>]) -> usize {
    let n = neighbours.len();
    let mut parent = vec![0; n];
    let mut order = vec![0];
    let mut visited = 0;
    while let Some(&vertex) = order.get(visited) {
        visited += 1;
        for &child in &neighbours[vertex] {
            if child != parent[vertex] {
                parent[child] = vertex;
                order.push(child);
            }
        }
    }

    // Backwards, each vertex comes before its parent.
    let mut value = vec![0; n];
    for &vertex in order[1..].iter().rev() {
        value[parent[vertex]] ^= value[vertex] + 1;
    }
    value[0]
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let n = next();
        let mut neighbours = vec![Vec::new(); n];
        for _ in 1..n {
            let (u, v) = (next() - 1, next() - 1);
            neighbours[u].push(v);
            neighbours[v].push(u);
        }
        println!("{}", if grundy(&neighbours) != 0 { "First" } else { "Second" });
    }
}
