// expect: WA
// mistake: Takes the first end of each edge to be on the left and the second on the right.

use std::io::{self, Read};

fn augment(
    left: usize,
    rights: &[Vec<usize>],
    owner: &mut [Option<usize>],
    tried: &mut [bool],
) -> bool {
    for &right in &rights[left] {
        if tried[right] {
            continue;
        }
        tried[right] = true;
        if owner[right].map_or(true, |rival| augment(rival, rights, owner, tried)) {
            owner[right] = Some(left);
            return true;
        }
    }
    false
}

fn matching_size(n: usize, edges: &[(usize, usize)]) -> usize {
    let mut rights = vec![Vec::new(); n];
    for &(left, right) in edges {
        rights[left].push(right);
    }
    let mut owner = vec![None; n];
    (0..n).filter(|&left| augment(left, &rights, &mut owner, &mut vec![false; n])).count()
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (n, m, start) = (next(), next(), next() - 1);
        let mut edges: Vec<(usize, usize)> = (0..m).map(|_| (next() - 1, next() - 1)).collect();
        let with_start = matching_size(n, &edges);
        edges.retain(|&(u, v)| u != start && v != start);
        println!("{}", if matching_size(n, &edges) < with_start { "First" } else { "Second" });
    }
}
