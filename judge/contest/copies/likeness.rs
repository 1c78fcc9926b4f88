//! Which of a class's programs for one problem are too much alike.

use std::collections::{BTreeMap, HashMap, HashSet};

/// From this share of their uncommon runs on, two programs are worth a look.
const SUSPECT: f64 = 0.4;
/// The same for a published solution, with nothing but the starter discounted.
const SUSPECT_IF_PUBLISHED: f64 = 0.7;
/// Fewer shared runs than this are chance, whatever their share.
const LEAST_RUNS: usize = 15;
/// A run is common if a third of the teams have it, within these bounds.
const MOST_SHARERS: [usize; 2] = [3, 20];

pub type Runs = HashSet<u64>;

/// Each program's team and runs, without the starter's.
pub struct Class {
    programs: Vec<(usize, Runs)>,
    /// The programs that have each run that is not common.
    uncommon: HashMap<u64, Vec<usize>>,
}

impl Class {
    /// A team's programs come together.
    pub fn new(programs: Vec<(usize, Runs)>) -> Self {
        let teams = |programs: &mut dyn Iterator<Item = usize>| {
            programs.collect::<Vec<_>>().chunk_by(|a, b| a == b).count()
        };
        let most = (teams(&mut programs.iter().map(|it| it.0)) / 3)
            .clamp(MOST_SHARERS[0], MOST_SHARERS[1]);
        let mut uncommon = HashMap::<u64, Vec<usize>>::new();
        for (index, (_, runs)) in programs.iter().enumerate() {
            runs.iter().for_each(|&run| uncommon.entry(run).or_default().push(index));
        }
        uncommon.retain(|_, holders| {
            teams(&mut holders.iter().map(|&index| programs[index].0)) <= most
        });
        Self { programs, uncommon }
    }

    /// For each two teams, their most alike programs by index, and the similarity from 0 to 1.
    pub fn pairs(&self) -> Vec<(usize, usize, f64)> {
        let (mut sizes, mut shared) =
            (vec![0; self.programs.len()], HashMap::<(usize, usize), usize>::new());
        for holders in self.uncommon.values() {
            for (at, &first) in holders.iter().enumerate() {
                sizes[first] += 1;
                let others = holders[at + 1..]
                    .iter()
                    .filter(|&&it| self.programs[it].0 != self.programs[first].0);
                others.for_each(|&second| *shared.entry((first, second)).or_default() += 1);
            }
        }
        let mut best = BTreeMap::new();
        for ((first, second), shared) in
            BTreeMap::from_iter(shared.into_iter().filter(|it| it.1 >= LEAST_RUNS))
        {
            let similarity = share(shared, sizes[first], sizes[second]);
            let pair = best
                .entry((self.programs[first].0, self.programs[second].0))
                .or_insert((first, second, 0.0));
            if similarity > pair.2 {
                *pair = (first, second, similarity);
            }
        }
        best.into_values().filter(|pair| pair.2 >= SUSPECT).collect()
    }

    /// How like a published solution a program is, if it is worth a look.
    pub fn like_published(&self, program: usize, published: &Runs) -> Option<f64> {
        let runs = &self.programs[program].1;
        let shared = runs.intersection(published).count();
        let similarity = share(shared, runs.len(), published.len());
        (shared >= LEAST_RUNS && similarity >= SUSPECT_IF_PUBLISHED).then_some(similarity)
    }

    pub fn is_uncommon(&self, run: u64) -> bool {
        self.uncommon.contains_key(&run)
    }
}

fn share(shared: usize, first: usize, second: usize) -> f64 {
    2.0 * shared as f64 / (first + second) as f64
}

#[cfg(test)]
mod tests {
    use super::super::shape::Shape;
    use super::*;
    use crate::markup::code::Syntax;

    /// For the model-written classes of these problems: the copies found, all copies, the pairs
    /// listed wrongly, and all other pairs. Prints each pair that is missed or wrong.
    fn measure(problems: [&str; 3]) -> [usize; 4] {
        let mut tally = [0; 4];
        for problem in problems {
            let path =
                format!("{}/tests/fixtures/copies/{problem}.txt", env!("CARGO_MANIFEST_DIR"));
            let text = format!("\n{}", std::fs::read_to_string(path).unwrap());
            let programs: Vec<(Vec<&str>, &str)> = (text.split("\n=== ").skip(1))
                .map(|entry| {
                    entry
                        .split_once('\n')
                        .map(|(head, source)| (head.split(' ').collect(), source))
                        .unwrap()
                })
                .collect();
            let runs = programs.iter().map(|(head, source)| {
                Shape::of(source, Syntax::named(head[0].rsplit('.').next().unwrap()).unwrap())
                    .runs()
            });
            let listed = Class::new(runs.enumerate().collect()).pairs();
            for second in 0..programs.len() {
                for first in 0..second {
                    let (one, other) = (&programs[first].0, &programs[second].0);
                    let is_copy = one.get(2) == Some(&other[0]) || other.get(2) == Some(&one[0]);
                    let found = listed.iter().find(|pair| (pair.0, pair.1) == (first, second));
                    let place = if is_copy { 0 } else { 2 };
                    tally[place] += usize::from(found.is_some());
                    tally[place + 1] += 1;
                    if is_copy != found.is_some() {
                        println!("{problem}: {one:?} {other:?} {found:?}");
                    }
                }
            }
        }
        tally
    }

    /// The figures in docs/copies.md.
    #[test]
    fn false_and_missed_pairs_are_as_documented() {
        let tuned_on = measure(["nim", "wythoff", "s-nim"]);
        let held_out = measure(["fibonacci", "dag-game", "staircase-nim"]);
        assert_eq!([tuned_on, held_out], [[12, 15, 0, 498], [13, 15, 0, 498]]);
    }
}
