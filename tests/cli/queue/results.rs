//! Workers give the results of one machine.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

use serde_json::Value;

use super::processes::{Running, wait_until};
use super::{Machine, RIGHT, WRONG, attempts, build, class, column, ended, redis, slow};
use super::{start_apart, start_grading, write_sum};
use crate::support::{User, has_tool, repository};

/// It takes any odd number, by a rule in a header beside it.
const CHECKER: &str = "#include <stdio.h>\n#include \"odd.h\"\n// 許功\nint main() { int n = 0; scanf(\"%d\", &n); return ODD(n) ? 42 : 43; }";

#[test]
fn verdicts_scores_counterexamples_and_advice_are_those_of_one_machine() {
    let (Some(redis), true) = (redis(), has_tool("python3")) else { return };
    let coach = User::new();
    coach.write(
        "../config/judge/config.toml",
        "[languages.c]\nextra_flags = ['-DPLUS=+']\ntime_factor = 1.5",
    );
    write_sum(&coach, "sum", "time_limit = 0.2");
    coach.write("sum/data/secret/2.in", format!("2 3{}\n", " ".repeat(3 << 20)));
    coach.write("sum/data/secret/2.ans", "5\n");
    coach.write("shared/odd.h", "#define ODD(n) (n % 2)\n");
    let checker = coach.write("shared/check.c", encoding_rs::BIG5.encode(CHECKER).0);
    write_sum(&coach, "odd", &format!("checker = {checker:?}"));
    coach.judge(&["contest", "new", "cup", "./sum", "./odd", "nim", "nim-duel"]).exits(0);
    let settings = coach.read("cup/contest.toml").replace("scoring = \"icpc\"", "");
    coach.write("cup/contest.toml", format!("scoring = 'ioi'\nencoding = 'big5'\n{settings}"));
    build(&coach);
    let of_course = |name: &str| std::fs::read_to_string(repository().join(name)).unwrap();
    let first_pile = "for _ in range(int(input())):\n    input()\n    print('First' if int(input().split()[0]) else 'Second')\n";
    for (file, source) in [
        (
            "a/A.c",
            "#include <stdio.h>\nint main() { int a, b; scanf(\"%d%d\", &a, &b); printf(\"%d\", a PLUS b); }",
        ),
        ("a/B.c", RIGHT),
        ("a/C.py", &of_course("solutions/nim.py")),
        ("a/D.py", "print('First\\n9 99999', flush=True)"),
        ("b/A.c", "int main() { for (;;); }"),
        ("b/B.c", WRONG),
        ("b/C.py", first_pile),
        ("c/A.c", "int main( {"),
        ("c/B.py", "print(1 // 0)"),
        ("d/A.c", WRONG),
    ] {
        coach.write(&format!("class/{file}"), source);
    }
    let without_what_varies = |mut attempts: Vec<Value>| {
        for attempt in &mut attempts {
            if attempt["verdict"] == "TLE" {
                attempt["reason"].take();
            }
            let object = attempt.as_object_mut().unwrap();
            object.retain(|key, _| !["worker", "cpu_ms", "memory_kib"].contains(&key.as_str()));
        }
        attempts
    };
    let alone = coach.judge(&["contest", "grade", "cup", "class"]);
    alone.exits(0);
    let expected = without_what_varies(attempts(&coach));
    assert_eq!(column(&coach, "verdict").join(" "), "AC AC AC WA TLE WA WA CE RE WA");
    assert_eq!(expected[6]["counterexample"]["input"], "1\n2\n0 1\n");
    // Less the lines with times.
    let feedback = || {
        ["a", "b", "c", "d"].map(|team| {
            let page = coach.read(&format!("cup/results/feedback/{team}.html"));
            String::from_iter(
                page.split_inclusive('\n')
                    .filter(|line| !line.contains("MiB") && !line.contains("had used")),
            )
        })
    };
    let expected_feedback = feedback();
    assert!(expected_feedback[3].contains("<pre>4"));
    std::fs::remove_dir_all(coach.path("cup/results")).unwrap();

    let machines = ["one", "two"].map(Machine::named);
    let _workers = machines.each_ref().map(|machine| machine.work(&redis, &coach));
    assert_eq!(ended(start_grading(&coach, &redis)).exits(0).stdout, alone.stdout);
    for (attempt, expected) in without_what_varies(attempts(&coach)).iter().zip(&expected) {
        assert_eq!(attempt.to_string(), expected.to_string());
    }
    assert_eq!(feedback(), expected_feedback);
    let mut workers = column(&coach, "worker");
    workers.sort();
    workers.dedup();
    assert_eq!(workers, ["one", "two"]);
    assert_eq!([redis.keys("*:data"), redis.keys("*:replies")].concat(), [""; 0]);
    coach.judge(&["contest", "grade", "cup", "class"]).exits(0).says("0 of them judged");
}

