use gamekit::games::graphs::*;
use gamekit::games::hackenbush::*;
use gamekit::*;

const MOST: u64 = 200_000;

fn value(vertices: u64, edges: &[Edge]) -> u64 {
    Hackenbush::tree_value(edges, &vec![0; vertices as usize + 1])
}

/// Every tree in which parents have lower numbers. With `level_order`, only those whose children
/// are numbered in the order of their parents, which still gives every shape.
fn trees(vertices: u64, level_order: bool) -> Vec<Vec<Edge>> {
    let mut trees = vec![Vec::new()];
    for child in 2..=vertices {
        let grow = |tree: Vec<Edge>| {
            let first = tree.last().filter(|_| level_order).map_or(1, |edge| edge.0);
            (first..child).map(move |parent| [&tree[..], &[(parent, child)]].concat())
        };
        trees = trees.into_iter().flat_map(grow).collect();
    }
    trees
}

struct Rules;

impl Problem for Rules {
    type Game = Hackenbush;

    fn format() -> Format {
        Format::new()
            .line([int("n", 1, MOST).sum(MOST)])
            .rows("n-1", [int("u", 1, "n"), int("v", 1, "n")])
    }

    fn check(case: &Case) -> Result<(), String> {
        Hackenbush::check_connected(case)
    }

    fn start(case: &Case) -> Hackenbush {
        Hackenbush::start(case)
    }

    /// Every shape of up to ten vertices; the smallest also with their edges turned round.
    fn small() -> Vec<Case> {
        let mut cases = Vec::new();
        for vertices in 1..=10 {
            for edges in trees(vertices, vertices > 8) {
                if vertices <= 6 {
                    cases.push(graph_case(vertices, edges.iter().map(|&(u, v)| (v, u))));
                }
                cases.push(graph_case(vertices, edges));
            }
        }
        cases
    }

    fn hard(rng: &mut Rng, limit: u64) -> Vec<Case> {
        let vertices = rng.any_size(2, limit.min(1000));
        let reach = rng.any_size(2, vertices);
        let edges = Hackenbush::random_tree(rng, vertices, reach);
        Hackenbush::loss_and_near_miss(rng, vertices, &edges, value(vertices, &edges))
    }

    fn special() -> Vec<Case> {
        (0..=9).map(|bits| Hackenbush::power_path(&mut Rng::new(0), bits)).collect()
    }

    /// The longest path, a wide star, a value of 2^16, and a deep tree made into a loss.
    fn largest(rng: &mut Rng) -> Vec<Case> {
        let path = Hackenbush::with_path(rng, 1, &[], MOST - 1).known(Outcome::Win);
        let rays: Vec<Edge> = (2..=MOST / 2 + 1).map(|leaf| (1, leaf)).collect();
        let star = Hackenbush::with_path(rng, MOST / 2 + 1, &rays, 0).known(Outcome::Loss);
        let edges = Hackenbush::random_tree(rng, MOST / 2, 3);
        let deep = Hackenbush::with_path(rng, MOST / 2, &edges, value(MOST / 2, &edges));
        vec![path, star, Hackenbush::power_path(rng, 16), deep.known(Outcome::Loss)]
    }

    fn theory(case: &Case) -> Option<String> {
        Some(Outcome::win_if(value(case.int("n"), &case.pairs("u", "v")) != 0).to_string())
    }
}

fn main() {
    run::<Rules>();
}
