//! `judge show`.

use crate::support::{Run, User, repository};

fn in_locale(locale: &str, arguments: &[&str]) -> Run {
    User::new().command(arguments).env("LC_ALL", locale).output().unwrap().into()
}

#[test]
fn a_statement_has_limits_maths_and_samples_before_their_explanation() {
    let run = User::new().judge(&["show", "nim"]);
    run.exits(0).says("Time limit: 1 s").says("0 ≤ aᵢ ≤ 10¹⁸").never_says("$").never_says("\x1b");
    let sample = std::fs::read_to_string(repository().join("problems/nim/data/sample/1.in"));
    let place = |text: &str| run.stdout.find(text).unwrap();
    assert!(place("Constraints") < place(sample.as_ref().unwrap()));
    assert!(place("Sample output") < place("Sample explanation"));
}

#[test]
fn a_duel_shows_its_transcript() {
    User::new()
        .judge(&["show", "nim-duel"])
        .exits(0)
        .says("Your program")
        .never_says("Sample input");
}

#[test]
fn the_language_comes_from_the_locale_unless_given() {
    in_locale("zh_TW.UTF-8", &["show", "nim"]).exits(0).says("尼姆博弈").says("範例輸入");
    in_locale("zh_TW.UTF-8", &["show", "nim", "--lang", "en"]).exits(0).says("Sample input");
    in_locale("C", &["show", "nim", "--lang", "zh-Hant"]).exits(0).says("範例輸入");
}

#[test]
fn a_hint_gives_away_only_itself() {
    let user = User::new();
    user.write("p/problem.toml", "title = 'P'");
    user.write(
        "p/editorial.md",
        "## Hint 1\n\nfirst\n\n## Hint 2\n\nsecond\n\n## Idea\n\nsecret\n",
    );
    let run = user.judge(&["show", "p", "--hint", "1"]);
    run.exits(0).says("first").says("judge show p --hint 2").never_says("second");
    user.judge(&["show", "p", "--hint", "2"]).exits(0).says("--editorial").never_says("secret");
    user.judge(&["show", "p", "--editorial", "--lang", "zh-Hant"]).exits(0).says("secret");
    for missing in ["0", "3"] {
        user.judge(&["show", "p", "--hint", missing]).exits(2).says("from 1 to 2");
    }
}

#[test]
fn the_solution_is_only_its_source() {
    let source = std::fs::read_to_string(repository().join("solutions/nim.rs")).unwrap();
    assert_eq!(User::new().judge(&["show", "nim", "--solution"]).exits(0).stdout, source);
}

#[test]
fn a_chapter_has_a_lesson() {
    let user = User::new();
    user.judge(&["show", "--chapter", "1"]).exits(0).says("Chapter 1");
    user.judge(&["show", "--chapter", "99"]).exits(2).says("no chapter 99");
}

#[test]
fn json_holds_the_text_and_the_samples() {
    let json = User::new().judge(&["show", "nim", "--json"]).exits(0).json();
    assert_eq!([&json["problem"], &json["kind"], &json["lang"]], ["nim", "statement", "en"]);
    assert_eq!(json["memory_limit"], 256);
    assert_eq!(json["samples"][0]["name"], "sample/1");
    assert!(json["markdown"].as_str().unwrap().contains("## Input"));
}

#[test]
fn a_page_is_self_contained() {
    let user = User::new();
    user.judge(&["show", "nim", "--lang", "zh-Hant", "--html", "out/nim.html"]).exits(0);
    let page = user.read("out/nim.html");
    assert!(
        page.contains("<html lang=\"zh-Hant\">") && page.contains("<msub><mi>a</mi><mi>i</mi>")
    );
    for outside in ["<script", "<link", "src=", "url(", "http:", "https:"] {
        assert!(!page.contains(outside), "{outside}");
    }
}

#[test]
fn a_coachs_text_stays_text() {
    let user = User::new();
    user.write("p/problem.toml", r#"title = "<b>\u001b[2J""#);
    user.write("p/statement.md", "\u{feff}Take <b>one</b>\r\nstone \x1b[2J\r\n");
    user.write("p/data/sample/1.in", "<b>\x1b[2J\n");
    user.write("p/data/sample/1.ans", "</pre><b>\n");
    let run = user.judge(&["show", "p"]);
    assert_eq!(run.exits(0).says("Take <b>one</b> stone").stdout.matches(r"\x1b[2J").count(), 3);
    user.judge(&["show", "p", "--html", "p.html"]).exits(0);
    assert!(!user.read("p.html").contains("<b>"));
}

#[test]
fn what_is_missing_is_named() {
    let user = User::new();
    user.write("p/problem.toml", "title = 'Bare'");
    user.judge(&["show", "p"]).exits(0).says("Bare");
    user.judge(&["show", "p", "--editorial"]).exits(2).says("editorial.md");
    user.judge(&["show", "p", "--solution"]).exits(2).says("no reference solution");
    user.judge(&["show", "nim", "--html", "p"]).exits(2).says("cannot write p");
}
