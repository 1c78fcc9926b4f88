//! A mistake in `rules.rs` gets a message that points at it.

use super::{coach, edit, findings};

#[track_caller]
fn is_pointed_at(from: &str, to: &str, parts: &[&str]) {
    let user = coach();
    edit(&user, "game/rules.rs", from, to);
    let found = findings(user.judge(&["verify", "game", "--json"]).exits(1));
    let points = |finding: &String| parts.iter().all(|part| finding.contains(part));
    assert!(
        found.iter().any(|finding| finding.contains("rules.rs") && points(finding)),
        "{found:#?}"
    );
}

const MOVED: &str = r#"self.0 - within("k", numbers[0], 1, self.0.min(3))?"#;

#[test]
fn a_compile_error() {
    is_pointed_at("count(self.0", "cuont(self.0", &["does not compile", "rules.rs:21", "cuont"]);
}

#[test]
fn a_panic() {
    is_pointed_at("(1..=self.0.min(3))", "(1..=(self.0 - 1).min(3))", &["rules.rs:13", "overflow"]);
}

#[test]
fn a_cycle_that_was_not_declared() {
    is_pointed_at(MOVED, "self.0 + 0 * numbers[0]", &["CYCLES"]);
}

#[test]
fn an_endless_game() {
    is_pointed_at(MOVED, "self.0 + numbers[0]", &["the game `1`", "end"]);
}

#[test]
fn a_generator_that_ignores_its_seed() {
    let seeded = "let lost = rng";
    is_pointed_at(
        seeded,
        "let mut rng = Rng::new(7);\nlet lost = rng",
        &["`hard` ignores its seed"],
    );
}

#[test]
fn a_generator_that_breaks_the_bounds() {
    is_pointed_at(".min(E18)", " + E18", &["`hard`", "must be from 0 to 1000000000000000000"]);
}

#[test]
fn a_task_that_the_manifest_does_not_match() {
    let user = coach();
    edit(&user, "game/problem.toml", "gamekit", "interactor = 'rules'\ngamekit");
    user.judge(&["verify", "game"]).exits(1).says("Task::Duel");
}
