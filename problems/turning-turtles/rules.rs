use gamekit::games::coins::*;
use gamekit::games::sums::*;
use gamekit::*;

struct Rules;

impl Values for Rules {
    type Item = u64;

    const DISTINCT: bool = true;

    fn grundy(&self, place: u64) -> u64 {
        place
    }

    fn random(&self, rng: &mut Rng, limit: u64) -> u64 {
        if rng.one_in(8) { rng.any_size(1, limit) } else { rng.near(limit) }
    }

    fn worth(&self, _: &mut Rng, value: u64, _: u64) -> Vec<u64> {
        by_bits(value, |place| (place <= E18).then_some(place))
    }

    fn case(&self, heads: Vec<u64>) -> Case {
        list_case(heads)
    }
}

impl Problem for Rules {
    type Game = Coins<Turtles<2>>;

    fn format() -> Format {
        row_format()
    }

    fn start(case: &Case) -> Self::Game {
        Coins::new(case.list("a").to_vec())
    }

    fn small() -> Vec<Case> {
        small_rows()
    }

    fn hard(rng: &mut Rng, limit: u64) -> Vec<Case> {
        Rules.hard_sums(rng, limit)
    }

    fn special() -> Vec<Case> {
        Rules.witnesses(near_overflow(E18), 100)
    }

    fn largest(rng: &mut Rng) -> Vec<Case> {
        vec![Rules.long_sum(rng, MOST_PARTS, 0, E18)]
    }

    fn map() -> Option<Map> {
        Some(row_map(&[5]))
    }

    fn smaller(case: &Case) -> Vec<Case> {
        Rules.merged(case.list("a"))
    }

    /// Counts instead of xoring: a row is lost if each binary column has an even number of ones.
    fn theory(case: &Case) -> Option<String> {
        let ones =
            |bit: u32| case.list("a").iter().filter(|&place| (place >> bit) % 2 == 1).count();
        Some(Outcome::win_if((0..64).any(|bit| ones(bit) % 2 == 1)).to_string())
    }

    fn working(position: &Self::Game) -> Vec<String> {
        Rules.xor_lines(position.heads())
    }
}

fn main() {
    run::<Rules>();
}
