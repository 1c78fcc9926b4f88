use gamekit::games::ring::*;
use gamekit::*;

struct Rules;

fn case(n: u64, k: u64) -> Case {
    Case::new().set("n", n).set("k", k)
}

impl Problem for Rules {
    type Game = Ring;

    fn format() -> Format {
        Format::new().line([int("n", 1, E18), int("k", 1, E18)])
    }

    fn start(case: &Case) -> Ring {
        Ring::taking_up_to(case.int("n"), case.int("k").min(case.int("n")))
    }

    /// A ring has `n * k` moves, so the long rings go with a small `k`.
    fn small() -> Vec<Case> {
        let longest = |k: u64| if k <= 3 { 200 } else { 32 };
        (1..=300).flat_map(|k| (1..=longest(k)).map(move |n| case(n, k))).collect()
    }

    /// Both sides of `n = k`, both parities for `k = 1`, and a ring of whole rounds of `k + 1`.
    fn hard(rng: &mut Rng, limit: u64) -> Vec<Case> {
        let n = rng.near(limit).max(4);
        let k = rng.any_size(2, n - 1);
        let games = match rng.between(0, 3) {
            0 => [case(n, n - 1), case(n, n)],
            1 => [case(n / 2 * 2, 1), case(n / 2 * 2 - 1, 1)],
            2 => [case(n / (k + 1) * (k + 1), k), case(k, n)],
            _ => [case(n, k), case(rng.between(1, n), n)],
        };
        let [loss, win] = games;
        vec![loss.known(Outcome::Loss), win.known(Outcome::Win)]
    }

    /// The witness against "won only by taking everything", and limits that look like 1 in 32 bits.
    fn special() -> Vec<Case> {
        vec![
            case(3, 1),
            case(E18 - 1, (1 << 32) + 1),
            case(2, (1 << 32) + 1),
            case((1 << 32) + 1, 2),
        ]
    }

    fn map() -> Option<Map> {
        Some(Map::grid(("n", 1..=24), ("k", 1..=12), case))
    }

    /// Looks for a first move that leaves a lost row. A row is won if it has a middle that may be
    /// taken, so only the smallest and the largest first move can leave one.
    fn theory(case: &Case) -> Option<String> {
        let (n, k) = (case.int("n"), case.int("k"));
        let middle = |row: u64| 2 - row % 2;
        let is_lost = |row: u64| middle(row) > k.min(row);
        Some(Outcome::win_if(is_lost(n - 1) || is_lost(n.saturating_sub(k))).to_string())
    }

    fn working(position: &Ring) -> Vec<String> {
        position.working()
    }
}

fn main() {
    run::<Rules>();
}
