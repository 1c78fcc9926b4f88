//! The flags of `judge submit`, and what it reports.

use std::process::Stdio;

use super::{Toy, assert_has, rows, verdicts};
use crate::support::{Run, User, repository};

fn with_nim_solution() -> User {
    let user = User::new();
    user.write("nim.rs", std::fs::read(repository().join("solutions/nim.rs")).unwrap());
    user
}

fn own_input(user: &User, arguments: &[&str], typed: &str) -> Run {
    let typed = std::fs::File::open(user.write("typed", typed)).unwrap();
    user.command(&[arguments, &["--input", "-"]].concat()).stdin(typed).output().unwrap().into()
}

#[test]
fn the_files_name_gives_the_problem_and_json_has_the_promised_keys() {
    let report = with_nim_solution().judge(&["submit", "nim.rs", "--json"]).exits(0).json();
    for (key, value) in [("problem", "nim"), ("language", "rust"), ("verdict", "AC")] {
        assert_eq!(report[key], value);
    }
    assert_eq!(report.get("counterexample"), Some(&serde_json::Value::Null));
    assert_eq!(report["tests"][0]["name"], "sample/1");
    for key in ["cpu_ms", "wall_ms", "memory_kib"] {
        assert!(report["tests"][0][key].is_u64());
    }
}

#[test]
fn a_compile_error_is_shown_under_the_users_file_name() {
    let toy = Toy::new("").test("idle\n", "7\n");
    toy.user.write("-week 1.rs", "fn main() { nonsense }");
    let submit = |flag| toy.user.judge(&["submit", flag, "--", "toy", "-week 1.rs"]);
    submit("--all").exits(1).says("Compile Error").says("-week 1.rs:1");
    let report = submit("--json").exits(1).json();
    assert_eq!(report["verdict"], "CE");
    assert_has(&report["message"], "nonsense");
}

#[test]
fn samples_and_single_tests_can_be_chosen() {
    let toy = Toy::new("").test("idle\n", "8\n").test("idle\n", "7\n");
    toy.submit(&["--samples"]).exits(2).says("leave out --samples");
    toy.user.write("toy/data/sample/1.in", "idle\n");
    toy.user.write("toy/data/sample/1.ans", "7\n");
    assert_eq!(verdicts(&rows(&toy.submit(&["--samples", "--json"]))), ["AC"]);
    toy.submit(&["--test", "secret/1"]).exits(1);
    toy.submit(&["--test", "2.in"]).exits(0).says("Accepted on secret/2");
    toy.submit(&["--test", "1"]).exits(2).says("sample/1 or secret/1");
    toy.submit(&["--test", "secret/3"]).exits(2).says("the nearest are");
}

#[test]
fn limits_can_be_overridden() {
    let toy = Toy::new("time_limit = 5").test("spin 200\n", "7\n").test("fill 64\n", "7\n");
    toy.submit(&["--time-limit", "0.1"]).exits(1).says("Time Limit Exceeded on secret/1");
    toy.submit(&["--memory-limit", "32"]).exits(1).says("Memory Limit Exceeded on secret/2");
}

#[test]
fn an_own_input_may_have_any_white_space() {
    let user = with_nim_solution();
    let typed = "\u{feff} 2\r\n\r\n3 1\t2  4 2\n5 5";
    own_input(&user, &["submit", "nim.rs"], typed).exits(0).says("First\n  Second");
    let report = own_input(&user, &["submit", "nim.rs", "--json"], typed).json();
    assert_eq!(report["input"], "2\n3\n1 2 4\n2\n5 5\n");
    assert_eq!(report["output"], "First\nSecond\n");
    user.judge(&["history"]).says("No submissions");
}

#[test]
fn an_invalid_own_input_is_refused_with_its_line_and_bound() {
    let run =
        own_input(&with_nim_solution(), &["submit", "nim.rs"], "1\n2\n5 1000000000000000001\n");
    run.exits(2).says("line 3").says("1000000000000000000");
}

#[test]
fn an_own_input_is_judged_against_the_reference_and_shows_stderr() {
    let toy = Toy::new("");
    own_input(&toy.user, &["submit", "toy", "actor.rs"], "idle").exits(2).says("no reference");
    toy.user.write("toy/solution.rs", super::fixture("actor.rs"));
    own_input(&toy.user, &["submit", "toy", "actor.rs"], "mutter 1").exits(0).says("noise");
    toy.user.write("other.rs", "fn main() { println!(\"8\") }");
    toy.user.write("mine.txt", "idle\n");
    let run = toy.user.judge(&["submit", "toy", "other.rs", "--input", "mine.txt"]);
    run.exits(1).says("Wrong Answer on mine.txt").says("expected `7` but got `8`");
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let toy = Toy::new("").test("idle\n", "7\n");
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = toy.user.command(&["submit", "toy", "actor.rs"]);
    let run: Run = command.stdout(writer).stderr(Stdio::piped()).output().unwrap().into();
    run.exits(0).never_says("panic");
}

#[test]
fn the_counterexample_follows_the_verdict_unless_it_is_turned_off() {
    let user = User::new();
    let pitfall = repository().join("problems/nim/pitfalls/forgets_last_pile.rs");
    user.write("nim.rs", std::fs::read(pitfall).unwrap());
    let text = user.judge(&["submit", "nim.rs"]).exits(1).stdout.clone();
    assert!(text.find("Wrong Answer on").unwrap() < text.find("smallest game").unwrap(), "{text}");
    let report = user.judge(&["submit", "nim.rs", "--json", "--time-limit", "2"]).json();
    assert_eq!(report["counterexample"]["input"], "1\n1\n1\n");
    assert_has(&report["counterexample"]["replay"], "submit nim nim.rs --time-limit 2 --input");
    let report = user.judge(&["submit", "nim.rs", "--json", "--no-counterexample"]).json();
    assert!(report["counterexample"].is_null());
}
