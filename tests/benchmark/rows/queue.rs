//! The rows that grade through Redis.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

use redis::streams::{StreamRangeReply, StreamReadReply};
use redis::{Commands, cmd};
use rustix::process::Signal;
use serde_json::json;

use super::batch::{PROBLEMS, build_contest, grade_with, hand_in};
use super::{Race, Row, Target};
use crate::Result;
use crate::measure::{Figure, Plan, Round, Runs};
use crate::processes::{Redis, Running, wait_until};
use crate::site::Site;

const TEAMS: usize = 30;
const DISTRICT: usize = 3000;
/// How many jobs at once the stand-ins claim to judge.
const SLOTS: usize = 256;

/// With a cache of its own, and one job at a time.
fn start_worker(site: &Site, redis: &Redis, name: &str) -> Running {
    let mut command = site.judge_command(&format!("worker {} -j 1", redis.url()));
    command.env("XDG_CACHE_HOME", site.path(name));
    let worker = Running::start(command);
    worker.wait_for("Ctrl-C");
    worker
}

fn through(redis: &Redis) -> String {
    format!("--json --queue {}", redis.url())
}

/// Each run starts from empty caches, so the workers' time includes fetching the tests.
pub fn two_workers(site: &Site, plan: Plan) -> Result<Row> {
    build_contest(site)?;
    let judge = Box::new(|_| {
        ["cache", "one", "two"].into_iter().try_for_each(|cache| site.clear(cache))?;
        let redis = Redis::start();
        let _workers = ["one", "two"].map(|name| start_worker(site, &redis, name));
        grade_with(site, TEAMS, &through(&redis), Round::Timed)
    });
    let floor = Box::new(|_| {
        site.clear("cache")?;
        grade_with(site, TEAMS, "--json -j 2", Round::Timed)
    });
    let target = Target::ratio(1.15);
    Race { judge, floor, peers: [None, None], runs: Runs::Long(3), target }.run(plan)
}

/// The coordinator's time for a job, when each is answered at once, against a real worker's.
pub fn ceiling(site: &Site, _: Plan) -> Result<Row> {
    build_contest(site)?;
    let redis = Redis::start();
    let worker = start_worker(site, &redis, "one");
    grade_with(site, 1, &through(&redis), Round::Timed)?;
    let real = grade_with(site, TEAMS, &through(&redis), Round::Timed)?.wall;
    worker.signal(Signal::INT);
    worker.finish();
    let reply = real_reply(site, &redis)?;

    hand_in(site, DISTRICT)?;
    let (jobs, stand_ins) = (DISTRICT * PROBLEMS.len(), StandIns::default());
    let finished = std::thread::scope(|scope| {
        scope.spawn(|| stand_ins.report_in(&redis));
        scope.spawn(|| stand_ins.answer(&redis, &reply));
        let line = format!("contest grade cup class {}", through(&redis));
        let finished = site.judge(&line, Round::Watched);
        stand_ins.are_done.store(true, Ordering::Relaxed);
        finished
    })?;
    if finished.exits(0)?.json()?["judged_now"] != jobs || stand_ins.answered.into_inner() < jobs {
        return Err("not every source went through the queue".into());
    }
    let (first, last) =
        stand_ins.first.get().zip(stand_ins.last.into_inner()?).ok_or("no job came")?;
    let each =
        |all: Duration, runs: usize, peak_kib| Figure { median: all / runs as u32, peak_kib, runs };
    Ok(Row {
        judge: each(last - *first, jobs, finished.sample.peak_kib),
        floor: Some(each(real, TEAMS * PROBLEMS.len(), None)),
        peers: [None, None],
        target: Target::default(),
    })
}

/// What a worker says of an accepted source, which has a result for every test.
fn real_reply(site: &Site, redis: &Redis) -> Result<Vec<u8>> {
    hand_in(site, 1)?;
    let line = format!("contest grade cup class {}", through(redis));
    let (grading, jobs) = (Running::start(site.judge_command(&line)), redis.key("*:jobs"));
    wait_until(|| redis.ask::<usize>(&["XLEN", &jobs]) > 0, || grading.said());
    // So that the reply stays in Redis.
    grading.signal(Signal::STOP);
    let _worker = start_worker(site, redis, "one");
    let replies: StreamRangeReply = redis.connect().xrange_all(redis.key("*:replies"))?;
    Ok(replies.ids[0].get("reply").ok_or("the reply is empty")?)
}

/// They look like many workers, and judge nothing.
#[derive(Default)]
struct StandIns {
    are_done: AtomicBool,
    answered: AtomicUsize,
    first: OnceLock<Instant>,
    last: Mutex<Option<Instant>>,
}

impl StandIns {
    fn report_in(&self, redis: &Redis) {
        let jobs = redis.key("*:jobs");
        while !self.are_done.load(Ordering::Relaxed) {
            let (now, _): (u64, u64) = redis.ask(&["TIME"]);
            let member = json!({ "id": "x", "version": jobs.split(':').nth(1), "slots": SLOTS, "seen": now });
            redis.ask::<()>(&["HSET", "judge:members", "x", &member.to_string()]);
            std::thread::sleep(Duration::from_millis(500));
        }
    }

    fn answer(&self, redis: &Redis, reply: &[u8]) -> Result<()> {
        let (jobs, mut link) = (redis.key("*:jobs"), redis.connect());
        while !self.are_done.load(Ordering::Relaxed) {
            let words = ["GROUP", "workers", "x", "BLOCK", "100", "STREAMS", &jobs, ">"];
            let read: Option<StreamReadReply> = cmd("XREADGROUP").arg(&words).query(&mut link)?;
            for entry in read.into_iter().flat_map(|it| it.keys).flat_map(|it| it.ids) {
                self.first.get_or_init(Instant::now);
                let [from, job] =
                    ["from", "job"].map(|it| entry.get::<String>(it).unwrap_or_default());
                let fields = [("job", job.as_bytes()), ("reply", reply)];
                redis::pipe()
                    .atomic()
                    .hget(format!("judge:{from}:data"), &job)
                    .xadd(format!("judge:{from}:replies"), "*", &fields)
                    .xack(&jobs, "workers", &[&entry.id])
                    .xdel(&jobs, &[&entry.id])
                    .exec(&mut link)?;
                self.answered.fetch_add(1, Ordering::Relaxed);
                *self.last.lock().map_err(|it| it.to_string())? = Some(Instant::now());
            }
        }
        Ok(())
    }
}
