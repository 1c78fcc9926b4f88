//! `judge submit --watch`, with pipes for its screen and keys.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use super::submissions;
use crate::submit::Toy;
use crate::support::User;

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(300);

struct Watch {
    judge: Child,
    lines: Receiver<String>,
}

impl Watch {
    fn start(user: &User, arguments: &[&str]) -> Self {
        let mut command = user.command(&[&["submit", "--watch"], arguments].concat());
        let mut judge = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (stdout, (sender, lines)) = (BufReader::new(judge.stdout.take().unwrap()), channel());
        std::thread::spawn(move || {
            stdout.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self { judge, lines }
    }

    /// What is printed up to the next prompt.
    fn screen(&self) -> String {
        let mut screen = String::new();
        while !screen.contains("q quit") {
            screen += &(self.lines.recv_timeout(PATIENCE).expect(&screen) + "\n");
        }
        screen
    }

    fn press(&mut self, key: &str) {
        self.judge.stdin.as_mut().unwrap().write_all(key.as_bytes()).unwrap();
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let _ = self.judge.kill();
        let _ = self.judge.wait();
    }
}

#[test]
fn three_saves_by_rename_are_judged_three_times_and_then_it_rests() {
    let toy = Toy::new("").test("idle\n", "7\n");
    let (user, right) = (&toy.user, toy.user.read("actor.rs"));
    let mut watch = Watch::start(user, &["toy", "actor.rs"]);
    assert!(watch.screen().contains("Accepted"));
    for (source, verdict) in [("oops", "Compile Error"), (&right, "Accepted"), (&right, "Accepted")]
    {
        std::fs::rename(user.write("actor.rs~", source), user.path("actor.rs")).unwrap();
        assert!(watch.screen().contains(verdict));
    }
    assert!(watch.lines.recv_timeout(Duration::from_secs(1)).is_err());
    watch.press("q");
    assert!(watch.judge.wait().unwrap().success());
    assert_eq!(submissions(user).len(), 4);
}

#[test]
fn keys_give_hints_the_statement_and_the_next_problem() {
    let user = User::new();
    user.write("counting.rs", "oops");
    let mut watch = Watch::start(&user, &["counting.rs"]);
    watch.screen();
    for (key, shown) in
        [("h", "Hint 1"), ("xh", "Hint 2"), ("s", "Constraints"), ("n", "Wrote bash.rs")]
    {
        watch.press(key);
        let screen = watch.screen();
        assert!(screen.contains(shown), "{screen}");
    }
    // An empty file is an error, which must not end the watch.
    user.write("bash.rs", "");
    watch.screen();
    user.write("bash.rs", "oops");
    let screen = watch.screen();
    assert!(screen.contains("bash: bash.rs") && screen.contains("Compile Error"), "{screen}");
}
