//! Workers and Redis that die, and jobs that come twice.

use std::time::{Duration, Instant};

use redis::streams::{StreamPendingCountReply, StreamPendingId, StreamRangeReply};
use rustix::process::Signal;

use super::processes::{Redis, wait_until};
use super::{Machine, RIGHT, WRONG, class, column, ended, redis, slow, start_grading};

/// The jobs that a worker has taken.
fn pending(redis: &Redis) -> Vec<StreamPendingId> {
    let jobs = redis.key("*:jobs");
    redis.ask::<StreamPendingCountReply>(&["XPENDING", &jobs, "workers", "-", "+", "99"]).ids
}

/// Waits until `count` jobs have each been under way for a while, one of them for the `times`-th time.
pub fn under_way(redis: &Redis, count: usize, times: usize) -> Vec<StreamPendingId> {
    let is_so = || {
        let before = pending(redis);
        std::thread::sleep(Duration::from_millis(400));
        let mut lasting = pending(redis);
        lasting.retain(|job| before.iter().any(|it| it.id == job.id));
        lasting.len() == count && lasting.iter().any(|job| job.times_delivered == times)
    };
    wait_until(is_so, || format!("{:?}", pending(redis)));
    pending(redis)
}

/// Spares a test the wait.
pub fn let_leases_run_out(redis: &Redis) {
    for job in pending(redis) {
        let jobs = redis.key("*:jobs");
        redis.ask::<()>(&[
            "XCLAIM", &jobs, "workers", "gone", "0", &job.id, "IDLE", "60000", "JUSTID",
        ]);
    }
}

#[test]
fn a_killed_workers_job_is_taken_over_within_a_minute_and_a_live_ones_never() {
    let Some(redis) = redis() else { return };
    let (coach, machines) =
        (class(&[&slow(RIGHT, 18)]), ["live", "killed", "heir"].map(Machine::named));
    let _live = machines[0].work(&redis, &coach);
    let long = start_grading(&coach, &redis);
    let long_job = under_way(&redis, 1, 1).remove(0).id;

    let other = class(&[&slow(WRONG, 2)]);
    let killed = machines[1].work(&redis, &other);
    let short = start_grading(&other, &redis);
    under_way(&redis, 2, 1);
    drop(killed);
    let (death, _heir) = (Instant::now(), machines[2].work(&redis, &other));
    let have_ended = || {
        assert!(pending(&redis).iter().all(|job| job.id != long_job || job.times_delivered == 1));
        [&long, &short].iter().all(|grading| grading.said().contains("in this run"))
    };
    wait_until(have_ended, || short.said());
    assert!(death.elapsed() < Duration::from_secs(60));
    assert_eq!([column(&coach, "verdict"), column(&other, "verdict")].concat(), ["AC", "WA"]);
    assert_ne!(column(&other, "worker"), ["killed"]);
}

#[test]
fn a_stopped_worker_gives_its_job_back_at_once() {
    let Some(redis) = redis() else { return };
    let (coach, machine) = (class(&[&slow(RIGHT, 2)]), Machine::named("one"));
    let (worker, grading) = (machine.work(&redis, &coach), start_grading(&coach, &redis));
    under_way(&redis, 1, 1);
    worker.signal(Signal::INT);
    ended(worker).exits(130);
    assert!(pending(&redis).is_empty());
    grading.wait_for("no worker is there");
    let _worker = machine.work(&redis, &coach);
    ended(grading).exits(0).says("judging goes on, with 1 worker");
    assert_eq!(column(&coach, "verdict"), ["AC"]);
}

#[test]
fn nothing_is_lost_when_redis_restarts_empty() {
    let Some(mut redis) = redis() else { return };
    let coach = class(&[&slow(RIGHT, 1), &slow(WRONG, 1), &slow(RIGHT, 1), RIGHT, WRONG, RIGHT]);
    let machines = ["one", "late"].map(Machine::named);
    let (worker, grading) = (machines[0].work(&redis, &coach), start_grading(&coach, &redis));
    under_way(&redis, 1, 1);
    redis.kill();
    grading.wait_for("Redis does not answer");
    worker.wait_for("Redis does not answer");
    redis.start_empty();
    worker.wait_for("Redis is back");
    let _late = machines[1].work(&redis, &coach);
    redis.ask::<()>(&["FLUSHALL"]);
    ended(grading).exits(0).says("6 of them judged");
    assert_eq!(column(&coach, "verdict"), ["AC", "WA", "AC", "AC", "WA", "AC"]);
    assert!(!worker.said().contains("s3same"));
}

