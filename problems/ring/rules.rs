use gamekit::games::ring::*;
use gamekit::*;

struct Rules;

fn case(stones: u64) -> Case {
    Case::new().set("n", stones)
}

impl Problem for Rules {
    type Game = Ring;

    fn format() -> Format {
        Format::new().line([int("n", 1, E18)])
    }

    fn start(case: &Case) -> Ring {
        Ring::start(case.int("n"))
    }

    /// A ring of `n` has `2n` moves, so the search is quadratic.
    fn small() -> Vec<Case> {
        (1..=1200).map(case).collect()
    }

    /// Any large ring is lost. The near misses are those that look like 1 or 2 when cut short.
    fn hard(rng: &mut Rng, limit: u64) -> Vec<Case> {
        let round = rng.near(limit).next_power_of_two() / 2;
        let rings = [rng.near(limit), round + rng.between(0, 2)];
        rings.iter().map(|&stones| case(stones.max(3)).known(Outcome::Loss)).collect()
    }

    fn strategy(position: &Ring) -> Option<Strategy> {
        Some(position.strategy())
    }

    fn working(position: &Ring) -> Vec<String> {
        position.working()
    }
}

fn main() {
    run::<Rules>();
}
