use gamekit::games::wythoff::*;
use gamekit::*;

const MOST_STONES: u64 = 1000;

struct Rules;

impl Problem for Rules {
    type Game = Wythoff;

    const TASK: Task = Task::Duel;

    fn format() -> Format {
        Format::new().games(20).line([int("x", 0, MOST_STONES), int("y", 0, MOST_STONES)])
    }

    fn start(case: &Case) -> Wythoff {
        Wythoff(case.int("x"), case.int("y"))
    }

    fn small() -> Vec<Case> {
        Wythoff::small(120)
    }

    fn hard(rng: &mut Rng, limit: u64) -> Vec<Case> {
        Wythoff::hard(rng, limit)
    }

    /// The last losing pairs within the bounds, which a list that stops early leaves out.
    fn special() -> Vec<Case> {
        let pairs = (0..MOST_STONES).rev().map(Wythoff::losing_pair);
        let last_pairs = pairs.filter(|pair| pair.1 <= MOST_STONES).take(2);
        let both_ways = last_pairs.flat_map(|(lower, upper)| [(lower, upper), (upper, lower)]);
        both_ways.map(|(x, y)| Wythoff::case(x, y).known(Outcome::Loss)).collect()
    }

    fn smaller(case: &Case) -> Vec<Case> {
        Wythoff::smaller(case.int("x"), case.int("y"))
    }

    fn strategy(position: &Wythoff) -> Option<Strategy> {
        Some(position.strategy())
    }

    fn working(position: &Wythoff) -> Vec<String> {
        position.working()
    }
}

fn main() {
    run::<Rules>();
}
