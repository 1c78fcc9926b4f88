use gamekit::games::graphs::*;
use gamekit::games::hackenbush::*;
use gamekit::*;

const MOST: u64 = 200_000;

/// Really fuses the cycles: each edge merges the groups along the path between its ends in a
/// breadth-first tree, if it is not an edge of that tree.
fn value(vertices: u64, edges: &[Edge]) -> u64 {
    let neighbours = neighbour_lists(vertices, edges);
    let (mut parent, mut rank) = (vec![0; neighbours.len()], vec![0; neighbours.len()]);
    let (mut order, mut done) = (vec![1], 0);
    while let Some(&vertex) = order.get(done) {
        done += 1;
        for &child in &neighbours[vertex as usize] {
            if child != 1 && parent[child as usize] == 0 {
                (parent[child as usize], rank[child as usize]) = (vertex, order.len());
                order.push(child);
            }
        }
    }

    let (mut groups, mut has_tree_edge) = (Groups::new(vertices), vec![false; neighbours.len()]);
    for &(u, v) in edges {
        let (early, late) = if rank[u as usize] < rank[v as usize] { (u, v) } else { (v, u) };
        if parent[late as usize] == early && !has_tree_edge[late as usize] {
            has_tree_edge[late as usize] = true;
            continue;
        }
        while !groups.together(u, v) {
            let (u, v) = (groups.leader(u), groups.leader(v));
            let deeper = if rank[u as usize] < rank[v as usize] { v } else { u };
            groups.merge(deeper, parent[deeper as usize]);
        }
    }

    let (mut bridges, mut loops) = (Vec::new(), vec![0; neighbours.len()]);
    for (u, v) in edges.iter().map(|&(u, v)| (groups.leader(u), groups.leader(v))) {
        if u == v {
            loops[u as usize] += 1;
        } else {
            bridges.push((u, v));
        }
    }
    Hackenbush::tree_value(&bridges, &loops)
}

/// A tree and `extra` edges, most of which span a short walk up the tree.
/// Loops, parallel edges and bridges all occur.
fn random_graph(rng: &mut Rng, vertices: u64, reach: u64, extra: u64) -> Vec<Edge> {
    let mut edges = Hackenbush::random_tree(rng, vertices, reach);
    for _ in 0..extra {
        let start = rng.between(1, vertices);
        let mut end = if rng.one_in(4) { vertices.min(start + 1) } else { start };
        for _ in 0..rng.between(0, 4) {
            end = if end == 1 { 1 } else { edges[end as usize - 2].0 };
        }
        edges.push((start, end));
    }
    edges
}

/// Every sorted list of up to `most` edges, loops and repeats included.
fn multigraphs(vertices: u64, most: usize) -> Vec<Vec<Edge>> {
    let loops = (1..=vertices).map(|vertex| (vertex, vertex));
    let mut graphs = vec![Vec::new()];
    for edge in vertex_pairs(vertices).into_iter().chain(loops) {
        let repeat = |graph: Vec<Edge>| {
            (0..=most - graph.len()).map(move |copies| [graph.clone(), vec![edge; copies]].concat())
        };
        graphs = graphs.into_iter().flat_map(repeat).collect();
    }
    graphs
}

/// So many parallel edges at the root, with one more edge on top.
fn bundle(copies: usize) -> Case {
    graph_case(3, [vec![(1, 2); copies], vec![(2, 3)]].concat())
        .known(Outcome::win_if(copies % 2 == 0))
}

struct Rules;

impl Problem for Rules {
    type Game = Hackenbush;

    fn format() -> Format {
        let sizes = [int("n", 1, MOST).sum(MOST), int("m", 0, MOST).sum(MOST)];
        Format::new().line(sizes).rows("m", [int("u", 1, "n"), int("v", 1, "n")])
    }

    fn check(case: &Case) -> Result<(), String> {
        Hackenbush::check_connected(case)
    }

    fn start(case: &Case) -> Hackenbush {
        Hackenbush::start(case)
    }

    /// Every connected graph of up to five vertices and six edges, and a sample of larger ones.
    fn small() -> Vec<Case> {
        let graphs = |vertices| {
            multigraphs(vertices, 6).into_iter().map(move |edges| graph_case(vertices, edges))
        };
        let mut cases: Vec<Case> =
            (1..=5).flat_map(graphs).filter(|case| Self::check(case).is_ok()).collect();
        let mut rng = Rng::new(0);
        for _ in 0..1500 {
            let (vertices, extra) = (rng.between(6, 9), rng.between(1, 3));
            cases.push(graph_case(vertices, random_graph(&mut rng, vertices, 3, extra)));
        }
        cases
    }

    fn hard(rng: &mut Rng, limit: u64) -> Vec<Case> {
        let vertices = rng.any_size(2, limit.min(1000));
        let (reach, extra) = (rng.any_size(1, vertices.min(12)), rng.between(1, vertices / 2));
        let edges = random_graph(rng, vertices, reach, extra);
        Hackenbush::loss_and_near_miss(rng, vertices, &edges, value(vertices, &edges))
    }

    /// Values and counts of parallel edges that vanish in a narrow integer.
    fn special() -> Vec<Case> {
        let mut cases: Vec<Case> =
            (0..=9).map(|bits| Hackenbush::power_path(&mut Rng::new(0), bits)).collect();
        cases.extend((255..=258).map(bundle));
        cases
    }

    /// The longest cycle, a deep graph made into a loss, a dense one, and counts of 2^16.
    fn largest(rng: &mut Rng) -> Vec<Case> {
        let ring: Vec<Edge> = (1..=MOST).map(|vertex| (vertex, vertex % MOST + 1)).collect();
        let mut cases = vec![Hackenbush::with_path(rng, MOST, &ring, 0).known(Outcome::Loss)];
        for (vertices, extra) in [(MOST / 2 - MOST / 8, MOST / 8), (1000, MOST / 4)] {
            let edges = random_graph(rng, vertices, 3, extra);
            cases.push(
                Hackenbush::with_path(rng, vertices, &edges, value(vertices, &edges))
                    .known(Outcome::Loss),
            );
        }
        cases.extend([Hackenbush::power_path(rng, 16), bundle((1 << 16) + 1)]);
        cases
    }

    fn theory(case: &Case) -> Option<String> {
        Some(Outcome::win_if(value(case.int("n"), &case.pairs("u", "v")) != 0).to_string())
    }
}

fn main() {
    run::<Rules>();
}
