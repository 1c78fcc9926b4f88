use gamekit::games::nim::*;
use gamekit::*;

struct Rules;

impl Problem for Rules {
    type Game = Nim;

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
        Nim::largest(rng)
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
