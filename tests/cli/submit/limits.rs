//! Time, memory, crashes and the order of tests.

use std::fs::File;
use std::time::{Duration, Instant};

use super::{Toy, assert_has, rows, verdicts};
use crate::support::User;

#[test]
fn a_time_limit_says_which_clock_ran_out() {
    let rows = Toy::new("time_limit = 0.3")
        .test("sleep 60\n", "7\n")
        .test("spin-twice 420\n", "7\n")
        .test("spin 60000\n", "7\n")
        .test("spin 50\n", "7\n")
        .rows();
    assert_eq!(verdicts(&rows), ["TLE", "TLE", "TLE", "AC"]);
    assert_has(&rows[0]["message"], "wall time limit");
    assert_has(&rows[1]["message"], "CPU time limit of 0.3 s");
    assert!(rows[2]["cpu_ms"].as_u64().unwrap() >= 300);
    assert!((40..300).contains(&rows[3]["cpu_ms"].as_u64().unwrap()), "{}", rows[3]);
}

#[test]
fn a_near_miss_is_run_again_before_it_is_called_too_slow() {
    let toy = Toy::new("time_limit = 0.5");
    let marker = toy.user.path("has-run");
    let toy = toy.test(format!("slow-once {}\n", marker.display()), "7\n").test("idle\n", "7\n");
    let rows = rows(&toy.submit(&["--json", "--no-sandbox", "-j", "2"]));
    assert!(marker.exists());
    assert_eq!(verdicts(&rows), ["AC", "AC"]);
}

#[test]
fn too_much_memory_is_not_a_crash() {
    let orders = ["fill 400\n", "fill-array\n", "reserve\n", "fill 32\n"];
    let toy = Toy::new("memory_limit = 64\ntime_limit = 5");
    let rows = orders.into_iter().fold(toy, |toy, order| toy.test(order, "7\n")).rows();
    assert_eq!(verdicts(&rows), ["MLE", "MLE", "MLE", "AC"]);
    assert!((32 << 10..48 << 10).contains(&rows[3]["memory_kib"].as_u64().unwrap()), "{}", rows[3]);
}

#[test]
fn a_crash_shows_its_message_and_its_signal() {
    let toy = Toy::new("").test("assert 1\n", "7\n").test("abort\n", "7\n").test("exit 3\n", "7\n");
    let rows = toy.rows();
    assert_eq!(verdicts(&rows), ["RE"; 3]);
    assert_has(&rows[1]["message"], "SIGABRT");
    assert_has(&rows[1]["stderr"], "giving up");
    assert_has(&rows[2]["message"], "exit code 3");
    toy.submit(&[])
        .exits(1)
        .says("Runtime Error")
        .says("the piles do not add up")
        .says("actor.rs:");
}

/// Where the system pipes core dumps to a slow collector, only a limit of exactly 1 stops that.
#[test]
fn a_crash_never_waits_for_a_core_dump() {
    let allowed = rustix::process::getrlimit(rustix::process::Resource::Core).maximum;
    let expected = if allowed == Some(0) { "0\n" } else { "1\n" };
    Toy::new("").test("core-limit\n", expected).submit(&[]).exits(0);
}

#[test]
fn the_judges_own_memory_is_not_charged_to_the_program() {
    // To take off the byte order mark, the judge holds this whole input before the run starts.
    let toy =
        Toy::for_user(User::with_empty_cache(), "memory_limit = 64").test("\u{feff}idle\n", "7\n");
    let input = File::options().write(true).open(toy.user.path("toy/data/secret/1.in")).unwrap();
    input.set_len(300_000_000).unwrap();
    let rows = toy.rows();
    assert_eq!(verdicts(&rows), ["AC"]);
    assert!(rows[0]["memory_kib"].as_u64().unwrap() < 16 << 10, "{}", rows[0]);
}

#[test]
fn deep_recursion_passes_and_endless_recursion_mentions_the_stack() {
    let toy = Toy::new("memory_limit = 128\ntime_limit = 5");
    let rows = toy.test("recurse 1000000\n", "7\n").test("recurse 9000000000000\n", "7\n").rows();
    assert!(matches!(verdicts(&rows)[..], ["AC", "RE" | "MLE"]), "{rows:?}");
    assert_has(&rows[1]["message"], "stack");
}

#[test]
fn a_large_input_may_be_ignored_or_echoed() {
    let body = "123456789\n".repeat(1_000_000);
    let toy =
        Toy::new("").test(format!("idle\n{body}"), "7\n").test(format!("echo\n{body}"), &body);
    assert_eq!(verdicts(&toy.rows()), ["AC", "AC"]);
}

#[test]
fn the_first_failure_in_test_order_wins_however_late_it_ends() {
    let toy = (1..=12).fold(Toy::new("time_limit = 0.1"), |toy, number| {
        toy.test(
            if number == 2 { "spin 60000\n" } else { "idle\n" },
            if number == 10 { "8" } else { "7" },
        )
    });
    for jobs in ["1", "2", "4", "12"] {
        let run = toy.submit(&["--json", "-j", jobs]);
        assert_eq!(run.exits(1).json()["verdict"], "TLE");
        assert_eq!(verdicts(&rows(&run)), ["AC", "TLE"]);
    }
    let all = toy.submit(&["--json", "--all"]);
    assert_eq!(all.json()["verdict"], "TLE");
    assert_eq!(rows(&all)[9]["name"], "secret/10");
    assert_eq!(verdicts(&rows(&all))[9..], ["WA", "AC", "AC"]);
}

#[test]
fn a_failure_does_not_wait_for_later_tests() {
    let toy = Toy::new("time_limit = 300").test("spin 50\n", "8\n").test("sleep 3600\n", "7\n");
    let begun = Instant::now();
    assert_eq!(verdicts(&rows(&toy.submit(&["--json", "-j", "2"]))), ["WA"]);
    assert!(begun.elapsed() < Duration::from_secs(600), "the sleeper ran to its wall limit");
}
