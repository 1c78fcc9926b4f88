//! Kills, full disks, backups and versions.

use std::time::Duration;

use rustix::process::{Pid, Resource, Rlimit, prlimit};
use serde_json::Value;

use super::client::{Client, Server};
use super::{RIGHT, TELLTALE, apis, contest, everyone, serve, write_sum};
use crate::support::{User, has_tool, repository};

const SUBMISSIONS: &str = "/api/contests/cup/submissions";

fn post(team: &Client, source: &str) -> super::client::Reply {
    team.upload(SUBMISSIONS, &[("problem", "A")], ("code[]", "a.c", source.as_bytes()))
}

#[test]
fn a_kill_at_any_moment_loses_nothing_that_was_acknowledged() {
    let Some(user) = contest("./sum") else { return };
    let mut acknowledged: Vec<(Value, &str)> = Vec::new();
    for milliseconds in [0, 3, 10, 40, 150, 400] {
        let server = serve(&user, &["cup"]);
        let [amy, ..] = apis(&user, &server);
        acknowledged.push((post(&amy, RIGHT).is(201).json(), "AC"));
        std::thread::scope(|scope| {
            scope.spawn(move || {
                std::thread::sleep(Duration::from_millis(milliseconds));
                drop(server);
            });
            let replies = (0..4)
                .map(|_| post(&amy, TELLTALE))
                .filter(|it| it.status == 201 && it.body.ends_with('}'));
            acknowledged.extend(replies.map(|reply| (reply.json(), "WA")));
        });
    }
    let server = serve(&user, &["cup"]);
    let [amy, ..] = apis(&user, &server);
    for (submission, verdict) in acknowledged {
        let id = submission["id"].as_str().unwrap();
        assert_eq!(amy.get(&format!("{SUBMISSIONS}/{id}")).json(), submission);
        let judged =
            amy.wait(&format!("/api/contests/cup/judgements/{id}"), |reply| reply.status == 200);
        assert_eq!(judged.json()["judgement_type_id"], verdict);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_disk_that_takes_no_more_refuses_clearly_and_then_recovers() {
    let Some(user) = contest("./sum") else { return };
    let judge = user.command(&[]);
    let mut shell = std::process::Command::new("sh");
    shell
        .args(["-c", "trap '' XFSZ; exec \"$0\" serve cup --json --listen 127.0.0.1:0"])
        .arg(judge.get_program());
    shell
        .current_dir(user.path(""))
        .envs(judge.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let server = Server::start(shell);
    let [amy, ..] = apis(&user, &server);
    let allow = |bytes| {
        prlimit(
            Some(Pid::from_child(&server.process)),
            Resource::Fsize,
            Rlimit { current: bytes, maximum: None },
        )
    };
    allow(Some(0)).unwrap();
    post(&amy, RIGHT).is(507).has("not saved");
    everyone(&user, "cup", &server)[0].get("/submissions").has("Nothing has been");
    allow(None).unwrap();
    assert_eq!(post(&amy, RIGHT).is(201).json()["id"], "1");
    amy.wait("/api/contests/cup/judgements/1", |reply| reply.status == 200).has("\"AC\"");
}

#[test]
fn the_problems_trouble_is_no_verdict_and_is_tried_again() {
    let Some(user) = contest("./sum") else { return };
    let server = serve(&user, &["cup"]);
    let ([amy, _, jury], answer) =
        (everyone(&user, "cup", &server), user.path("cup/build/jury/problems/A/data/secret/1.ans"));
    std::fs::rename(&answer, user.path("aside")).unwrap();
    amy.submit("A", "c", RIGHT).is(303);
    amy.wait_for("/submissions/1", "Judge Error").has("no fault of your").lacks("secret");
    jury.get("/submissions/1").has("secret/1");
    std::fs::rename(user.path("aside"), &answer).unwrap();
    amy.wait_for("/submissions/1", "Accepted");
}

#[test]
fn a_backup_restores_and_a_damaged_or_newer_database_is_left_alone() {
    let Some(user) = contest("./sum") else { return };
    user.judge(&["contest", "grade", "cup"]).exits(2).says("has not been served");
    let server = serve(&user, &["cup"]);
    let [amy, _, jury] = everyone(&user, "cup", &server);
    amy.submit("A", "c", RIGHT).is(303);
    jury.post("/jury/backup", &[]).is(303);
    drop(server);
    let backup =
        std::fs::read_dir(user.path("cup/backups")).unwrap().next().unwrap().unwrap().path();
    let mut newer = std::fs::read(backup.join("server.sqlite")).unwrap();
    newer[63] = 2;
    for ending in ["-wal", "-shm"] {
        std::fs::remove_file(user.path(&format!("cup/server.sqlite{ending}"))).unwrap();
    }
    for (bytes, cause) in [(newer, "newer judge"), (vec![7; 5000], "backup")] {
        let file = user.write("cup/server.sqlite", &bytes);
        user.judge(&["serve", "cup", "--listen", "127.0.0.1:0"]).exits(2).says(cause);
        assert!(std::fs::read(file).unwrap() == bytes);
    }
    std::fs::copy(backup.join("server.sqlite"), user.path("cup/server.sqlite")).unwrap();
    let server = serve(&user, &["cup"]);
    everyone(&user, "cup", &server)[0].wait_for("/submissions/1", "Accepted");
}

/// The fixture is never made again: if this fails, mend the judge.
#[test]
fn the_first_version_of_the_database_opens_whole() {
    let user = User::new();
    user.judge(&["accounts", "c", "amy", "bob"]).exits(0);
    let dump =
        std::fs::read_to_string(repository().join("tests/fixtures/server/version-1.sql")).unwrap();
    rusqlite::Connection::open(user.path("c/server.sqlite")).unwrap().execute_batch(&dump).unwrap();
    let server = serve(&user, &["--class", "c"]);
    let [amy, _, coach] = everyone(&user, "c", &server);
    amy.get("/").has("1 of 72").has("due 2027-03-14");
    amy.get("/submissions/1")
        .has("Wrong Answer")
        .has("smallest game")
        .has("<pre>1\n2\n0 1\n</pre>");
    amy.get("/submissions/2").has("Accepted").has("100 / 100").has("print");
    coach.get("/class.csv").has("amy,amy,1,0,1,,100,0,20");
}

#[test]
fn an_order_to_rejudge_is_not_met_by_a_run_that_began_before_it() {
    let user = User::new();
    user.judge(&["accounts", "c", "amy", "bob"]).exits(0);
    write_sum(&user, "c/problems/sum");
    // The first run lists the tests before the new one is there, and ends after the order.
    let source = RIGHT.replace("main() {", "main() { unsigned sleep(unsigned); sleep(2);");
    let Some(server) = has_tool("gcc").then(|| serve(&user, &["--class", "c", "-j", "1"])) else {
        return;
    };
    let [.., coach] = everyone(&user, "c", &server);
    coach.submit("sum", "c", &source).is(303);
    std::thread::sleep(Duration::from_millis(1500));
    user.write("c/problems/sum/data/secret/2.ans", "0\n");
    user.write("c/problems/sum/data/secret/2.in", "1 1\n");
    coach.post("/jury/rejudge", &[("id", "1")]).is(303);
    coach.wait_for("/submissions/1", "Wrong Answer");
}
