use gamekit::games::kayles::*;
use gamekit::*;

const MOST_ROWS: usize = 100_000;

struct Rules;

fn case(rows: Vec<u64>) -> Case {
    Case::new().set_list("a", rows)
}

fn grundy_sum(rows: &[u64]) -> u64 {
    rows.iter().fold(0, |sum, &pins| sum ^ KaylesRow::grundy(pins))
}

/// Adds rows from the periodic part, where the values 1, 2, 4 and 8 all occur, until the sum is 0.
fn balanced(rng: &mut Rng, mut rows: Vec<u64>, limit: u64) -> Vec<u64> {
    let sum = grundy_sum(&rows);
    for value in [1, 2, 4, 8].iter().filter(|&value| sum & value != 0) {
        let top = rng.near(limit).max(KaylesRow::LAST_EXCEPTION + KaylesRow::PERIOD);
        rows.extend((0..=top).rev().find(|&pins| KaylesRow::grundy(pins) == *value));
    }
    rng.shuffle(&mut rows);
    rows
}

impl Problem for Rules {
    type Game = Sum<KaylesRow>;

    fn format() -> Format {
        let rows = int("n", 1, MOST_ROWS as u64).sum(MOST_ROWS as u64);
        Format::new().line([rows]).list("n", int("a", 0, E18))
    }

    fn start(case: &Case) -> Sum<KaylesRow> {
        Sum(case.list("a").iter().map(|&pins| KaylesRow(pins)).collect())
    }

    fn small() -> Vec<Case> {
        let ranges = [(1, 400), (2, 100), (3, 14), (4, 5)];
        ranges.iter().flat_map(|&(length, most)| all_lists(length, 0..=most)).map(case).collect()
    }

    /// A lost sum, and the same with one row changed, which may or may not change its value.
    fn hard(rng: &mut Rng, limit: u64) -> Vec<Case> {
        let mut rows: Vec<u64> = (0..rng.between(1, 3)).map(|_| rng.near(limit)).collect();
        rows.push(rng.between(0, limit.min(2 * KaylesRow::LAST_EXCEPTION)));
        let rows = balanced(rng, rows, limit);
        let mut miss = rows.clone();
        miss[0] = miss[0].saturating_sub(rng.pick(&[1, 2, 5, KaylesRow::PERIOD]));
        vec![case(rows).known(Outcome::Loss), case(miss)]
    }

    /// Every short row in a lost sum, and beside the row that it would equal if it were periodic.
    fn special() -> Vec<Case> {
        let mut rng = Rng::new(0);
        let mut cases = vec![case(vec![E18]), case(vec![E18, E18])];
        for pins in 0..=KaylesRow::LAST_EXCEPTION + 2 * KaylesRow::PERIOD {
            cases.push(case(balanced(&mut rng, vec![pins], 200)).known(Outcome::Loss));
            cases.push(case(vec![pins, pins + 10 * KaylesRow::PERIOD]));
        }
        cases
    }

    fn largest(rng: &mut Rng) -> Vec<Case> {
        let rows = rng.list(MOST_ROWS - 4, 0, E18);
        let mut rows = balanced(rng, rows, E18);
        rows.resize(MOST_ROWS, 0);
        vec![case(rows).known(Outcome::Loss)]
    }

    fn map() -> Option<Map> {
        Some(Map::grid(("row 1", 0..=26), ("row 2", 0..=26), |first, second| {
            case(vec![first, second])
        }))
    }

    fn theory(case: &Case) -> Option<String> {
        Some(Outcome::win_if(grundy_sum(case.list("a")) != 0).to_string())
    }
}

fn main() {
    run::<Rules>();
}
