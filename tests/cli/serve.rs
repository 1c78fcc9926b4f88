//! `judge serve` and `judge accounts`.

mod accounts;
mod api;
mod browser;
mod class;
mod client;
mod contest;
mod guards;
mod journeys;
mod practice;
mod survival;
#[cfg(target_os = "linux")]
mod workers;

use client::{Client, Reply, Server};
use jiff::{SignedDuration, Timestamp};

use crate::support::{User, has_tool};

/// They answer `sum`, whose sample is `1 2` and whose secret input and answer start with [`SECRET`].
const RIGHT: &str = "#include <stdio.h>\nint main() { long a, b; scanf(\"%ld%ld\", &a, &b); printf(\"%ld\", a + b); }";
/// Right on the sample only, and it tells all that it reads.
const TELLTALE: &str = "#include <stdio.h>\nint main() { long a, b; scanf(\"%ld%ld\", &a, &b);
    fprintf(stderr, \"%ld %ld\", a, b); printf(\"%ld\", a > 1 ? a : 3); }";
const SECRET: &str = "735192";
/// It ignores all piles but the first.
const WRONG_NIM: &str = "for _ in range(int(input())):\n    input()\n    print('First' if int(input().split()[0]) else 'Second')\n";

fn serve(user: &User, arguments: &[&str]) -> Server {
    Server::start(
        user.command(&[&["serve", "--json", "--listen", "127.0.0.1:0"], arguments].concat()),
    )
}

fn write_sum(user: &User, folder: &str) {
    user.write(&format!("{folder}/problem.toml"), "title = 'Adding up'\ntime_limit = 10");
    user.write(&format!("{folder}/statement.md"), "Add the two numbers.");
    user.write(
        &format!("{folder}/editorial.md"),
        "## Hint\n\nThink of plus.\n\n## Idea\n\nUse plus.",
    );
    let files = ["sample/1.in", "sample/1.ans", "secret/1.in", "secret/1.ans"];
    for (name, text) in files.into_iter().zip(["1 2", "3", "7351928 1", "7351929"]) {
        user.write(&format!("{folder}/data/{name}"), format!("{text}\n"));
    }
}

/// A built contest `cup` for amy and bob, in which A is `sum` and B is `other`. `None` without gcc.
fn contest(other: &str) -> Option<User> {
    let user = has_tool("gcc").then(User::new)?;
    write_sum(&user, "sum");
    user.judge(&["contest", "new", "cup", "./sum", other]).exits(0);
    user.write(
        "cup/problems.txt",
        user.read("cup/contest.toml").split_once("\n[[problems]]").unwrap().1,
    );
    schedule(&user, -30, "");
    user.judge(&["contest", "build", "cup", "--no-timing", "--no-pdf"]).exits(0);
    user.judge(&["accounts", "cup"]).exits(0);
    Some(user)
}

/// An hour's contest that starts in so many minutes.
fn schedule(user: &User, minutes: i64, settings: &str) {
    let start = Timestamp::now() + SignedDuration::from_mins(minutes);
    let (start, problems) = (start.strftime("%Y-%m-%dT%H:%M:%S%:z"), user.read("cup/problems.txt"));
    let head =
        format!("name = 'Cup'\nstart = {start}\nduration = 60\nseed = 5\nroster = ['amy', 'bob']");
    user.write("cup/contest.toml", format!("{head}\n{settings}\n[[problems]]{problems}"));
}

/// Lets the contest end now, with all that was received inside it.
fn end(user: &User, server: Server, settings: &str) -> Server {
    drop(server);
    std::thread::sleep(std::time::Duration::from_secs(1));
    schedule(user, -60, settings);
    serve(user, &["cup"])
}

fn password(user: &User, folder: &str, login: &str) -> String {
    let accounts = user.judge(&["accounts", folder, "--json"]).exits(0).json()["accounts"].take();
    let account = accounts.as_array().unwrap().iter().find(|it| it["login"] == login).unwrap();
    account["password"].as_str().unwrap().to_owned()
}

/// amy, bob and the jury, logged in.
fn everyone(user: &User, folder: &str, server: &Server) -> [Client; 3] {
    ["amy", "bob", "jury"].map(|login| server.log_in(login, &password(user, folder, login)))
}

/// The same under `/api/`.
fn apis(user: &User, server: &Server) -> [Client; 3] {
    ["amy", "bob", "jury"].map(|login| server.basic(login, &password(user, "cup", login)))
}

impl Client {
    /// The page, once it has `text` and nothing on it is still being worked out.
    #[track_caller]
    fn wait_for(&self, path: &str, text: &str) -> Reply {
        let is_busy =
            |page: &str| ["Judging…", "Running…", "Looking for"].iter().any(|it| page.contains(it));
        self.wait(path, |reply| reply.body.contains(text) && !is_busy(&reply.body))
    }
}

impl Reply {
    #[track_caller]
    fn has(&self, text: &str) -> &Self {
        assert!(
            self.body.contains(text) || self.head.contains(text),
            "{text:?} is not in:\n{}\n{}",
            self.head,
            self.body
        );
        self
    }

    #[track_caller]
    fn lacks(&self, text: &str) -> &Self {
        assert!(!self.body.contains(text), "{text:?} is in:\n{}", self.body);
        self
    }
}
