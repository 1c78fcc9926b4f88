//! What cannot start, and why. No message has the password.

use std::process::Command;

use super::processes::{PASSWORD, Redis, Running};
use super::{Machine, RIGHT, class, ended, redis, start_grading};
use crate::support::{Run, User, repository};

fn run(user: &User, line: &str) -> Run {
    ended(Running::start(user.command(&Vec::from_iter(line.split(' ')))))
}

#[test]
fn an_address_that_does_not_work_is_refused_at_the_start() {
    let Some(mut redis) = redis() else { return };
    let (coach, url, port) = (class(&[RIGHT]), redis.url(), redis.port);
    let commands =
        ["worker", "contest grade cup class --queue", "serve --listen 127.0.0.1:0 --queue"];
    let each_says = |url: &str, text: &str| {
        for command in commands {
            run(&coach, &format!("{command} {url}")).exits(2).says(text);
            run(&coach, &format!("{command} {url} --json")).exits(2).says(text).json();
        }
    };
    each_says(&format!("redis://127.0.0.1:{port}"), "needs a password");
    each_says(&url.replace("@127", "x@127"), "did not accept the password");
    each_says(&url.replace("redis:", "rediss:"), "SSH tunnel");
    each_says(&url.replace("redis://", ""), "must look like");
    each_says(&format!("{url}x"), "must look like");
    redis.kill();
    each_says(&url, &format!("does not answer at redis://127.0.0.1:{port};"));
    assert!(!coach.path("cup/results").exists());
}

#[test]
fn an_address_in_the_wrong_place_is_quoted_without_its_password() {
    let (user, url) = (User::new(), format!("redis://:{PASSWORD}@127.0.0.1:1"));
    for line in [
        "URL",
        "worker x URL",
        "serve URL",
        "serve --class URL",
        "serve --listen URL",
        "serve --qeue=URL",
        "submit nim URL",
    ] {
        run(&user, &line.replace("URL", &url)).exits(2);
    }
    run(&user, &format!("worker x {}", url.replace("redis://", ""))).exits(2);
    run(&user, &format!("worker x {url}")).says("redis://***@127.0.0.1:1");
}

#[test]
fn the_password_can_come_from_the_environment_and_be_a_users() {
    let Some(redis) = redis() else { return };
    redis.ask::<()>(&["ACL", "SETUSER", "lab", "on", ">other", "~judge:*", "+@all", "-@dangerous"]);
    let user = User::new();
    let mut command =
        user.command(&["worker", &format!("redis://lab:@127.0.0.1:{}", redis.port), "--json"]);
    command.env("REDISCLI_AUTH", "other");
    let worker = Running::start(command);
    worker.wait_for(&format!("\"queue\":\"redis://127.0.0.1:{}\"", redis.port));
    ended(start_grading(&class(&[RIGHT]), &redis)).exits(0);
}

fn add_member_of_another_version(redis: &Redis, slots: usize) {
    let (now, _): (u64, u64) = redis.ask(&["TIME"]);
    let member = serde_json::json!({ "id": "x", "name": "old\x1b[2J", "version": "0.0.9", "slots": slots, "seen": now });
    redis.ask::<()>(&["HSET", "judge:members", "x", &member.to_string()]);
}

#[test]
fn versions_do_not_mix() {
    let Some(redis) = redis() else { return };
    let coach = class(&[RIGHT]);
    add_member_of_another_version(&redis, 0);
    run(&coach, &format!("worker {}", redis.url())).exits(2).says("version 0.0.9");
    add_member_of_another_version(&redis, 4);
    let grading = start_grading(&coach, &redis);
    grading.wait_for("gets no jobs: its judge is version 0.0.9").wait_for("no worker is there");
    assert!(!grading.said().contains('\x1b'));
}

#[test]
fn a_worker_needs_the_whole_sandbox() {
    let Some(redis) = redis() else { return };
    let machine = Machine::named("one");
    run(&machine.user, &format!("worker {} --no-sandbox", redis.url())).exits(2);
    let (source, wrapper) =
        (repository().join("tests/cli/sandbox/older_kernel.c"), machine.user.path("older"));
    assert!(Command::new("gcc").arg(source).arg("-o").arg(&wrapper).status().unwrap().success());
    let (worker, mut older) = (machine.command(&redis), Command::new(wrapper));
    older.arg(worker.get_program()).args(worker.get_args());
    older.envs(worker.get_envs().filter_map(|(name, value)| Some((name, value?))));
    ended(Running::start(older)).exits(2).says("cannot be a worker");
    assert!(redis.keys("*").is_empty());
}
