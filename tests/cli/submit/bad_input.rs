//! Each mistake gets one message that names the cause.

use super::Toy;
use crate::support::User;

#[test]
fn a_source_that_cannot_be_judged() {
    let user = User::new();
    user.write("empty.rs", "\n");
    user.write("binary.rs", b"\x7fELF\x02\x01\x01\0\0\0");
    user.write("folder.rs/inside", "");
    user.write("notes.xyz", "hello");
    let submit = |file| user.judge(&["submit", "nim", file]);
    submit("absent.rs").exits(2).says("absent.rs: No such file");
    submit("folder.rs").exits(2).says("folder.rs is a folder");
    submit("empty.rs").exits(2).says("empty.rs is empty");
    submit("binary.rs").exits(2).says("binary.rs is not");
    submit("notes.xyz").exits(2).says("--language");
    assert_eq!(user.judge(&["history", "--json"]).json()["submissions"], serde_json::json!([]));
}

#[test]
fn a_command_that_names_the_wrong_things() {
    let user = User::new();
    user.write("a.rs", "fn main() {}");
    user.judge(&["submit", "wythof", "a.rs"]).exits(2).says("the nearest are wythoff");
    user.judge(&["submit", "a.rs"]).exits(2).says("does not tell which problem");
    user.judge(&["submit", "nim"]).exits(2).says("judge submit nim FILE");
    user.judge(&["submit", "nim.rs"]).exits(2).says("nim.rs: No such file");
    user.judge(&["submit", "a.rs", "nim"]).exits(2).says("judge submit nim a.rs");
    user.judge(&["submit", "nim", "a.rs", "a.rs"]).exits(2).says("one file at a time");
    for flags in
        [["-j", "0"], ["--time-limit", "-1"], ["--time-limit", "nan"], ["--memory-limit", "0"]]
    {
        let run = user.judge(&[&["submit", "nim", "a.rs", "--json"], &flags[..]].concat());
        assert_eq!(run.exits(2).json()["error"]["kind"], "usage");
    }
}

#[test]
fn broken_toml() {
    let toy = Toy::new("time_limt = 1").test("idle\n", "7\n");
    toy.submit(&[]).exits(2).says("line 2").says("time_limit");
}

#[test]
fn no_compiler() {
    let toy = Toy::for_user(User::with_empty_cache(), "").test("idle\n", "7\n");
    toy.user.write("../config/judge/config.toml", "[languages.rust]\ntool = ['no-such-rustc']\n");
    toy.submit(&[]).exits(2).says("no-such-rustc").says("rustup.rs");
}

#[test]
fn an_unwritable_cache() {
    let toy = Toy::for_user(User::with_empty_cache(), "").test("idle\n", "7\n");
    toy.user.write("../cache", "a file where the folder should be");
    toy.submit(&[]).exits(2).says("XDG_CACHE_HOME");
}

#[test]
fn an_unwritable_history_does_not_cost_the_verdict() {
    let toy = Toy::new("").test("idle\n", "7\n");
    toy.user.write("../state", "a file where the folder should be");
    toy.submit(&[]).exits(0).says("Accepted").says("not recorded");
}
