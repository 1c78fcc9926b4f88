use gamekit::games::ring::*;
use gamekit::*;

const MOST_STONES: u64 = 500;

struct Rules;

fn case(stones: u64) -> Case {
    Case::new().set("n", stones)
}

impl Problem for Rules {
    type Game = Ring;

    const TASK: Task = Task::Duel;

    fn format() -> Format {
        Format::new().games(20).line([int("n", 1, MOST_STONES)])
    }

    fn start(case: &Case) -> Ring {
        Ring::start(case.int("n"))
    }

    /// Every game that the bounds allow.
    fn small() -> Vec<Case> {
        (1..=MOST_STONES).map(case).collect()
    }

    /// An odd ring and an even one. Each size gets its own opening and style from the opponent.
    fn hard(rng: &mut Rng, limit: u64) -> Vec<Case> {
        let stones = rng.near(limit);
        vec![case(stones - 1), case(stones)]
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
