use gamekit::*;

/// The whole ring, or a run of stones between two gaps.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Run {
    length: u64,
    is_ring: bool,
    /// The most that a move may take; never more than `length`.
    most: u64,
}

impl Run {
    fn most_from(&self, place: u64) -> u64 {
        if self.is_ring { self.most } else { self.most.min(self.length + 1 - place) }
    }
}

impl Part for Run {
    const MOVE: &'static str = "i p c: in run {i}, take {c} from place {p} on";
    const NOUN: &'static str = "run";

    fn moves(&self) -> impl IntoIterator<Item = Move> {
        (1..=self.length)
            .flat_map(move |place| (1..=self.most_from(place)).map(move |taken| vec![place, taken]))
    }

    fn apply(&self, numbers: &[u64]) -> Result<Vec<Self>, String> {
        let place = within("the place", numbers[0], 1, self.length)?;
        let taken = within("the number taken", numbers[1], 1, self.most_from(place))?;
        let before = if self.is_ring { 0 } else { place - 1 };
        let lengths = [before, self.length - before - taken];
        let row = |&length: &u64| Run { length, is_ring: false, most: self.most.min(length) };
        Ok(lengths.iter().filter(|&&length| length > 0).map(row).collect())
    }

    fn show(&self) -> String {
        format!("a {} of {}", if self.is_ring { "ring" } else { "row" }, self.length)
    }

    fn draw(&self) -> String {
        let shape = if self.is_ring { " in a ring" } else { "" };
        format!("{}{shape}, take up to {}", stones(self.length), self.most)
    }
}

struct Rules;

fn case(n: u64, k: u64) -> Case {
    Case::new().set("n", n).set("k", k)
}

impl Problem for Rules {
    type Game = Sum<Run>;

    fn format() -> Format {
        Format::new().line([int("n", 1, E18), int("k", 1, E18)])
    }

    fn start(case: &Case) -> Sum<Run> {
        let (length, most) = (case.int("n"), case.int("k"));
        Sum(vec![Run { length, is_ring: true, most: most.min(length) }])
    }

    /// A ring has `n * k` moves, so the long rings go with a small `k`.
    fn small() -> Vec<Case> {
        let longest = |k: u64| if k <= 3 { 300 } else { 60 };
        (1..=160).flat_map(|k| (1..=longest(k)).map(move |n| case(n, k))).collect()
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

    fn working(position: &Sum<Run>) -> Vec<String> {
        let lines: &[&str] = match position.0[..] {
            [Run { is_ring: true, length, most }] if length == most => {
                &["One move takes the whole ring."]
            }
            [Run { is_ring: true, most: 1, .. }] => {
                &["Each move takes one stone, so parity decides."]
            }
            [Run { is_ring: true, .. }] => &[
                "Any move opens the ring into a row. The opponent takes the middle stone or two,",
                "which leaves two equal rows, and from then on copies each move in the other row.",
            ],
            _ => &[],
        };
        lines.iter().map(|&line| line.to_owned()).collect()
    }
}

fn main() {
    run::<Rules>();
}
