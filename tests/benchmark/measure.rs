//! Times commands in turns, so that a change in the machine's speed touches all of them alike.

use std::process::{Command, Output, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::{Result, memory};

#[derive(Clone, Copy)]
pub struct Plan {
    pub runs: Option<usize>,
    pub peers: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Round {
    Timed,
    /// Reads the judge's memory as well, which would disturb a short run.
    Watched,
}

#[derive(Clone, Copy)]
pub struct Sample {
    pub wall: Duration,
    pub peak_kib: Option<u64>,
}

impl From<Duration> for Sample {
    fn from(wall: Duration) -> Self {
        Self { wall, peak_kib: None }
    }
}

/// Prepares, runs and checks one command. Only the running counts in the sample.
pub type Entrant<'a> = Box<dyn FnMut(Round) -> Result<Sample> + 'a>;

/// What all the runs of one entrant came to.
#[derive(Clone, Copy)]
pub struct Figure {
    pub median: Duration,
    pub peak_kib: Option<u64>,
    pub runs: usize,
}

/// How many runs an entrant gets.
#[derive(Clone, Copy)]
pub enum Runs {
    /// After one that warms the caches and reads the memory, but whose time does not count.
    Short(usize),
    /// So long that neither a cold start nor reading the memory shows.
    Long(usize),
}

pub fn interleave(mut entrants: Vec<(Entrant<'_>, Runs)>) -> Result<Vec<Figure>> {
    let mut samples = vec![Vec::new(); entrants.len()];
    let mut peaks = vec![None; entrants.len()];
    for ((entrant, runs), peak) in entrants.iter_mut().zip(&mut peaks) {
        if let Runs::Short(_) = runs {
            *peak = entrant(Round::Watched)?.peak_kib;
        }
    }
    let mut order: Vec<usize> = (0..entrants.len()).collect();
    while !order.is_empty() {
        for &index in &order {
            let (entrant, runs) = &mut entrants[index];
            let sample =
                entrant(if let Runs::Short(_) = runs { Round::Timed } else { Round::Watched })?;
            samples[index].push(sample.wall);
            peaks[index] = peaks[index].max(sample.peak_kib);
        }
        order.retain(|&index| {
            let (Runs::Short(runs) | Runs::Long(runs)) = entrants[index].1;
            samples[index].len() < runs
        });
        // Nobody always goes first.
        order.reverse();
    }
    let figure = |(mut times, peak_kib): (Vec<Duration>, _)| {
        times.sort();
        let runs = times.len();
        Figure { median: (times[(runs - 1) / 2] + times[runs / 2]) / 2, peak_kib, runs }
    };
    Ok(samples.into_iter().zip(peaks).map(figure).collect())
}

pub struct Finished {
    pub sample: Sample,
    pub output: Output,
    name: String,
}

/// Times a command from its start until it has been reaped.
pub fn run(command: &mut Command, round: Round) -> Result<Finished> {
    let name = format!("{:?} {:?}", command.get_program(), command.get_args().collect::<Vec<_>>());
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let started = Instant::now();
    let child = command.spawn().map_err(|cause| format!("cannot start {name}: {cause}"))?;
    let pid = child.id();
    let finish = || child.wait_with_output().map(|output| (output, started.elapsed()));
    let (ended, peak_kib) = match round {
        Round::Timed => (finish(), None),
        Round::Watched => memory::peak_during(pid, finish),
    };
    let (output, wall) = ended?;
    Ok(Finished { sample: Sample { wall, peak_kib }, output, name })
}

impl Finished {
    pub fn exits(&self, code: i32) -> Result<&Self> {
        if self.output.status.code() == Some(code) {
            return Ok(self);
        }
        let said: String = self.said().chars().take(2000).collect();
        Err(format!("{} ended with {}, not {code}:\n{said}", self.name, self.output.status).into())
    }

    pub fn said(&self) -> String {
        String::from_utf8_lossy(&[&self.output.stdout[..], &self.output.stderr].concat()).into()
    }

    pub fn json(&self) -> Result<Value> {
        Ok(serde_json::from_slice(&self.output.stdout)?)
    }
}
