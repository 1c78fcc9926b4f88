//! Hackenbush on a graph: cycles fuse to a point, so a bridge adds 1 and any other edge xors 1.

use std::io::{self, Read};

/// A depth-first search tree, rooted at vertex 0.
struct SearchTree {
    /// Each vertex but the root, with its parent, in the order of the search.
    steps: Vec<(usize, usize)>,
    depth: Vec<usize>,
    has_edge: Vec<bool>,
}

fn search(n: usize, edges: &[(usize, usize)]) -> SearchTree {
    let mut incident = vec![Vec::new(); n];
    for (edge, &(u, v)) in edges.iter().enumerate() {
        incident[u].push((v, edge));
        incident[v].push((u, edge));
    }

    let mut tree =
        SearchTree { steps: Vec::new(), depth: vec![0; n], has_edge: vec![false; edges.len()] };
    let mut visited = vec![false; n];
    visited[0] = true;
    let mut path = vec![0];
    while let Some(&vertex) = path.last() {
        match incident[vertex].pop() {
            Some((child, edge)) if !visited[child] => {
                visited[child] = true;
                tree.steps.push((child, vertex));
                tree.depth[child] = path.len();
                tree.has_edge[edge] = true;
                path.push(child);
            }
            Some(_) => {}
            None => {
                path.pop();
            }
        }
    }
    tree
}

fn grundy(n: usize, edges: &[(usize, usize)]) -> usize {
    let tree = search(n, edges);
    let mut value = vec![0; n];
    // Summed over a subtree, this counts the edges outside the tree that leave it.
    let mut escapes = vec![0; n];
    for (&(u, v), &in_tree) in edges.iter().zip(&tree.has_edge) {
        if !in_tree {
            let (ancestor, descendant) =
                if tree.depth[u] < tree.depth[v] { (u, v) } else { (v, u) };
            escapes[descendant] += 1;
            escapes[ancestor] -= 1;
            value[ancestor] ^= 1;
        }
    }

    for &(child, parent) in tree.steps.iter().rev() {
        let is_bridge = escapes[child] == 0;
        value[parent] ^= if is_bridge { value[child] + 1 } else { value[child] ^ 1 };
        escapes[parent] += escapes[child];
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
