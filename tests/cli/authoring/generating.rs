//! `gen` is repeatable, and touches only its own files.

use std::collections::BTreeMap;

use super::{coach, edit, finds, remove};
use crate::support::User;

fn data(user: &User) -> BTreeMap<String, String> {
    let names = std::fs::read_dir(user.path("game/data/secret")).unwrap();
    let names = names.map(|file| format!("secret/{}", file.unwrap().file_name().display()));
    let read = |name: String| (name.clone(), user.read(&format!("game/data/{name}")));
    names.chain(["generated.toml".to_owned()]).map(read).collect()
}

fn set(user: &User, line: &str) {
    edit(user, "game/problem.toml", "gamekit", &format!("{line}\ngamekit"));
}

#[test]
fn the_seed_alone_decides_the_tests() {
    let user = coach();
    let first = data(&user);
    remove(&user, "game/data/secret");
    user.judge(&["gen", "game"]).exits(0);
    assert!(data(&user) == first);
    set(&user, "seed = 2");
    user.judge(&["gen", "game"]).exits(0);
    assert_ne!(data(&user)["secret/06-hard.in"], first["secret/06-hard.in"]);
}

#[test]
fn an_authors_tests_stay_and_get_only_a_missing_answer() {
    let user = coach();
    user.write("game/data/secret/mine.in", "1\n8\n");
    user.write("game/data/secret/whole.in", "1\n8\n");
    user.write("game/data/secret/whole.out", "as I typed it");
    user.judge(&["gen", "game"]).exits(0).says("answer only");
    assert_eq!(data(&user)["secret/mine.ans"], "Second\n");
    user.write("game/data/secret/mine.in", "1\n9\n");
    user.judge(&["gen", "game"]).exits(0);
    let files = data(&user);
    assert_eq!((&*files["secret/mine.in"], &*files["secret/mine.ans"]), ("1\n9\n", "First\n"));
    assert_eq!(files["secret/whole.out"], "as I typed it");
    assert!(!files.contains_key("secret/whole.ans"));
}

#[test]
fn an_edited_file_is_never_overwritten() {
    for file in ["02-small.in", "02-small.ans"] {
        let user = coach();
        user.write(&format!("game/data/secret/{file}"), "1\n8\n");
        set(&user, "seed = 2");
        let before = data(&user);
        user.judge(&["gen", "game"]).exits(2).says(file).says("has changed nothing");
        assert!(data(&user) == before);
        remove(&user, &format!("game/data/secret/{file}"));
        user.judge(&["gen", "game"]).exits(0);
    }
}

#[test]
fn a_failing_reference_leaves_the_tests_alone() {
    let user = coach();
    let before = data(&user);
    set(&user, "seed = 2");
    edit(&user, "game/solution.rs", "u64", "u32");
    user.judge(&["gen", "game"]).exits(2).says("solution.rs ended with exit code 101 on secret/");
    assert!(data(&user) == before);
}

#[test]
fn large_tests_of_the_course_are_pinned_and_made_on_first_use() {
    let user = coach();
    let whole = data(&user);
    set(&user, "chapter = 1\nseed = 1");
    user.judge(&["gen", "game"]).exits(0).says("made on first use").says("removed");
    let stored = data(&user);
    assert!(stored.len() < whole.len());
    user.judge(&["tests", "game", "out"]).exits(0);
    for (name, text) in whole.iter().filter(|(name, _)| name.starts_with("secret")) {
        assert!(user.read(&format!("out/{name}")) == *text, "{name}");
    }

    // Other pins, so that the cache does not have the tests already.
    edit(&user, "game/problem.toml", "seed = 1", "seed = 90210");
    user.judge(&["gen", "game"]).exits(0);
    edit(&user, "game/problem.toml", "seed = 90210", "seed = 1");
    user.judge(&["tests", "game", "other"]).exits(2).says("no longer comes out").says("judge gen");
    finds(&user, &[], &["not those that are generated now"]);
}

#[test]
fn a_record_from_a_newer_judge_or_with_a_stray_path_is_refused() {
    let user = coach();
    let record = user.read("game/data/generated.toml");
    let damages = [("format = 1", "format = 2", "is newer"), ("secret/01", "../01", "is damaged")];
    for (from, to, message) in damages {
        user.write("game/data/generated.toml", record.replace(from, to));
        user.judge(&["gen", "game"]).exits(2).says(message);
        assert_eq!(user.read("game/data/generated.toml"), record.replace(from, to));
    }
}

#[test]
fn a_built_in_problem_is_not_generated_again() {
    User::new().judge(&["gen", "nim"]).exits(2).says("judge new DIR --from nim");
}
