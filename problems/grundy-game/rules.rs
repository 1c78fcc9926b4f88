use std::sync::OnceLock;

use gamekit::games::sums::*;
use gamekit::*;

const LARGEST: u64 = 10_000;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Pile(u64);

impl Part for Pile {
    const MOVE: &'static str = "i k: split {k} off pile {i}";

    fn moves(&self) -> impl IntoIterator<Item = Move> {
        (1..=(self.0 - 1) / 2).map(|piece| vec![piece])
    }

    fn apply(&self, numbers: &[u64]) -> Result<Vec<Self>, String> {
        let piece = within("the number split off", numbers[0], 1, self.0 - 1)?;
        let rest = self.0 - piece;
        if piece == rest {
            return Err("the two piles must differ".to_owned());
        }
        Ok(vec![Pile(piece.min(rest)), Pile(piece.max(rest))])
    }

    fn show(&self) -> String {
        self.0.to_string()
    }

    fn draw(&self) -> String {
        stones(self.0)
    }
}

/// Most piles have a common value. Only a rare value xor a common one is common.
fn is_common(value: u64) -> bool {
    (value >> 1).count_ones() % 2 == 1
}

/// The sparse-space method. The splits with a rare piece show the first common value that is out
/// of reach, and other splits are tried only until every value below that one has turned up.
fn table() -> &'static [u64] {
    static TABLE: OnceLock<Vec<u64>> = OnceLock::new();
    TABLE.get_or_init(|| {
        let (mut values, mut rare) = (vec![0u64], Vec::new());
        for pile in 1..=LARGEST as usize {
            let split = |piece: usize| (values[piece] ^ values[pile - piece]) as usize;
            let mut reached = [false; 256];
            for &piece in rare.iter().filter(|&&piece| 2 * piece != pile) {
                reached[split(piece)] = true;
            }
            let ceiling =
                (0..).find(|&value| is_common(value as u64) && !reached[value]).unwrap_or(0);
            let mut missing = reached[..ceiling].iter().filter(|&&found| !found).count();
            for value in (1..=(pile - 1) / 2).map(split) {
                if missing == 0 {
                    break;
                }
                missing -= usize::from(value < ceiling && !reached[value]);
                reached[value] = true;
            }
            let value = reached.iter().take_while(|&&found| found).count() as u64;
            rare.extend((!is_common(value)).then_some(pile));
            values.push(value);
        }
        values
    })
}

struct Rules;

impl Values for Rules {
    type Item = u64;

    fn grundy(&self, pile: u64) -> u64 {
        table()[pile as usize]
    }

    fn random(&self, rng: &mut Rng, limit: u64) -> u64 {
        if rng.one_in(4) { rng.between(1, limit) } else { rng.near(limit) }
    }

    fn worth(&self, rng: &mut Rng, value: u64, limit: u64) -> Vec<u64> {
        by_bits(value, |value| index_of(rng, table(), value, limit))
    }

    fn case(&self, piles: Vec<u64>) -> Case {
        list_case(piles)
    }
}

impl Problem for Rules {
    type Game = Sum<Pile>;

    fn format() -> Format {
        list_format(1, LARGEST)
    }

    fn start(case: &Case) -> Sum<Pile> {
        Sum(case.list("a").iter().copied().map(Pile).collect())
    }

    fn small() -> Vec<Case> {
        short_lists(1, &[600, 90, 14, 6])
    }

    fn hard(rng: &mut Rng, limit: u64) -> Vec<Case> {
        Rules.hard_sums(rng, limit.min(LARGEST))
    }

    /// The bound, every lost pile, and the first pile of each value.
    fn special() -> Vec<Case> {
        let is_first = |pile: u64| !table()[..pile as usize].contains(&Rules.grundy(pile));
        let delicate = (1..=LARGEST).filter(|&pile| Rules.grundy(pile) == 0 || is_first(pile));
        Rules.witnesses(delicate.chain(near_overflow(LARGEST)), LARGEST)
    }

    /// The most piles, then the most games that each need nearly the whole table.
    fn largest(rng: &mut Rng) -> Vec<Case> {
        let mut cases = vec![Rules.long_sum(rng, MOST_PARTS, 0, LARGEST)];
        for _ in 0..1000 {
            let total = rng.between(0, 1) << rng.between(0, 6);
            cases.push(Rules.long_sum(rng, MOST_PARTS / 1000, total, LARGEST));
        }
        cases
    }

    fn map() -> Option<Map> {
        let case = |first, second| list_case(vec![first, second]);
        Some(Map::grid(("pile 1", 1..=27), ("pile 2", 1..=27), case))
    }

    fn smaller(case: &Case) -> Vec<Case> {
        Rules.merged(case.list("a"))
    }

    fn theory(case: &Case) -> Option<String> {
        Some(Rules.winner(case.list("a")))
    }

    fn working(position: &Self::Game) -> Vec<String> {
        let piles: Vec<u64> = position.0.iter().map(|pile| pile.0).collect();
        Rules.xor_lines(&piles)
    }
}

fn main() {
    run::<Rules>();
}
