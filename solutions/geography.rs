//! Geography: the first player wins exactly when every maximum matching includes the start.

use std::io::{self, Read};

/// Finds `vertex` a new partner, moving other pairs along an augmenting path if need be.
fn augment(
    vertex: usize,
    neighbours: &[Vec<usize>],
    partner: &mut [Option<usize>],
    tried: &mut [bool],
) -> bool {
    for &wanted in &neighbours[vertex] {
        if tried[wanted] {
            continue;
        }
        tried[wanted] = true;
        let available = match partner[wanted] {
            None => true,
            Some(rival) => augment(rival, neighbours, partner, tried),
        };
        if available {
            partner[wanted] = Some(vertex);
            partner[vertex] = Some(wanted);
            return true;
        }
    }
    false
}

fn first_wins(neighbours: &[Vec<usize>], start: usize) -> bool {
    let n = neighbours.len();
    let mut partner = vec![None; n];
    // Build a maximum matching without the start, which is kept out by marking it as tried.
    for vertex in 0..n {
        if vertex != start && partner[vertex].is_none() {
            let mut tried = vec![false; n];
            tried[start] = true;
            augment(vertex, neighbours, &mut partner, &mut tried);
        }
    }
    augment(start, neighbours, &mut partner, &mut vec![false; n])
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
