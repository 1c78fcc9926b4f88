//! The built-in problems, and how any problem is found and read.

mod files;

use crate::support::{Run, User, has_tool, repository};

pub fn built_in_ids() -> Vec<String> {
    let folders = std::fs::read_dir(repository().join("problems")).unwrap().flatten();
    let problems = folders.filter(|folder| folder.path().join("problem.toml").is_file());
    problems.map(|folder| folder.file_name().into_string().unwrap()).collect()
}

#[test]
fn every_built_in_problem_verifies() {
    let run = User::new().judge(&["verify", "--all", "--no-timing", "--json"]);
    let report = run.json();
    let problems = report["problems"].as_array().unwrap();
    let failed: Vec<_> = problems.iter().filter(|problem| problem["ok"] != true).collect();
    assert!(failed.is_empty(), "{failed:#?}");
    run.exits(0);
    assert_eq!(problems.len(), built_in_ids().len());
    for (file, tool) in [("solution.cpp", "g++"), ("solution.py", "python3")] {
        for problem in has_tool(tool).then_some(problems).into_iter().flatten() {
            let mut accepted = problem["solutions"].as_array().unwrap().iter();
            assert!(accepted.any(|it| it["file"] == file), "{file} of {problem:#}");
        }
    }
    assert!(problems.iter().all(|problem| problem["positions_searched"].as_u64() > Some(0)));

    // Each pitfall is a mistake in the theory or in the arithmetic, so any advice would be false.
    let pitfalls = problems.iter().flat_map(|problem| problem["pitfalls"].as_array().unwrap());
    let advised: Vec<_> = pitfalls.filter(|it| it["advice"] != serde_json::json!([])).collect();
    assert!(advised.is_empty(), "{advised:#?}");
}

/// On first use, the judge leaves out the stored files and trusts labels. `verify` does neither.
#[test]
fn every_built_in_problem_makes_its_pinned_tests_on_first_use() {
    for id in built_in_ids() {
        User::with_empty_cache().judge(&["tests", &id, "out"]).exits(0);
    }
}

#[test]
fn tests_are_written_out_without_a_compiler_and_overwrite_nothing() {
    let user = User::with_empty_cache();
    let mut command = user.command(&["tests", "nim", "out", "--json"]);
    let listed = Run::from(command.env("PATH", "").output().unwrap()).exits(0).json();
    let names = listed["tests"].as_array().unwrap();
    let size =
        |name: &serde_json::Value| user.read(&format!("out/{}.in", name.as_str().unwrap())).len();
    assert_eq!(names[0], "sample/1");
    assert!(names.iter().map(size).max() > Some(1 << 20));

    user.judge(&["tests", "nim", "out"]).exits(0);
    user.write("out/sample/1.in", "mine");
    user.judge(&["tests", "nim", "out"]).exits(2).says("sample/1.in");
    assert_eq!(user.read("out/sample/1.in"), "mine");
}

#[test]
fn files_lost_from_the_cache_are_made_again() {
    let user = User::with_empty_cache();
    let tests =
        |folder| user.judge(&["tests", "bash", folder, "--json"]).exits(0).json()["tests"].clone();
    let before = tests("first");
    let mut lost = 0;
    for entry in walkdir::WalkDir::new(user.path("../cache")).into_iter().flatten() {
        let is_pinned =
            entry.path().to_string_lossy().contains("/tests-") && entry.file_name().len() == 64;
        if is_pinned || entry.file_name().to_string_lossy().starts_with("01-") {
            std::fs::remove_file(entry.path()).unwrap();
            lost += 1;
        }
    }
    assert!(lost >= 4);
    assert_eq!(tests("second"), before);
}

#[test]
fn a_broken_solution_in_a_checkout_is_judged_and_spoils_no_answer() {
    let user = User::with_empty_cache();
    let original = repository().join("problems/nim");
    for entry in walkdir::WalkDir::new(&original).into_iter().flatten() {
        if let Ok(bytes) = std::fs::read(entry.path()) {
            let name = entry.path().strip_prefix(&original).unwrap().display();
            user.write(&format!("problems/nim/{name}"), bytes);
        }
    }
    user.write("solutions/nim.rs", "fn main() { println!(\"First\") }");
    user.judge(&["submit", "solutions/nim.rs", "--no-counterexample"])
        .exits(1)
        .says("Wrong Answer");
}

#[test]
fn the_search_tries_the_values_that_a_table_wraps_to() {
    let (user, pitfall) = (User::new(), "problems/fibonacci/pitfalls/table_wraps.rs");
    let source = std::fs::read_to_string(repository().join(pitfall)).unwrap();
    user.write("wide.rs", &source);
    user.judge(&["stress", "fibonacci", "wide.rs"]).exits(1).says("74494587203909961");

    // 32 bits, and only the first entry that wraps.
    let narrow = source.replace("2..200", "2..47").replace("[1, 2]", "[1u32, 2]");
    user.write("narrow.rs", narrow.replace("(&n)", "(&(n as u32))"));
    user.judge(&["submit", "fibonacci", "narrow.rs"]).exits(1).says("512559680");
}
