//! Imports point one way, and only the catalogue has sentences.

use std::path::PathBuf;

use crate::support::repository;

/// From the top down, as in docs/architecture.md.
const LAYERS: &str = "cli serve render room contest tutor authoring exchange queue judging advice diagnosis grading rules article \
    toolchain problem sandbox cache markup files parallel cancel error message order lang";

/// What runs without the catalogue.
const MAY_SPEAK: [&str; 4] = ["build", "gamekit", "gamekit_tests", "authoring/template"];
/// Files that read programs, or what compilers and runtimes say.
const LISTENERS: [&str; 5] = [
    "advice/dialect.rs",
    "markup/code/keywords.rs",
    "sandbox/shortage.rs",
    "toolchain/compiler.rs",
    "toolchain/diagnostics.rs",
];
/// Files with lists of words that others write: languages' names, a player's commands, what a spreadsheet retypes,
/// and the keywords of programming languages.
const WORD_LISTS: [&str; 4] = ["lang.rs", "cli/play.rs", "files/sheet.rs", "render/starter/mod.rs"];
/// The starts of comments in generated files, of a script and of an assertion; and a bound's ending.
const NOT_MESSAGES: [&str; 4] = ["# ", "import sys", "the filters are fixed", "in each game"];

/// Each Rust file under `judge`, without its tests and its comments.
fn sources() -> Vec<(PathBuf, String)> {
    let (root, mut sources) = (repository().join("judge"), Vec::new());
    for file in walkdir::WalkDir::new(&root).into_iter().flatten() {
        let name = file.path().strip_prefix(&root).unwrap();
        if name.extension().is_some_and(|extension| extension == "rs")
            && (!name.ends_with("tests.rs") || name == "cli/tests.rs")
        {
            let text = std::fs::read_to_string(file.path()).unwrap();
            let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            let code: Vec<&str> =
                lines.filter(|line| !line.trim_start().starts_with("//")).collect();
            sources.push((name.to_owned(), code.join("\n")));
        }
    }
    assert!(sources.len() > 100);
    sources
}

fn literals(code: &str) -> Vec<String> {
    let code = code.replace("\\\\", "").replace("\\\"", "").replace("'\"'", "");
    code.split('"').skip(1).step_by(2).map(str::to_owned).collect()
}

fn is_prose(text: &str) -> bool {
    let is_common = |word: &str| {
        "a an the is are was has no not to in for it its but".split(' ').any(|it| it == word)
    };
    let words: Vec<&str> = text.split(' ').collect();
    (3..60).contains(&words.len())
        && words.into_iter().any(is_common)
        && !NOT_MESSAGES.iter().any(|start| text.starts_with(start))
}

fn is_chinese(letter: char) -> bool {
    ('一'..='鿿').contains(&letter)
}

/// Work may know a Chinese word, such as a heading to look for, but has no sentence.
fn is_chinese_prose(text: &str) -> bool {
    text.contains(is_chinese) && text.contains(['，', '。', '：', '；'])
        || text.split(|letter| !is_chinese(letter)).any(|run| run.chars().count() > 4)
}

/// Stricter, for what writes to the screen: two words in a row, a label, or any Chinese.
fn is_wording(line: &str) -> bool {
    let is_word = |word: &str| {
        let word = word.trim_matches(['(', ')', ',', '.', ':', ';']);
        word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_alphabetic())
    };
    let words: Vec<&str> = line.split_whitespace().collect();
    line.contains(is_chinese)
        || words.windows(2).any(|pair| is_word(pair[0]) && is_word(pair[1]))
        || matches!(words[..], [label] if line.ends_with(':') && is_word(label))
}

/// The lines of a literal, without commands and markup.
fn lines_to_read(literal: &str) -> impl Iterator<Item = &str> {
    let starts = ["judge ", "echo ", "complete "];
    let is_command = move |line: &str| starts.iter().any(|it| line.trim_start().starts_with(it));
    let lines = literal.lines().flat_map(|line| line.split("\\n"));
    lines.filter(move |line| !is_command(line) && !line.contains(['<', '=']))
}

#[test]
fn only_the_catalogue_has_words() {
    assert!(literals("f('\"', \"{file} is not text\")").iter().any(|text| is_prose(text)));
    assert!(is_chinese_prose("找不到，請重試") && !is_chinese_prose("資料範圍"));
    assert!(["Wrong answer", "note:", "提示"].into_iter().all(is_wording));
    let mut found = Vec::new();
    for (name, code) in sources() {
        let is_in = |places: &[&str]| places.iter().any(|place| name.starts_with(place));
        let is_for_screen = is_in(&["render", "cli"]) && !is_in(&WORD_LISTS);
        let speaks = |text: &String| match is_for_screen {
            true => lines_to_read(text).any(is_wording),
            false if is_in(&WORD_LISTS) => is_prose(text) || text.contains(['，', '。']),
            false => is_prose(text) || is_chinese_prose(text),
        };
        if !is_in(&MAY_SPEAK) && !is_in(&LISTENERS) {
            let prose = literals(&code).into_iter().filter(speaks);
            found.extend(prose.map(|text| format!("{}: {text}", name.display())));
        }
    }
    for file in std::fs::read_dir(repository().join("judge/render/contest/templates")).unwrap() {
        let page = std::fs::read_to_string(file.unwrap().path()).unwrap();
        found.extend(page.lines().filter(|line| line.contains(is_chinese)).map(str::to_owned));
    }
    assert!(found.is_empty(), "move these to the catalogue: {found:#?}");
}

#[test]
fn imports_point_down() {
    let depth = |module: &str| LAYERS.split_whitespace().position(|layer| layer == module);
    let mut upward = Vec::new();
    for (name, code) in sources() {
        let module = name.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
        let Some(own) = depth(module) else { continue };
        for path in code.split("crate::").skip(1) {
            let end = if path.starts_with('{') { '}' } else { ':' };
            let named = path.split([end, ';']).next().unwrap().split(['{', ',', ' ']);
            let above = named.filter(|other| depth(other).is_some_and(|other| other < own));
            upward.extend(above.map(|other| format!("{} imports {other}", name.display())));
        }
    }
    assert!(upward.is_empty(), "{upward:#?}");
}
