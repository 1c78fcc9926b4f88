//! Languages, compiling, the cache and `config.toml`.

mod caching;
mod classics;
mod compiling;
mod config;
mod discovery;
mod helpers;
mod running;

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

use crate::support::{Run, User};

const SEVEN_C: &str = "#include <stdio.h>\nint main(void) { puts(\"7\"); }\n";

/// Adds the problem `seven`, whose one test has the answer 7.
fn with_problem(user: User) -> User {
    user.write("seven/problem.toml", "title = \"Seven\"\ntime_limit = 10\nmemory_limit = 256\n");
    user.write("seven/data/sample/1.in", "1000000\n");
    user.write("seven/data/sample/1.ans", "7\n");
    user
}

fn learner() -> User {
    with_problem(User::new())
}

trait Submits {
    fn submit_with(&self, name: &str, source: impl AsRef<[u8]>, options: &[&str]) -> Run;
    fn configure(&self, text: impl AsRef<[u8]>);
    fn script(&self, name: &str, body: &str) -> PathBuf;

    fn submit(&self, name: &str, source: impl AsRef<[u8]>) -> Run {
        self.submit_with(name, source, &[])
    }

    fn verdict(&self, name: &str, source: impl AsRef<[u8]>) -> String {
        let report = self.submit_with(name, source, &["--json"]).json();
        report["verdict"].as_str().unwrap_or_else(|| panic!("{report}")).to_owned()
    }
}

impl Submits for User {
    fn submit_with(&self, name: &str, source: impl AsRef<[u8]>, options: &[&str]) -> Run {
        self.write(name, source);
        self.judge(&[&["submit"], options, &["./seven", "--", name]].concat())
    }

    fn configure(&self, text: impl AsRef<[u8]>) {
        self.write("../config/judge/config.toml", text);
    }

    fn script(&self, name: &str, body: &str) -> PathBuf {
        let path = self.write(name, format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
        path
    }
}

/// The folders of one kind in a private cache.
fn cached(user: &User, kind: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(user.path("../cache/judge/entries")).unwrap().flatten();
    let of_kind = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(kind));
    of_kind.map(|entry| entry.path().join("files")).collect()
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}
