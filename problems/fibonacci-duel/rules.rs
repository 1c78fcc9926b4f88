use gamekit::games::fibonacci::*;
use gamekit::*;

const MOST_STONES: u64 = 1000;

struct Rules;

impl Problem for Rules {
    type Game = FibonacciNim;

    const TASK: Task = Task::Duel;

    fn format() -> Format {
        Format::new().games(20).line([int("n", 2, MOST_STONES)])
    }

    fn start(case: &Case) -> FibonacciNim {
        FibonacciNim::start(case.int("n"))
    }

    /// Every game that the bounds allow.
    fn small() -> Vec<Case> {
        (2..=MOST_STONES).map(FibonacciNim::case).collect()
    }

    /// Any pile makes a hard duel, since every move must be right.
    fn hard(rng: &mut Rng, limit: u64) -> Vec<Case> {
        vec![FibonacciNim::case(rng.near(limit))]
    }

    /// Every losing pile, with both neighbours.
    fn special() -> Vec<Case> {
        let losses = FIBONACCI.iter().filter(|loss| (3..MOST_STONES).contains(loss));
        losses.flat_map(|&loss| loss - 1..=loss + 1).map(FibonacciNim::case).collect()
    }

    fn map() -> Option<Map> {
        Some(Map::strip("n", 2..=100, FibonacciNim::case))
    }

    fn strategy(position: &FibonacciNim) -> Option<Strategy> {
        Some(position.strategy())
    }

    fn working(position: &FibonacciNim) -> Vec<String> {
        position.working()
    }
}

fn main() {
    run::<Rules>();
}
