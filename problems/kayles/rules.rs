use gamekit::games::kayles::*;
use gamekit::games::sums::*;
use gamekit::*;

/// Every value occurs by the end of the first full period.
const SETTLED: u64 = KaylesRow::LAST_EXCEPTION + KaylesRow::PERIOD;

struct Rules;

impl Values for Rules {
    type Item = u64;

    fn grundy(&self, pins: u64) -> u64 {
        KaylesRow::grundy(pins)
    }

    fn random(&self, rng: &mut Rng, limit: u64) -> u64 {
        if rng.one_in(6) { rng.between(0, limit.min(SETTLED)) } else { rng.near(limit) }
    }

    fn worth(&self, rng: &mut Rng, value: u64, limit: u64) -> Vec<u64> {
        by_bits(value, |value| {
            let near_limit = (0..=rng.near(limit)).rev().take(KaylesRow::PERIOD as usize);
            near_limit.chain(0..=SETTLED).find(|&pins| self.grundy(pins) == value)
        })
    }

    fn case(&self, rows: Vec<u64>) -> Case {
        list_case(rows)
    }
}

impl Problem for Rules {
    type Game = Sum<KaylesRow>;

    fn format() -> Format {
        list_format(0, E18)
    }

    fn start(case: &Case) -> Sum<KaylesRow> {
        Sum(case.list("a").iter().copied().map(KaylesRow).collect())
    }

    fn small() -> Vec<Case> {
        short_lists(0, &[400, 100, 14, 5])
    }

    fn hard(rng: &mut Rng, limit: u64) -> Vec<Case> {
        Rules.hard_sums(rng, limit)
    }

    /// Every short row, also beside the row that it would equal without exceptions.
    fn special() -> Vec<Case> {
        let short = 0..=SETTLED + KaylesRow::PERIOD;
        let mut cases = Rules.witnesses(short.clone().chain(near_overflow(E18)), 1000);
        cases.extend(short.map(|pins| list_case(vec![pins, pins + 10 * KaylesRow::PERIOD])));
        cases
    }

    fn largest(rng: &mut Rng) -> Vec<Case> {
        vec![Rules.long_sum(rng, MOST_PARTS, 0, E18)]
    }

    fn smaller(case: &Case) -> Vec<Case> {
        Rules.merged(case.list("a"))
    }

    fn map() -> Option<Map> {
        let case = |first, second| list_case(vec![first, second]);
        Some(Map::grid(("row 1", 0..=26), ("row 2", 0..=26), case))
    }

    fn theory(case: &Case) -> Option<String> {
        Some(Rules.winner(case.list("a")))
    }

    fn working(position: &Self::Game) -> Vec<String> {
        let rows: Vec<u64> = position.0.iter().map(|row| row.0).collect();
        Rules.xor_lines(&rows)
    }
}

fn main() {
    run::<Rules>();
}