#[test]
fn a_redis_without_memory_is_told_of_and_waited_for() {
    let Some(redis) = redis() else { return };
    let (coach, machine) = (class(&[RIGHT]), Machine::named("one"));
    let grading = start_grading(&coach, &redis);
    redis.key("*:data");
    redis.ask::<()>(&["CONFIG", "SET", "maxmemory", "1"]);
    grading.wait_for("raise its `maxmemory`");
    redis.ask::<()>(&["CONFIG", "SET", "maxmemory", "0"]);
    let _worker = machine.work(&redis, &coach);
    ended(grading).exits(0);
    assert_eq!(column(&coach, "verdict"), ["AC"]);
}

#[test]
fn a_job_that_is_delivered_twice_counts_once() {
    let Some(redis) = redis() else { return };
    let coach = class(&[&slow(WRONG, 1), &slow(RIGHT, 1), RIGHT]);
    let machines = ["one", "two"].map(Machine::named);
    let _workers = machines.each_ref().map(|machine| machine.work(&redis, &coach));
    let (grading, jobs) = (start_grading(&coach, &redis), redis.key("*:jobs"));
    let mut seen = Vec::new();
    let double_each_job = || {
        for entry in redis.ask::<StreamRangeReply>(&["XRANGE", &jobs, "-", "+"]).ids {
            if !seen.contains(&entry.id) {
                let [from, job] = ["from", "job"].map(|field| entry.get::<String>(field).unwrap());
                seen.extend([
                    entry.id,
                    redis.ask(&["XADD", &jobs, "*", "from", &from, "job", &job]),
                ]);
            }
        }
        grading.said().contains("in this run")
    };
    wait_until(double_each_job, || grading.said());
    assert!(seen.len() >= 6);
    ended(grading).exits(0).says("3 attempts").says("3 of them judged");
    assert_eq!(column(&coach, "verdict"), ["WA", "AC", "AC"]);
    wait_until(|| redis.ask::<usize>(&["XLEN", &jobs]) == 0, || "jobs are left".into());
}

#[test]
fn a_job_that_keeps_killing_workers_is_a_judge_error_and_one_beside_it_is_not() {
    let Some(redis) = redis() else { return };
    let (coach, machine) = (class(&[&slow(RIGHT, 3), &slow(RIGHT, 3)]), Machine::named("one"));
    let with_two_slots = || {
        let command = machine.user.command(&["worker", &redis.url(), "-j", "2"]);
        super::start_apart(command, &coach)
    };
    let (mut worker, grading) = (with_two_slots(), start_grading(&coach, &redis));
    for times in 1..=3 {
        let jobs = match times {
            3 => under_way(&redis, 2, 3),
            _ => {
                let is_so =
                    || under_way(&redis, 2, times).iter().all(|it| it.times_delivered == times);
                wait_until(is_so, || grading.said());
                Vec::new()
            }
        };
        assert!(
            jobs.iter().filter(|job| job.times_delivered == 3).count() <= 1,
            "a last try is alone"
        );
        drop(worker);
        let_leases_run_out(&redis);
        worker = with_two_slots();
    }
    ended(grading).exits(2).says("3 workers in a row died");
    let mut verdicts = column(&coach, "verdict");
    verdicts.sort();
    assert_eq!(verdicts, ["AC", "JE"]);
    ended(start_grading(&coach, &redis)).exits(0).says("1 of them judged");
}

#[test]
fn a_grading_that_is_interrupted_leaves_no_secret_in_redis_and_ends_without_it() {
    let Some(redis) = redis() else { return };
    let (coach, machine) = (class(&[RIGHT]), Machine::named("one"));
    let _worker = machine.work(&redis, &coach);
    ended(start_grading(&coach, &redis)).exits(0);
    coach.write("class/t1/A.c", slow(WRONG, 2));
    let grading = start_grading(&coach, &redis);
    under_way(&redis, 1, 1);
    assert!(redis.ask::<i64>(&["TTL", &redis.key("*:data")]) > 0);
    grading.signal(Signal::INT);
    ended(grading).exits(130);
    assert!(redis.keys("*:data").is_empty());
    coach.judge(&["contest", "grade", "cup", "class"]).exits(0).says("1 of them judged");
    assert_eq!(column(&coach, "worker"), ["one", ""]);
}

#[test]
fn a_worker_that_is_late_to_come_back_is_not_taken_for_gone() {
    let Some(redis) = redis() else { return };
    let (coach, machines) = (class(&[RIGHT]), ["bare", "whole"].map(Machine::named));
    let mut bare = machines[0].command(&redis);
    bare.env("PATH", machines[0].user.path(""));
    let (bare, whole) = (super::start_apart(bare, &coach), machines[1].work(&redis, &coach));
    whole.signal(Signal::STOP);
    redis.ask::<()>(&["FLUSHALL"]);
    redis.key("judge:members");
    let grading = start_grading(&coach, &redis);
    bare.wait_for("passed on");
    whole.signal(Signal::CONT);
    ended(grading).exits(0);
    assert_eq!(column(&coach, "worker"), ["whole"]);
}
