//! What is recorded, what counts, and what the file survives.

use std::process::Stdio;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use super::{HISTORY, solved, submissions};
use crate::submit::Toy;
use crate::support::{User, repository};

const FORMAT_1: &str = include_str!("../../fixtures/grading/history-format-1.jsonl");

fn easy() -> Toy {
    Toy::new("").test("idle\n", "7\n")
}

#[test]
fn the_first_format_still_opens() {
    let user = User::new();
    for text in [FORMAT_1.to_owned(), format!("\u{feff}{}", FORMAT_1.replace('\n', "\r\n"))] {
        user.write(HISTORY, text);
        assert_eq!(solved(&user), ["counting"]);
        let all = submissions(&user);
        assert_eq!(all.len(), 4);
        assert_eq!(
            (&all[0]["verdict"], &all[0]["time"]),
            (&"WA".into(), &"2026-03-01T09:00:00Z".into())
        );
    }
    user.judge(&["history", "bash"]).exits(0).says("練習/bash.py").never_says("counting");
    user.judge(&["history", "bsah"]).exits(2).says("the nearest are bash");
    user.judge(&["start"]).exits(0).says("Wrote bash.py");
}

#[test]
fn only_a_full_run_under_the_problems_limits_solves_it() {
    let user = User::new();
    user.write("nim.rs", std::fs::read(repository().join("solutions/nim.rs")).unwrap());
    let submit = |flags: &[&str]| user.judge(&[&["submit", "nim.rs"], flags].concat());
    let partial: [&[&str]; 4] = [
        &["--samples"],
        &["--test", "sample/1"],
        &["--time-limit", "2"],
        &["--memory-limit", "999"],
    ];
    for flags in partial {
        submit(flags).exits(0).says("does not count as solved");
    }
    assert!(solved(&user).is_empty());
    submit(&[]).exits(0).never_says("does not count");
    assert_eq!(solved(&user), ["nim"]);
    assert_eq!(submissions(&user).len(), 5);
}

#[test]
fn an_earlier_source_can_be_printed() {
    let toy = easy();
    let first = "// \x1b[1m 第一次\nfn main() { oops }\n";
    toy.user.write("first.rs", first);
    toy.user.judge(&["submit", "toy", "first.rs"]).exits(1);
    toy.submit(&[]).exits(0);
    std::fs::remove_file(toy.user.path("first.rs")).unwrap();
    assert_eq!(toy.user.judge(&["history", "--source", "1"]).exits(0).stdout, first);
    toy.user.judge(&["history", "--source", "3"]).exits(2).says("no submission 3");
}

#[test]
fn twenty_judges_at_once_lose_no_record() {
    let toy = easy();
    let start =
        |_| toy.user.command(&["submit", "toy", "actor.rs"]).stdout(Stdio::null()).spawn().unwrap();
    for mut judge in (0..20).map(start).collect::<Vec<_>>() {
        assert!(judge.wait().unwrap().success());
    }
    assert_eq!(submissions(&toy.user).len(), 20);
}

#[test]
fn half_a_line_costs_only_that_record() {
    let toy = easy();
    toy.user.write(HISTORY, &FORMAT_1.as_bytes()[..FORMAT_1.len() - 40]);
    toy.submit(&[]).exits(0);
    let all = submissions(&toy.user);
    assert_eq!((all.len(), &all[3]["problem"]), (4, &"toy".into()));
}

#[test]
fn a_newer_history_is_refused_and_left_alone() {
    let toy = easy();
    let newer = format!("{FORMAT_1}{{\"format\":2,\"who\":\"knows\"}}\n");
    toy.user.write(HISTORY, &newer);
    toy.user.judge(&["list"]).exits(2).says("newer judge");
    toy.user.judge(&["history"]).exits(2).says("newer judge");
    toy.submit(&[]).exits(0).says("Accepted").says("not recorded");
    assert_eq!(toy.user.read(HISTORY), newer);
}

#[test]
fn the_list_finds_the_one_new_record_among_a_hundred_thousand() {
    let user = User::new();
    user.write(HISTORY, FORMAT_1.repeat(25_000) + &FORMAT_1.replace("false", "true"));
    assert_eq!(solved(&user), ["counting", "bash"]);
}

#[test]
fn an_interrupted_run_is_not_recorded() {
    let toy = Toy::new("time_limit = 300");
    let started = toy.user.path("started");
    let toy =
        toy.test(format!("slow-once {}\n", started.display()), "7\n").test("sleep 600\n", "7\n");
    let mut judge =
        toy.user.command(&["submit", "toy", "actor.rs", "--no-sandbox"]).spawn().unwrap();
    while !started.exists() {
        assert_eq!(judge.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(20));
    }
    kill_process(Pid::from_child(&judge), Signal::INT).unwrap();
    assert_eq!(judge.wait().unwrap().code(), Some(130));
    assert!(submissions(&toy.user).is_empty());
}
