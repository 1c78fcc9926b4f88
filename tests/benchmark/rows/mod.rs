//! What is measured, against what, and how well it has to do.

mod batch;
mod explore;
mod queue;
mod serve;
mod submit;

use crate::Result;
use crate::measure::{Entrant, Figure, Plan, Runs, interleave};
use crate::site::Site;

type Measure = fn(&Site, Plan) -> Result<Row>;

pub const ALL: &[(&str, Measure)] = &[
    ("tiny", |site, plan| submit::tiny_tests(site, plan, 1)),
    ("tiny-j2", |site, plan| submit::tiny_tests(site, plan, 2)),
    ("edit-rust", submit::edit_rust),
    ("edit-cpp", submit::edit_cpp),
    ("output", |site, plan| submit::long_output(site, plan, true)),
    ("output-wrong", |site, plan| submit::long_output(site, plan, false)),
    ("counterexample", |site, plan| submit::counterexample(site, plan, submit::WRONG_ON_SMALL)),
    ("counterexample-large", |site, plan| {
        submit::counterexample(site, plan, submit::WRONG_ON_LARGE)
    }),
    ("counterexample-first", submit::first_counterexample),
    ("first-submit", submit::first),
    ("many-tests", submit::many_tests),
    ("stress-generator", |site, plan| explore::stress(site, plan, explore::GENERATED)),
    ("stress-format", |site, plan| explore::stress(site, plan, explore::COUNTED)),
    ("table-dense", explore::dense_table),
    ("table-sparse", explore::sparse_table),
    ("serve-submit", |site, plan| serve::submit(site, plan, "a.c")),
    ("serve-submit-python", |site, plan| serve::submit(site, plan, "a.py")),
    ("serve-300", |site, _| serve::load(site, 300)),
    ("serve-3000", |site, _| serve::load(site, 3000)),
    ("contest", batch::contest),
    ("contest-again", batch::contest_again),
    ("queue", queue::two_workers),
    ("queue-ceiling", queue::ceiling),
    ("verify", batch::verify),
];

const PEER_RUNS: usize = 3;

#[derive(Clone, Copy, Default)]
pub struct Target {
    /// The most that the judge's time may be, over the floor's.
    pub ratio: Option<f64>,
    pub memory: Option<MemoryTarget>,
}

#[derive(Clone, Copy)]
pub enum MemoryTarget {
    UnderMib(u64),
    TimesFloor(f64),
}

impl Target {
    fn ratio(ratio: f64) -> Self {
        Self { ratio: Some(ratio), memory: None }
    }

    fn and(self, memory: MemoryTarget) -> Self {
        Self { memory: Some(memory), ..self }
    }
}

pub struct Row {
    pub judge: Figure,
    pub floor: Option<Figure>,
    /// `oj` and `bt`.
    pub peers: [Option<Figure>; 2],
    pub target: Target,
}

impl Row {
    pub fn is_met(&self) -> bool {
        let is_fast = self.target.ratio.is_none_or(|ratio| {
            self.floor.is_some_and(|floor| self.judge.median <= floor.median.mul_f64(ratio))
        });
        let most_kib = |target| match target {
            MemoryTarget::UnderMib(mib) => Some(mib << 10),
            MemoryTarget::TimesFloor(times) => Some((self.floor?.peak_kib? as f64 * times) as u64),
        };
        let is_small = self.target.memory.is_none_or(|target| {
            self.judge.peak_kib.zip(most_kib(target)).is_some_and(|(peak, most)| peak < most)
        });
        is_fast && is_small
    }
}

/// The judge against its floor and its peers.
struct Race<'a> {
    judge: Entrant<'a>,
    floor: Entrant<'a>,
    peers: [Option<Entrant<'a>>; 2],
    runs: Runs,
    target: Target,
}

impl Race<'_> {
    fn run(self, plan: Plan) -> Result<Row> {
        let runs = match self.runs {
            Runs::Short(runs) => Runs::Short(plan.runs.unwrap_or(runs)),
            Runs::Long(runs) => Runs::Long(plan.runs.unwrap_or(runs)),
        };
        let peers = self.peers.map(|peer| peer.filter(|_| plan.peers));
        let takes_part = peers.each_ref().map(Option::is_some);
        let peer_runs = Runs::Short(plan.runs.unwrap_or(PEER_RUNS));
        let mut entrants = vec![(self.judge, runs), (self.floor, runs)];
        entrants.extend(peers.into_iter().flatten().map(|peer| (peer, peer_runs)));
        let figures = interleave(entrants)?;
        let mut rest = figures[2..].iter().copied();
        let peers = takes_part.map(|takes_part| if takes_part { rest.next() } else { None });
        Ok(Row { judge: figures[0], floor: Some(figures[1]), peers, target: self.target })
    }
}
