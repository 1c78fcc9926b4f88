//! `--queue` and `judge worker`, with a real Redis and real workers.

pub mod processes;
mod refusals;
mod results;
pub mod survival;

use std::process::Command;

use landlock::{AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, path_beneath_rules};
use processes::{PASSWORD, Redis, Running};
use serde_json::Value;

use crate::support::{Run, User, has_tool};

/// They answer `sum`, whose one test is `1 2`.
const RIGHT: &str = "#include <stdio.h>\nint main() { puts(\"3\"); }\n";
const WRONG: &str = "#include <stdio.h>\nint main() { puts(\"4\"); }\n";

/// A machine of its own, with an empty cache.
pub struct Machine {
    pub user: User,
    name: &'static str,
}

impl Machine {
    pub fn named(name: &'static str) -> Self {
        Self { user: User::with_empty_cache(), name }
    }

    pub fn command(&self, redis: &Redis) -> Command {
        self.user.command(&["worker", &redis.url(), "--name", self.name, "-j", "1"])
    }

    /// Starts a worker, which cannot read any file of the `coach`.
    pub fn work(&self, redis: &Redis, coach: &User) -> Running {
        start_apart(self.command(redis), coach)
    }
}

fn start_apart(command: Command, coach: &User) -> Running {
    let hidden = coach.path("..").canonicalize().unwrap();
    let beside = hidden.ancestors().skip(1).flat_map(|it| it.read_dir().unwrap().flatten());
    let others = beside.filter(|it| it.file_type().is_ok_and(|kind| kind.is_dir()));
    let others = others.map(|it| it.path()).filter(|path| !hidden.starts_with(path));
    let access = AccessFs::ReadFile | AccessFs::Refer;
    let rules = Ruleset::default().handle_access(access).unwrap().create().unwrap();
    let rules = rules.add_rules(path_beneath_rules(others, access)).unwrap();
    let proof = coach.write("proof", "");
    // Landlock holds for one thread, and for what that starts.
    let start = move || {
        rules.restrict_self().unwrap();
        assert!(std::fs::read(proof).is_err());
        Running::start(command)
    };
    let worker = std::thread::spawn(start).join().unwrap();
    worker.wait_for("Ctrl-C");
    worker
}

pub fn redis() -> Option<Redis> {
    (has_tool("redis-server") && has_tool("gcc")).then(Redis::start)
}

fn write_sum(coach: &User, id: &str, settings: &str) {
    coach.write(&format!("{id}/problem.toml"), format!("title = '{id}'\n{settings}"));
    coach.write(&format!("{id}/data/secret/1.in"), "1 2\n");
    coach.write(&format!("{id}/data/secret/1.ans"), "3\n");
}

fn build(coach: &User) {
    coach.judge(&["contest", "build", "cup", "--no-timing", "--no-pdf"]).exits(0);
}

/// A built contest `cup` of `sum` alone, and a class in which team `tN` sent source N.
fn class(sources: &[&str]) -> User {
    let coach = User::new();
    write_sum(&coach, "sum", "time_limit = 20");
    coach.judge(&["contest", "new", "cup", "./sum"]).exits(0);
    build(&coach);
    for (team, source) in sources.iter().enumerate() {
        coach.write(&format!("class/t{team}/A.c"), format!("{source}// {team}\n"));
    }
    coach
}

/// It takes so long, and next to no CPU time.
pub fn slow(source: &str, seconds: u32) -> String {
    format!(
        "#include <unistd.h>\n{}",
        source.replace("main() {", &format!("main() {{ sleep({seconds});"))
    )
}

fn start_grading(coach: &User, redis: &Redis) -> Running {
    Running::start(coach.command(&["contest", "grade", "cup", "class", "--queue", &redis.url()]))
}

/// With the check that no part of the password was printed.
#[track_caller]
fn ended(running: Running) -> Run {
    let run = Run::from(running.finish());
    run.never_says(&PASSWORD[..4]).never_says(&PASSWORD[5..11]);
    run
}

/// The record's attempts, by their files' names.
fn attempts(coach: &User) -> Vec<Value> {
    let record = coach.read("cup/results/record.json");
    assert!(!record.contains("s3same"));
    let mut all = serde_json::from_str::<Value>(&record).unwrap()["attempts"].take();
    let all = all.as_array_mut().unwrap();
    all.sort_by_key(|attempt| attempt["file"].to_string());
    all.clone()
}

fn column(coach: &User, key: &str) -> Vec<String> {
    attempts(coach).iter().map(|it| it[key].as_str().unwrap_or_default().to_owned()).collect()
}
