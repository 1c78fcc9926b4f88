//! Other local judges, on the same tests: online-judge-tools and BAPCtools.

use std::process::Command;
use std::time::{Duration, SystemTime};

use serde_json::json;

use crate::measure::{Entrant, Finished, Round, Sample, run};
use crate::site::Site;
use crate::workload::{Problem, Program};
use crate::{Result, floor};

/// A peer's time is this if it was stopped, and it is then not run again.
pub const TIMEOUT: Duration = Duration::from_secs(15);
/// The exit code of `timeout` when it had to stop its command.
const TIMED_OUT: i32 = 124;

#[derive(Clone, Copy)]
pub struct Task {
    pub problem: Problem,
    pub program: Program,
    pub jobs: usize,
    /// Whether the source changes before each run.
    pub is_edited: bool,
    pub is_right: bool,
}

type Peer = fn(&Site, Task) -> Result<Duration>;

/// `oj` and `bt`, each if it is on the `PATH`.
pub fn entrants(site: &Site, task: Task) -> [Option<Entrant<'_>>; 2] {
    let peers: [(_, Peer); 2] = [("oj", oj), ("bt", bt)];
    peers.map(|(name, peer)| {
        let mut last = Duration::ZERO;
        let entrant = move |_| {
            if last < TIMEOUT {
                last = peer(site, task)?;
            }
            Ok(Sample::from(last))
        };
        is_installed(name).then(|| Box::new(entrant) as Entrant)
    })
}

fn is_installed(name: &str) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&path).any(|folder| folder.join(name).is_file())
}

/// It does not compile, so after an edit the floor's compiler runs first.
fn oj(site: &Site, task: Task) -> Result<Duration> {
    // It asks PyPI for updates at start-up, unless this file has a recent answer.
    let now = SystemTime::now().duration_since(SystemTime::UNIX_EPOCH)?.as_secs();
    let answer = json!({ "time": now, "version": "0.0.0" });
    let answers = json!({ "online-judge-tools": answer, "online-judge-api-client": answer });
    site.write("cache/online-judge-tools/pypi.json", answers.to_string())?;

    let compiling = task.is_edited.then(|| floor::compile(site, task.program)).transpose()?;
    let mut oj = limited(site, "oj", TIMEOUT);
    oj.args(["test", "--command", &format!("./{}", floor::BINARY)]);
    oj.args(["--directory", &oj_tests(site, task.problem)?]);
    if task.jobs > 1 {
        oj.args(["--jobs", &task.jobs.to_string()]);
    }
    let sign =
        if task.is_right { format!("test success: {}", task.problem.tests) } else { "WA".into() };
    Ok(compiling.unwrap_or_default() + checked(&run(&mut oj, Round::Timed)?, &sign)?)
}

/// It knows answers only as `.out`.
fn oj_tests(site: &Site, problem: Problem) -> Result<String> {
    let folder = "oj-tests";
    site.clear(folder)?;
    for test in 1..=problem.tests {
        for (ours, theirs) in [("in", "in"), ("ans", "out")] {
            let link = site.path(&format!("{folder}/{test}.{theirs}"));
            std::fs::hard_link(site.path(&problem.file(test, ours)), link)?;
        }
    }
    Ok(folder.into())
}

fn bt(site: &Site, task: Task) -> Result<Duration> {
    let (package, Program { file, source }) = (task.problem.name, task.program);
    let submission = format!("submissions/accepted/{file}");
    let path = format!("{package}/{submission}");
    let is_first = !site.path(&path).exists();
    if is_first {
        site.write(&format!("{package}/problem.yaml"), include_str!("programs/problem.yaml"))?;
        site.write(&format!("{package}/statement/problem.en.tex"), "\\problemname{Benchmark}\n")?;
    }
    if is_first || task.is_edited {
        site.edit(&path, source)?;
    }
    // Its first run, which is not timed, compiles its own comparison program.
    let mut bt = limited(site, "bt", if is_first { 6 * TIMEOUT } else { TIMEOUT });
    bt.current_dir(site.path(package)).args(["run", &submission, "--no-bar", "--no-generate"]);
    bt.args(["--jobs", &task.jobs.to_string()]);
    let time = checked(&run(&mut bt, Round::Timed)?, if task.is_right { " AC " } else { " WA " })?;
    Ok(if is_first { Duration::ZERO } else { time })
}

fn limited(site: &Site, peer: &str, time: Duration) -> Command {
    let mut command = site.command("timeout");
    command.args([&time.as_secs().to_string(), peer]);
    command
}

fn checked(finished: &Finished, sign: &str) -> Result<Duration> {
    if finished.output.status.code() == Some(TIMED_OUT) {
        return Ok(TIMEOUT);
    }
    // Not the exit code: `bt` also fails for a right output that it finds too long.
    let said = finished.said();
    if !said.contains(sign) {
        return Err(format!("a peer did not say `{sign}`:\n{said}").into());
    }
    Ok(finished.sample.wall)
}
