// expect: WA
// mistake: Asks whether the start is in one maximum matching, not in all of them.

use std::io::{self, Read};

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
    for vertex in 0..n {
        if partner[vertex].is_none() {
            augment(vertex, neighbours, &mut partner, &mut vec![false; n]);
        }
    }
    partner[start].is_some()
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
