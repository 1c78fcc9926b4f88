use gamekit::games::coins::*;
use gamekit::games::sums::*;
use gamekit::*;

struct Rules;

impl Values for Rules {
    type Item = u64;

    const DISTINCT: bool = true;

    /// The values are linear in `place - 1` once the first head's is taken out, and the head just
    /// after a power of two is worth twice that power.
    fn grundy(&self, place: u64) -> u64 {
        let bits = (0..60).map(|bit| 1 << bit).filter(|bit| (place - 1) & bit != 0);
        bits.fold(1, |value, bit| value ^ (2 * bit) ^ 1)
    }

    fn random(&self, rng: &mut Rng, limit: u64) -> u64 {
        if rng.one_in(8) { rng.any_size(1, limit) } else { rng.near(limit) }
    }

    fn worth(&self, _: &mut Rng, value: u64, _: u64) -> Vec<u64> {
        by_bits(value, |value| {
            Some(value / 2 + 1).filter(|&place| place <= E18 && self.grundy(place) == value)
        })
    }

    fn case(&self, heads: Vec<u64>) -> Case {
        list_case(heads)
    }
}

impl Problem for Rules {
    type Game = Coins<Turtles<3>>;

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
        Some(row_map(&[3, 6]))
    }

    fn smaller(case: &Case) -> Vec<Case> {
        Rules.merged(case.list("a"))
    }

    /// Needs no Grundy values: a lost row has an even number of heads, and is lost as Nim when its
    /// places are counted from 0.
    fn theory(case: &Case) -> Option<String> {
        let heads = case.list("a");
        let nim_sum = heads.iter().fold(0, |sum, place| sum ^ (place - 1));
        Some(Outcome::win_if(heads.len() % 2 == 1 || nim_sum != 0).to_string())
    }

    fn working(position: &Self::Game) -> Vec<String> {
        Rules.xor_lines(position.heads())
    }
}

fn main() {
    run::<Rules>();
}
