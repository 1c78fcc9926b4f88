//! The rows that take minutes: grading a class, and verifying the whole course.

use super::{MemoryTarget, Race, Row, Target};
use crate::Result;
use crate::measure::{Entrant, Figure, Plan, Round, Runs, Sample, interleave};
use crate::site::Site;

/// Each problem with a right and a wrong `FIRST_WINS` for `team.c`.
pub const PROBLEMS: [(&str, &str, &str); 6] = [
    ("bash", "read_bash(), n % (a + b) >= a", "read_bash(), n % (b + 1) != 0"),
    ("bash-misere", "read_bash(), (n - 1) % (a + b) >= a", "read_bash(), n % (a + b) >= a"),
    ("fibonacci", "!is_fibonacci(next())", "!is_fibonacci((unsigned)next())"),
    ("ring", "next() <= 2", "next() % 2"),
    ("nim", "read_piles(), a != 0", "read_piles(), a % 2"),
    ("misere-nim", "read_piles(), b == 1 ? n % 2 == 0 : a != 0", "read_piles(), a != 0"),
];

pub fn build_contest(site: &Site) -> Result<()> {
    let ids = PROBLEMS.map(|problem| problem.0).join(" ");
    site.judge(&format!("contest new cup {ids}"), Round::Timed)?.exits(0)?;
    site.judge("contest build cup --no-timing --no-pdf", Round::Timed)?.exits(0)?;
    Ok(())
}

pub fn contest(site: &Site, plan: Plan) -> Result<Row> {
    build_contest(site)?;
    let class = |teams| -> Entrant {
        Box::new(move |round| {
            site.clear("cache")?;
            // What is done only once would pad the small class, and flatter the ratio.
            grade(site, 1, Round::Timed)?;
            grade(site, teams, round)
        })
    };
    let target = Target::ratio(11.0).and(MemoryTarget::UnderMib(100));
    Race { judge: class(300), floor: class(30), peers: [None, None], runs: Runs::Long(1), target }
        .run(plan)
}

/// All that grading does beside judging, which bounds what the search for copies adds.
pub fn contest_again(site: &Site, plan: Plan) -> Result<Row> {
    build_contest(site)?;
    let first = Figure { median: grade(site, 300, Round::Timed)?.wall, peak_kib: None, runs: 1 };
    let again = |round| {
        let finished = site.judge("contest grade cup class --json", round)?;
        let report = finished.exits(0)?.json()?;
        if report["judged_now"] != 0 || !report["copies"].is_array() {
            return Err("the second run should only have looked for copies".into());
        }
        Ok(finished.sample)
    };
    let judge = interleave(vec![(Box::new(again), Runs::Short(plan.runs.unwrap_or(5)))])?[0];
    Ok(Row { judge, floor: Some(first), peers: [None, None], target: Target::ratio(0.09) })
}

/// A third of all sources are wrong, and every 30 teams have the same mix.
fn is_right(team: usize, problem: usize) -> bool {
    (team + problem) % PROBLEMS.len() >= team % 5
}

pub fn team_source(problem: usize, is_right: bool) -> String {
    let (_, right, wrong) = PROBLEMS[problem];
    let wins = if is_right { right } else { wrong };
    format!("#define FIRST_WINS {wins}\n{}", include_str!("../programs/team.c"))
}

pub fn hand_in(site: &Site, teams: usize) -> Result<()> {
    site.clear("class")?;
    site.clear("cup/results")?;
    for team in 0..teams {
        for (problem, (id, ..)) in PROBLEMS.into_iter().enumerate() {
            let source = team_source(problem, is_right(team, problem));
            site.edit(&format!("class/team{team}/{id}.c"), &source)?;
        }
    }
    Ok(())
}

fn grade(site: &Site, teams: usize, round: Round) -> Result<Sample> {
    grade_with(site, teams, "--json", round)
}

pub fn grade_with(site: &Site, teams: usize, flags: &str, round: Round) -> Result<Sample> {
    hand_in(site, teams)?;
    let finished = site.judge(&format!("contest grade cup class {flags}"), round)?;
    let report = finished.exits(0)?.json()?;
    if report["judged_now"] != teams * PROBLEMS.len() {
        return Err(format!("{} sources of {teams} teams were judged", report["judged_now"]).into());
    }
    let record: serde_json::Value =
        serde_json::from_slice(&std::fs::read(site.path("cup/results/record.json"))?)?;
    let attempts = record["attempts"].as_array().ok_or("the record has no attempts")?;
    for team in 0..teams {
        for (problem, label) in ('A'..).take(PROBLEMS.len()).enumerate() {
            let (name, label) = (format!("team{team}"), label.to_string());
            let attempt = attempts.iter().find(|a| a["team"] == *name && a["problem"] == *label);
            let verdict = if is_right(team, problem) { "AC" } else { "WA" };
            if attempt.is_none_or(|attempt| attempt["verdict"] != verdict) {
                return Err(format!("{name} should get {verdict} on {label}: {attempt:?}").into());
            }
        }
    }
    Ok(finished.sample)
}

/// With timing, and from an empty cache.
pub fn verify(site: &Site, plan: Plan) -> Result<Row> {
    let verify = |round| {
        site.clear("cache")?;
        let finished = site.judge("verify --all --json", round)?;
        let report = finished.json()?;
        let problems = report["problems"].as_array().into_iter().flatten();
        let findings: Vec<String> = problems
            .filter(|problem| problem["ok"] != true)
            .map(|problem| format!("{}: {}", problem["id"], problem["findings"]))
            .collect();
        if !findings.is_empty() {
            return Err(findings.join("\n").into());
        }
        Ok(finished.exits(0)?.sample)
    };
    let figures = interleave(vec![(Box::new(verify), Runs::Long(plan.runs.unwrap_or(1)))])?;
    Ok(Row { judge: figures[0], floor: None, peers: [None, None], target: Target::default() })
}