#[test]
fn tests_are_fetched_once_and_a_damaged_copy_is_never_a_verdict() {
    let Some(redis) = redis() else { return };
    let (coach, machine) = (class(&[&slow(RIGHT, 1)]), Machine::named("one"));
    let _worker = machine.work(&redis, &coach);
    let grade = || {
        let _ = std::fs::remove_dir_all(coach.path("cup/results"));
        let (grading, mut fields) = (start_grading(&coach, &redis), 0);
        let count = || {
            let counts = redis.keys("*:data").into_iter().map(|key| redis.ask(&["HLEN", &key]));
            fields = counts.fold(fields, usize::max);
            grading.said().contains("in this run")
        };
        wait_until(count, || grading.said());
        ended(grading).exits(0);
        assert_eq!(column(&coach, "verdict"), ["AC"]);
        fields
    };
    assert!(grade() > 1);
    assert_eq!(grade(), 1, "only the job should have gone to Redis");
    let mut files = walkdir::WalkDir::new(machine.user.path("../cache")).into_iter().flatten();
    std::fs::write(files.find(|file| file.file_name() == "1.ans").unwrap().path(), "4\n").unwrap();
    assert!(grade() > 1);
}

#[test]
fn a_test_that_was_changed_in_redis_is_sent_again() {
    let Some(redis) = redis() else { return };
    let coach = class(&[&slow(RIGHT, 5), RIGHT]);
    let machines = ["one", "two"].map(Machine::named);
    let first = machines[0].work(&redis, &coach);
    let grading = start_grading(&coach, &redis);
    let data = redis.key("*:data");
    let answer = || {
        let fields: Vec<(String, String)> = redis.ask(&["HGETALL", &data]);
        fields.into_iter().find(|field| field.1 == "3\n")
    };
    wait_until(|| answer().is_some(), || grading.said());
    drop(first);
    redis.ask::<()>(&["HSET", &data, &answer().unwrap().0, "4\n"]);
    let _second = machines[1].work(&redis, &coach);
    super::survival::let_leases_run_out(&redis);
    ended(grading).exits(0);
    assert_eq!(column(&coach, "verdict"), ["AC", "AC"]);
}

#[test]
fn a_worker_without_the_compiler_passes_the_job_on_and_alone_gives_a_judge_error() {
    let Some(redis) = redis() else { return };
    let (coach, machines) =
        (class(&[RIGHT, WRONG, RIGHT, WRONG]), ["bare", "whole"].map(Machine::named));
    let mut bare = machines[0].command(&redis);
    bare.env("PATH", machines[0].user.path(""));
    let bare = start_apart(bare, &coach);
    ended(start_grading(&coach, &redis))
        .exits(2)
        .says("the worker bare could not judge")
        .says("gcc");
    assert_eq!(column(&coach, "verdict"), ["JE"; 4]);
    bare.wait_for("passed on");

    let _whole = machines[1].work(&redis, &coach);
    let mut grade = coach.command(&["contest", "grade", "cup", "class", "--queue", &redis.url()]);
    // The coach's machine needs no compiler either.
    grade.env("PATH", coach.path(""));
    ended(Running::start(grade)).exits(0);
    assert_eq!(column(&coach, "verdict"), ["AC", "WA", "AC", "WA"]);
    assert_eq!(column(&coach, "worker"), ["whole"; 4]);
}

