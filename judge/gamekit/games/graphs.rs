//! Building and checking graphs whose vertices are numbered from 1.

use crate::*;

pub type Edge = (u64, u64);

/// `n`, and the rows `u v`.
pub fn graph_case(vertices: u64, edges: impl IntoIterator<Item = Edge>) -> Case {
    Case::new().set("n", vertices).set_pairs("u", "v", edges)
}

/// The far ends of each vertex's directed edges. Entry 0 is not used.
pub fn successor_lists(vertices: u64, edges: &[Edge]) -> Vec<Vec<u64>> {
    let mut lists = vec![Vec::new(); vertices as usize + 1];
    for &(from, to) in edges {
        lists[from as usize].push(to);
    }
    lists
}

/// The same for undirected edges.
pub fn neighbour_lists(vertices: u64, edges: &[Edge]) -> Vec<Vec<u64>> {
    let both_ways: Vec<Edge> = edges.iter().flat_map(|&(u, v)| [(u, v), (v, u)]).collect();
    successor_lists(vertices, &both_ways)
}

/// Every subset of a few possible edges.
pub fn edge_sets(possible: &[Edge]) -> impl Iterator<Item = Vec<Edge>> + '_ {
    (0..1u64 << possible.len()).map(move |set| {
        possible
            .iter()
            .zip(0..)
            .filter(|(_, bit)| (set >> bit) & 1 == 1)
            .map(|(&edge, _)| edge)
            .collect()
    })
}

/// Every `(u, v)` with `u < v`.
pub fn vertex_pairs(vertices: u64) -> Vec<Edge> {
    (1..=vertices).flat_map(|v| (1..v).map(move |u| (u, v))).collect()
}

/// Hides a construction: renumbers the vertices from `first` on, and shuffles the edges.
pub fn renumbered(rng: &mut Rng, vertices: u64, first: usize, edges: &[Edge]) -> Vec<Edge> {
    let mut labels: Vec<u64> = (0..=vertices).collect();
    rng.shuffle(&mut labels[first..]);
    let mut edges: Vec<Edge> =
        edges.iter().map(|&(u, v)| (labels[u as usize], labels[v as usize])).collect();
    rng.shuffle(&mut edges);
    edges
}

/// Writes the ends of each undirected edge in a random order.
pub fn either_way(rng: &mut Rng, edges: Vec<Edge>) -> Vec<Edge> {
    edges.into_iter().map(|(u, v)| if rng.one_in(2) { (u, v) } else { (v, u) }).collect()
}

/// Groups of vertices that can be merged (union-find).
pub struct Groups(Vec<u64>);

impl Groups {
    /// Each vertex alone.
    pub fn new(vertices: u64) -> Self {
        Groups((0..=vertices).collect())
    }

    /// The connected components.
    pub fn joined_by(vertices: u64, edges: impl IntoIterator<Item = Edge>) -> Self {
        let mut groups = Self::new(vertices);
        for (u, v) in edges {
            groups.merge(u, v);
        }
        groups
    }

    pub fn leader(&mut self, mut vertex: u64) -> u64 {
        while self.0[vertex as usize] != vertex {
            self.0[vertex as usize] = self.0[self.0[vertex as usize] as usize];
            vertex = self.0[vertex as usize];
        }
        vertex
    }

    /// The leader of `host` leads the merged group.
    pub fn merge(&mut self, guest: u64, host: u64) {
        let guest = self.leader(guest);
        self.0[guest as usize] = self.leader(host);
    }

    pub fn together(&mut self, u: u64, v: u64) -> bool {
        self.leader(u) == self.leader(v)
    }
}
