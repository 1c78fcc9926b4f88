use gamekit::games::nim::*;
use gamekit::*;

struct Rules;

impl Problem for Rules {
    type Game = Nim;

    const TASK: Task = Task::WinningMove;

    fn format() -> Format {
        Nim::format()
    }

    fn start(case: &Case) -> Nim {
        Nim(case.list("a").to_vec())
    }

    fn small() -> Vec<Case> {
        Nim::small()
    }

    fn hard(rng: &mut Rng, limit: u64) -> Vec<Case> {
        Nim::hard(rng, limit)
    }

    fn special() -> Vec<Case> {
        Nim::special()
    }

    fn largest(rng: &mut Rng) -> Vec<Case> {
        // One win whose only winning move is in the last of many large piles.
        let mut piles = rng.list(199_999, E18 / 4, E18 / 2);
        piles.push(E18);
        let mut cases = Nim::largest(rng);
        cases.push(Nim::case(piles).known(Outcome::Win));
        cases
    }

    fn smaller(case: &Case) -> Vec<Case> {
        Nim::smaller(case.list("a"))
    }

    fn map() -> Option<Map> {
        Some(Nim::map())
    }

    fn strategy(position: &Nim) -> Option<Strategy> {
        Some(position.strategy())
    }

    fn working(position: &Nim) -> Vec<String> {
        position.working()
    }
}

fn main() {
    run::<Rules>();
}
