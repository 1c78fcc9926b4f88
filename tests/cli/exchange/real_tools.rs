//! The formats' own tools, on exported packages. `.ci/install-package-tools` installs them.

use std::process::Command;

use crate::support::{Run, User, has_tool};

/// One plain problem, one with a checker and one interactive.
const KINDS: [&str; 3] = ["nim", "nim-move", "nim-duel"];
const ALL_BUT_THE_STATEMENT: [&str; 6] =
    ["-p", "config", "data", "graders", "submissions", "validators"];

fn exported(id: &str, format: &str, lang: &str) -> User {
    let user = User::new();
    user.judge(&["export", id, "package", "--format", format, "--lang", lang]).exits(0);
    std::fs::create_dir(user.path("tmp")).unwrap();
    user
}

fn run(user: &User, tool: &str, arguments: &[&str]) -> Run {
    let mut command = Command::new(tool);
    command.args(arguments).current_dir(user.path("package"));
    command.env("TMPDIR", user.path("tmp")).env("XDG_CONFIG_HOME", user.path("../config"));
    command.output().unwrap().into()
}

fn verifyproblem(id: &str, lang: &str, parts: &[&str]) -> Run {
    let user = exported(id, "kattis-legacy", lang);
    run(&user, "verifyproblem", &[&["../package"], parts].concat())
}

#[test]
fn verifyproblem_finds_no_error() {
    if has_tool("verifyproblem") && has_tool("pypy3") {
        for id in KINDS {
            verifyproblem(id, "en", &ALL_BUT_THE_STATEMENT)
                .exits(0)
                .says("0 errors")
                .says("(Rust) OK: WA");
        }
    }
}

#[test]
fn bapctools_validates_and_runs() {
    if has_tool("bt") && has_tool("pypy3") {
        for id in KINDS {
            let user = exported(id, "kattis-2025-09", "en");
            run(&user, "bt", &["validate", "--no-bar"]).exits(0);
            run(&user, "bt", &["run", "--no-bar"]).exits(0).says("wrong_answer/");
        }
    }
}

/// `PROBLEMS="nim ring"` narrows the run to those.
fn check_the_course(check: impl Fn(&str) -> Run) {
    let listed = User::new().judge(&["list", "--json"]).json();
    let ids = listed["problems"]
        .as_array()
        .unwrap()
        .iter()
        .map(|problem| problem["id"].as_str().unwrap());
    let chosen = std::env::var("PROBLEMS").unwrap_or_else(|_| Vec::from_iter(ids).join(" "));
    let mut failed = Vec::new();
    for id in chosen.split_whitespace() {
        let run = check(id);
        println!("{id}: {}", run.stdout.lines().last().unwrap_or_default());
        if run.code != Some(0) {
            println!("{}{}", run.stdout, run.stderr);
            failed.push(id);
        }
    }
    assert!(!chosen.is_empty() && failed.is_empty(), "failed: {failed:?}");
}

#[test]
#[ignore = "needs LaTeX, and compiles and runs every program of the course"]
fn the_whole_course_passes_verifyproblem() {
    check_the_course(|id| verifyproblem(id, "en", &[]));
}

#[test]
#[ignore = "needs LaTeX"]
fn every_statement_typesets() {
    for lang in ["en", "zh-Hant"] {
        check_the_course(|id| verifyproblem(id, lang, &["-p", "statement"]));
    }
}
