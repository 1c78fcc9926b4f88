use gamekit::games::nim::*;
use gamekit::*;

const MOST_PILES: usize = 20;
const MOST_STONES: u64 = 50;

struct Rules;

impl Problem for Rules {
    type Game = Nim;

    const TASK: Task = Task::Duel;

    fn format() -> Format {
        let piles = int("n", 1, MOST_PILES as u64);
        Format::new().games(20).line([piles]).list("n", int("a", 0, MOST_STONES))
    }

    fn start(case: &Case) -> Nim {
        Nim(case.list("a").to_vec())
    }

    fn small() -> Vec<Case> {
        let ranges = [(1, MOST_STONES), (2, 20), (3, 11), (4, 7), (5, 4), (6, 2)];
        ranges
            .iter()
            .flat_map(|&(length, most)| all_lists(length, 0..=most))
            .map(Nim::case)
            .collect()
    }

    fn hard(rng: &mut Rng, limit: u64) -> Vec<Case> {
        let length = rng.between(2, MOST_PILES as u64) as usize;
        let piles = Nim::losing(rng, length, limit);
        let miss = Nim::near_miss(rng, &piles, limit);
        vec![Nim::case(piles).known(Outcome::Loss), Nim::case(miss).known(Outcome::Win)]
    }

    fn special() -> Vec<Case> {
        let full = |length: usize| vec![MOST_STONES; length];
        let lists =
            vec![vec![0], vec![0; MOST_PILES], full(1), full(MOST_PILES - 1), full(MOST_PILES)];
        lists.into_iter().map(Nim::case).collect()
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
