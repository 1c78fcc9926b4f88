//! A server whose judging is done by workers.

use super::{RIGHT, SECRET, TELLTALE, WRONG_NIM, contest, everyone, schedule, serve, write_sum};
use crate::queue::survival::{let_leases_run_out, under_way};
use crate::queue::{Machine, redis, slow};
use crate::support::{User, has_tool};

#[test]
fn a_live_contest_waits_for_workers_and_for_redis_and_the_jury_sees_both() {
    let (Some(mut redis), true) = (redis(), has_tool("python3")) else { return };
    let Some(user) = contest("nim") else { return };
    schedule(&user, -30, "feedback = 'counterexample'");
    let server = serve(&user, &["cup", "--queue", &redis.url()]);
    let [amy, bob, jury] = everyone(&user, "cup", &server);
    amy.submit("A", "c", RIGHT).is(303);
    bob.submit("B", "python", WRONG_NIM).is(303);
    jury.wait_for("/jury", "No worker is there").has("Waiting for a verdict: 2.").lacks("s3same");

    let machine = Machine::named("<lab>");
    let _worker = machine.work(&redis, &user);
    amy.wait_for("/submissions/1", "Accepted").lacks("lab&");
    bob.wait_for("/submissions/2", "smallest game").has("<pre>1\n2\n0 1\n</pre>");
    jury.get("/submissions/1").has("judged by &#60;lab&#62;").has("gcc");
    jury.wait_for("/jury", "0 / 1").lacks("<lab>").lacks("No worker");
    amy.post("/problems/A/run", &[("language", "c"), ("source", RIGHT), ("input", "20 22")])
        .is(303);
    amy.wait_for("/problems/A", "<pre>42");

    redis.kill();
    bob.submit("A", "c", TELLTALE).is(303);
    jury.wait_for("/jury", "Redis does not answer").has("Waiting for a verdict: 1.");
    drop(server);
    redis.start_empty();
    let server = serve(&user, &["cup", "--queue", &redis.url()]);
    everyone(&user, "cup", &server)[1].wait_for("/submissions/3", "Wrong Answer").lacks(SECRET);
    drop(server);
    user.judge(&["contest", "grade", "cup"]).exits(0);
    assert!(user.read("cup/results/record.json").contains("\"worker\": \"<lab>\""));
    let kept = walkdir::WalkDir::new(user.path("..")).into_iter().flatten();
    for bytes in kept.filter_map(|file| std::fs::read(file.path()).ok()) {
        assert!(memchr::memmem::find(&bytes, b"s3same").is_none());
    }
}

#[test]
fn a_class_gets_the_course_and_the_coachs_problem_as_it_is_now() {
    let (Some(redis), true) = (redis(), has_tool("python3")) else { return };
    let (user, machine) = (User::new(), Machine::named("lab"));
    user.judge(&["accounts", "c", "amy", "bob"]).exits(0);
    write_sum(&user, "c/problems/sum");
    user.write("c/solutions/sum.c", RIGHT);
    user.write("c/problems/sum/problem.toml", "title = 'Adding up'\nchecker = '.tools/check.py'");
    let checker = "import sys\nsys.exit(42 if input() == open(sys.argv[2]).read().strip() else 43)";
    user.write("c/problems/sum/.tools/check.py", checker);
    std::os::unix::fs::symlink("nowhere", user.path("c/problems/sum/notes.pdf")).unwrap();
    let only_on_the_worker = "[languages.old]\nlike = 'c'\ntool = '/nowhere/gcc'";
    user.write("../config/judge/config.toml", only_on_the_worker);
    let (server, _worker) =
        (serve(&user, &["--class", "c", "--queue", &redis.url()]), machine.work(&redis, &user));
    let [amy, _, coach] = everyone(&user, "c", &server);
    amy.submit("nim", "python", WRONG_NIM).is(303);
    amy.wait_for("/submissions/1", "smallest game");
    coach.submit("sum", "old", RIGHT).is(303);
    coach.wait_for("/submissions/2", "Accepted");
    coach
        .post("/problems/sum/run", &[("language", "c"), ("source", TELLTALE), ("input", "20 22")])
        .is(303);
    coach.wait_for("/problems/sum", "<pre>42");
    user.write("c/problems/sum/data/secret/1.ans", "7351930\n");
    coach.submit("sum", "c", RIGHT).is(303);
    coach.wait_for("/submissions/3", "Wrong Answer");
    let held: Vec<String> = redis.ask(&["HVALS", &redis.key("*:data")]);
    assert!(held.contains(&"7351930\n".to_owned()) && !held.contains(&"7351929\n".to_owned()));
    coach.get("/class").has("<b>lab</b>");
}

#[test]
fn a_submission_that_keeps_killing_workers_is_tried_again_only_on_the_jurys_order() {
    let (Some(redis), Some(user)) = (redis(), contest("./sum")) else { return };
    let (server, machine) =
        (serve(&user, &["cup", "--queue", &redis.url()]), Machine::named("lab"));
    let [amy, _, jury] = everyone(&user, "cup", &server);
    amy.submit("A", "c", &slow(RIGHT, 2)).is(303);
    for times in 1..=3 {
        let worker = machine.work(&redis, &user);
        under_way(&redis, 1, times);
        drop(worker);
        let_leases_run_out(&redis);
    }
    let _worker = machine.work(&redis, &user);
    jury.wait_for("/submissions/1", "3 workers in a row died");
    jury.get("/jury").has("Waiting for a verdict: 0.").has("Judge Errors: 1.");
    jury.post("/jury/rejudge", &[("id", "1")]).is(303);
    amy.wait_for("/submissions/1", "Accepted");
}
