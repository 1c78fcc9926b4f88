use std::array;
use std::sync::OnceLock;

use gamekit::games::coins::*;
use gamekit::games::sums::*;
use gamekit::*;

const MOST_HEADS: usize = 10_000;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Corners;

impl Turning for Corners {
    type Place = (u64, u64);

    const MOVE: &'static str =
        "x y p q: turn the corners from ({p}, {q}) to the head at ({x}, {y})";

    fn moves_at((x, y): (u64, u64)) -> impl Iterator<Item = Move> {
        let columns = if y == 0 { 0 } else { x };
        (0..columns).flat_map(move |p| (0..y).map(move |q| vec![x, y, p, q]))
    }

    fn turned(numbers: &[u64]) -> Result<Vec<(u64, u64)>, String> {
        let (x, y, p, q) = (numbers[0], numbers[1], numbers[2], numbers[3]);
        if p >= x || q >= y {
            return Err("p must be below x, and q below y".to_owned());
        }
        Ok(vec![(x, y), (p, y), (x, q), (p, q)])
    }

    fn picture(heads: &[(u64, u64)]) -> Option<String> {
        let last = heads.iter().map(|&(x, y)| x.max(y)).max().filter(|&last| last <= 20)?;
        let mut picture = String::new();
        for y in (0..=last).rev() {
            let coins: String =
                (0..=last).map(|x| if heads.contains(&(x, y)) { "  H" } else { "  ·" }).collect();
            picture += &format!("{y:>2}{coins}\n");
        }
        Some((0..=last).fold(picture + "  ", |picture, x| picture + &format!("{x:>3}")))
    }
}

fn bits(number: u64) -> impl Iterator<Item = usize> {
    (0..64).filter(move |bit| (number >> bit) & 1 == 1)
}

/// The nim product of `2^i` and `2^j`. Each is a product of different Fermat powers `2^(2^k)`, one
/// for each bit of its exponent, and the square of a Fermat power `F` is `F xor F / 2`.
fn power_product(i: usize, j: usize, known: &mut [[u64; 64]; 64]) -> u64 {
    if i & j == 0 {
        return 1 << (i | j);
    }
    if known[i][j] == 0 {
        let shared = 1 << (i & j).ilog2();
        for bit in bits(power_product(i ^ shared, j ^ shared, known)) {
            known[i][j] ^=
                power_product(bit, shared, known) ^ power_product(bit, shared - 1, known);
        }
    }
    known[i][j]
}

fn power_products() -> &'static [[u64; 64]; 64] {
    static TABLE: OnceLock<[[u64; 64]; 64]> = OnceLock::new();
    TABLE.get_or_init(|| {
        let mut known = [[0; 64]; 64];
        array::from_fn(|i| array::from_fn(|j| power_product(i, j, &mut known)))
    })
}

struct Rules;

impl Values for Rules {
    type Item = (u64, u64);

    const DISTINCT: bool = true;

    /// Expands both numbers into their bits.
    fn grundy(&self, (x, y): (u64, u64)) -> u64 {
        let columns: Vec<usize> = bits(y).collect();
        let rows = bits(x).map(|i| &power_products()[i]);
        rows.fold(0, |sum, row| columns.iter().fold(sum, |sum, &j| sum ^ row[j]))
    }

    fn random(&self, rng: &mut Rng, limit: u64) -> (u64, u64) {
        let mut coordinate =
            || if rng.one_in(6) { rng.any_size(0, limit) } else { rng.near(limit) };
        (coordinate(), coordinate())
    }

    /// A Fermat power times a smaller number is their ordinary product.
    fn worth(&self, rng: &mut Rng, value: u64, _: u64) -> Vec<(u64, u64)> {
        let fermat = 1 << (1 << (value | 2).ilog2().ilog2());
        let halves = [(fermat, value / fermat), (1, value % fermat)];
        let heads = halves.iter().filter(|head| head.1 != 0);
        heads.map(|&(x, y)| if rng.one_in(2) { (x, y) } else { (y, x) }).collect()
    }

    fn case(&self, heads: Vec<(u64, u64)>) -> Case {
        Case::new().set_pairs("x", "y", heads)
    }
}

impl Problem for Rules {
    type Game = Coins<Corners>;

    fn format() -> Format {
        let heads = int("n", 1, MOST_HEADS as u64).sum(MOST_HEADS as u64);
        Format::new().line([heads]).rows("n", [int("x", 0, E18), int("y", 0, E18)]).distinct()
    }

    fn start(case: &Case) -> Coins<Corners> {
        Coins::new(case.pairs("x", "y"))
    }

    /// One head up to (31, 31), two up to (10, 10), three up to (4, 4), and every 3 by 3 pattern.
    fn small() -> Vec<Case> {
        let mut games = Vec::new();
        for (heads, last) in [(1, 31), (2, 10), (3, 4)] {
            let lists = all_lists(2 * heads, 0..=last);
            games.extend(
                lists
                    .iter()
                    .map(|list| cancel_pairs(list.chunks(2).map(|xy| (xy[0], xy[1])).collect())),
            );
        }
        let place = |bit: usize| (bit as u64 / 3 + 1, bit as u64 % 3 + 1);
        games.extend((1..1 << 9).map(|set| bits(set).map(place).collect::<Vec<_>>()));
        // Beside a Nim pile of its own value, a head shows that exact value to search.
        let heads = all_lists(2, 2..=31).into_iter().map(|xy| (xy[0], xy[1]));
        games.extend(heads.map(|head| vec![head, (1, Rules.grundy(head))]));
        games.into_iter().filter(|heads| !heads.is_empty()).map(|heads| Rules.case(heads)).collect()
    }

    /// Besides the usual sums, a loss that needs no product: the distributive law.
    fn hard(rng: &mut Rng, limit: u64) -> Vec<Case> {
        let mut cases = Rules.hard_sums(rng, limit);
        let (x, y) = (rng.near(limit), rng.near(limit));
        let part = y & rng.next_u64();
        cases.push(
            Rules.case(cancel_pairs(vec![(x, y), (x, part), (y ^ part, x)])).known(Outcome::Loss),
        );
        cases.truncate(if rng.one_in(4) { 3 } else { 2 });
        cases
    }

    fn special() -> Vec<Case> {
        let heads = near_overflow(E18).into_iter().flat_map(|x| [(x, x), (x, 0), (E18, x)]);
        Rules.witnesses(heads, 100)
    }

    fn largest(rng: &mut Rng) -> Vec<Case> {
        vec![Rules.long_sum(rng, MOST_HEADS, 0, E18)]
    }

    fn map() -> Option<Map> {
        let case = |x, y| Rules.case(vec![(x, y), (1, 1)]);
        Some(Map::grid(("x", 0..=15), ("y", 0..=15), case).caption("with a second head at (1, 1)"))
    }

    fn smaller(case: &Case) -> Vec<Case> {
        Rules.merged(&case.pairs("x", "y"))
    }

    fn theory(case: &Case) -> Option<String> {
        Some(Rules.winner(&case.pairs("x", "y")))
    }

    fn working(position: &Self::Game) -> Vec<String> {
        Rules.xor_lines(position.heads())
    }
}

fn main() {
    run::<Rules>();
}
