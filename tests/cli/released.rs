//! What the first release wrote and accepted keeps working. See tests/fixtures/released.

mod commands;
mod config;
#[path = "../fixtures/released/gamekit_api.rs"]
mod gamekit_api;
mod json;
mod stored;

use std::path::PathBuf;

use walkdir::WalkDir;

use crate::support::{User, repository};

const CONFIG: &str = "../config/judge/config.toml";

fn fixture(name: &str) -> PathBuf {
    repository().join("tests/fixtures/released").join(name)
}

fn frozen(name: &str) -> String {
    std::fs::read_to_string(fixture(name)).unwrap()
}

fn copy(user: &User, folder: &str, to: &str) {
    let from = fixture(folder);
    for entry in WalkDir::new(&from) {
        let path = entry.unwrap().into_path();
        if path.is_file() {
            let name = path.strip_prefix(&from).unwrap().to_str().unwrap();
            let name = name.trim_end_matches(".frozen");
            user.write(&format!("{to}/{name}"), std::fs::read(&path).unwrap());
        }
    }
}

/// A user who has the released problems, contest and hand-ins in the working folder.
fn coach() -> User {
    let user = User::new();
    copy(&user, "work", ".");
    user
}

/// `cargo install --git` refuses a repository in which it finds a second program.
#[test]
fn the_repository_holds_one_cargo_package() {
    let folders = ["docs", "judge", "problems", "solutions", "tests"];
    let files = folders.iter().flat_map(|folder| WalkDir::new(repository().join(folder)));
    let others: Vec<_> = files.flatten().filter(|file| file.file_name() == "Cargo.toml").collect();
    assert!(others.is_empty(), "{others:?}");
}