#[test]
fn differing_compilers_are_reported_and_recorded() {
    let (Some(redis), true) = (redis(), has_tool("pypy3")) else { return };
    let (coach, machines) = (class(&[]), ["usual", "other"].map(Machine::named));
    for team in 0..3 {
        coach.write(
            &format!("class/t{team}/A.py"),
            format!("import time; time.sleep(1); print(3) # {team}"),
        );
    }
    machines[1].user.write("../config/judge/config.toml", "[languages.python]\ntool = 'pypy3'");
    let _workers = machines.each_ref().map(|machine| machine.work(&redis, &coach));
    let run = ended(start_grading(&coach, &redis));
    for said in [&run.exits(0).stderr, &run.stdout] {
        assert!(said.contains("has different compilers") && said.contains("` on other"), "{said}");
    }
    for attempt in attempts(&coach) {
        let is_pypy = attempt["compiler"].as_str().unwrap().starts_with("PyPy");
        assert_eq!(is_pypy, attempt["worker"] == "other");
    }
}

#[test]
fn a_program_on_a_worker_reaches_neither_the_tests_nor_redis_nor_the_password() {
    let Some(redis) = redis() else { return };
    let (coach, machine) = (class(&[RIGHT]), Machine::named("one"));
    let mut worker = machine.command(&redis);
    worker.env("REDISCLI_AUTH", "x");
    let _worker = start_apart(worker, &coach);
    ended(start_grading(&coach, &redis)).exits(0);
    let mut files = walkdir::WalkDir::new(machine.user.path("../cache")).into_iter().flatten();
    let answer = files.find(|file| file.file_name() == "1.ans").unwrap().into_path();
    let source = format!(
        "#include <arpa/inet.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>
        int main() {{
            char parent[50]; sprintf(parent, \"/proc/%d/cmdline\", getppid());
            struct sockaddr_in to = {{AF_INET, htons({}), {{htonl(INADDR_LOOPBACK)}}}};
            int is_in = connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&to, sizeof to) == 0;
            puts(is_in || fopen({answer:?}, \"r\") || fopen(parent, \"r\") || getenv(\"REDISCLI_AUTH\") ? \"4\" : \"3\");
        }}",
        redis.port
    );
    coach.write("class/t0/A.c", source);
    ended(start_grading(&coach, &redis)).exits(0).says("1 of them judged");
    assert_eq!(column(&coach, "verdict"), ["AC"]);
}

#[test]
fn a_compile_that_a_worker_could_not_finish_is_not_kept() {
    let Some(redis) = redis() else { return };
    let (coach, machine) = (class(&[RIGHT]), Machine::named("one"));
    let endless = "[languages.c]\ncompile = ['/bin/sh', '-c', 'while :; do :; done']";
    coach.write("../config/judge/config.toml", format!("compile_time_limit = 0.2\n{endless}"));
    let _worker = machine.work(&redis, &coach);
    for _ in 0..2 {
        ended(start_grading(&coach, &redis)).exits(0).says("1 of them judged");
        assert_eq!(column(&coach, "verdict"), ["CE"]);
    }
}

#[test]
fn a_coachs_own_rules_work_from_a_folder_whose_name_is_not_unicode() {
    let (Some(redis), true) = (redis(), has_tool("rustc")) else { return };
    let (coach, machine) = (User::new(), Machine::named("one"));
    coach.judge(&["new", "mine", "--from", "bash"]).exits(0);
    coach.write("mine/rules.rs", coach.read("mine/rules.rs") + "\nconst _: u8 = 1;\n");
    coach.judge(&["contest", "new", "cup", "./mine"]).exits(0);
    build(&coach);
    coach.write(
        "class/t0/A.c",
        "#include <stdio.h>\nint main() { int t; scanf(\"%d\", &t); while (t--) puts(\"First\"); }",
    );
    let big5 = OsStr::from_bytes(b"\xb3\\\xa5\\");
    std::fs::rename(coach.path("cup"), coach.path("").join(big5)).unwrap();
    std::os::unix::fs::symlink(big5, coach.path("cup")).unwrap();
    let _worker = machine.work(&redis, &coach);
    ended(start_grading(&coach, &redis)).exits(0);
    assert_eq!(attempts(&coach)[0]["counterexample"]["expected"], "Second\n");
}
