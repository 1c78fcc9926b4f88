use gamekit::games::nim::*;
use gamekit::*;

struct Rules;

/// Piles of which exactly `winners`, an odd number, have the highest bit that is unbalanced.
fn with_winners(rng: &mut Rng, length: usize, winners: usize, limit: u64) -> Case {
    let top = u64::from(limit.ilog2());
    let bit = 1 << rng.between(top.saturating_sub(3), top - 1);
    let mut piles = Nim::losing(rng, length, (1 << top) - 1);
    for (index, pile) in piles.iter_mut().enumerate() {
        let low_bits = rng.between(0, bit - 1) | if index < winners { bit } else { 0 };
        *pile = (*pile & !(2 * bit - 1)) | low_bits;
    }
    rng.shuffle(&mut piles);
    Nim::case(piles).known(winners)
}

impl Problem for Rules {
    type Game = Nim;

    fn format() -> Format {
        Nim::format()
    }

    fn start(case: &Case) -> Nim {
        Nim(case.list("a").to_vec())
    }

    fn answer(case: &Case, solver: &mut Solver) -> Result<String, String> {
        Ok(solver.winning_moves(&Self::start(case))?.len().to_string())
    }

    fn small() -> Vec<Case> {
        Nim::small()
    }

    fn hard(rng: &mut Rng, limit: u64) -> Vec<Case> {
        let length = rng.between(2, 12) as usize;
        let piles = Nim::losing(rng, length, limit);
        let miss = Nim::near_miss(rng, &piles, limit);
        let winners = rng.index(length) / 2 * 2 + 1;
        vec![Nim::case(piles).known(0), Nim::case(miss), with_winners(rng, length, winners, limit)]
    }

    fn special() -> Vec<Case> {
        Nim::special()
    }

    /// An answer too large for 16 bits, a long loss, and a full file of shorter games.
    fn largest(rng: &mut Rng) -> Vec<Case> {
        let mut cases = vec![with_winners(rng, 200_000, 199_999, E18)];
        cases.push(Nim::case(Nim::losing(rng, 200_000, E18)).known(0));
        cases.extend((0..1000).map(|game| with_winners(rng, 200, game % 100 * 2 + 1, E18)));
        cases
    }

    fn smaller(case: &Case) -> Vec<Case> {
        Nim::smaller(case.list("a"))
    }

    fn map() -> Option<Map> {
        Some(Nim::map())
    }

    /// The number of ones in the highest column where it is odd.
    fn theory(case: &Case) -> Option<String> {
        let piles = case.list("a");
        let ones = |bit: u32| piles.iter().filter(|&pile| (pile >> bit) & 1 == 1).count();
        Some((0..u64::BITS).rev().map(ones).find(|ones| ones % 2 == 1).unwrap_or(0).to_string())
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
