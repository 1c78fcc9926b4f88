// expect: TLE
// mistake: Tests each edge for being a bridge by deleting it and searching the graph again.

use std::io::{self, Read};

/// The steps (child, parent, edge) of a search from the root that avoids one edge.
fn search(incident: &[Vec<(usize, usize)>], avoided: Option<usize>) -> Vec<(usize, usize, usize)> {
    let mut steps = Vec::new();
    let mut visited = vec![false; incident.len()];
    visited[0] = true;
    let mut stack = vec![0];
    while let Some(vertex) = stack.pop() {
        for &(child, edge) in &incident[vertex] {
            if !visited[child] && Some(edge) != avoided {
                visited[child] = true;
                steps.push((child, vertex, edge));
                stack.push(child);
            }
        }
    }
    steps
}

fn grundy(n: usize, edges: &[(usize, usize)]) -> usize {
    let mut incident = vec![Vec::new(); n];
    for (edge, &(u, v)) in edges.iter().enumerate() {
        incident[u].push((v, edge));
        incident[v].push((u, edge));
    }
    let steps = search(&incident, None);
    let mut in_tree = vec![false; edges.len()];
    for &(_, _, edge) in &steps {
        in_tree[edge] = true;
    }
    let mut value = vec![0; n];
    for (edge, &(u, _)) in edges.iter().enumerate() {
        value[u] ^= usize::from(!in_tree[edge]);
    }
    for &(child, parent, edge) in steps.iter().rev() {
        let is_bridge = search(&incident, Some(edge)).len() < steps.len();
        value[parent] ^= if is_bridge { value[child] + 1 } else { value[child] ^ 1 };
    }
    value[0]
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (n, m) = (next(), next());
        let edges: Vec<(usize, usize)> = (0..m).map(|_| (next() - 1, next() - 1)).collect();
        println!("{}", if grundy(n, &edges) != 0 { "First" } else { "Second" });
    }
}
