//! `config.toml`.

use super::*;
use crate::support::has_tool;

#[test]
fn faults_name_the_file_and_the_cause() {
    let user = learner();
    let cases = [
        (
            "\ncache_sise = 9",
            "line 2: unknown key `cache_sise`; the nearest known key is `cache_size`",
        ),
        ("[languages.c]\nflag = []", "the nearest known key is `flags`"),
        ("[languages.c]\nflags = \"-O2\"", "line 2"),
        ("[languages.c]\ntool = 3", "a program's name"),
        ("[languages.c]\ntime_factor = nan", "`time_factor` is NaN"),
        ("[languages.c]\nrun = [\"{foldr}/program\"]", "the nearest is {folder}"),
        ("[languages.pyhton]\ntime_factor = 3", "a new language needs `tool` and `run`"),
        ("[languages.x]\nlike = \"y\"", "there is no language `y`"),
        ("compile_time_limit = -1", "must be from"),
        ("format = 2\nnew_key = 1", "format 2 is newer"),
    ];
    for (text, cause) in cases {
        user.configure(text);
        user.submit("a.c", SEVEN_C).exits(2).says("config.toml").says(cause);
    }
    user.configure(vec![b'#'; 2 << 20]);
    assert_eq!(user.submit_with("a.c", SEVEN_C, &["--json"]).json()["error"]["kind"], "config");
}

#[test]
fn it_is_read_as_editors_save_it() {
    let user = learner();
    let text = "format = 1 \r\n[languages.C]\r\nextensions = [\".TXT\"]\t\r\n";
    for bytes in [format!("\u{feff}{text}").into_bytes(), utf16(text)] {
        user.configure(bytes);
        user.submit("a.txt", SEVEN_C).exits(0);
    }
}

#[test]
fn a_new_language_is_judged_under_confinement() {
    let user = learner();
    user.configure(
        "[languages.shell]\nextensions = [\"sh\"]\ntool = \"sh\"\n\
         compile = [\"{tool}\", \"-n\", \"{main}\"]\nrun = [\"{tool}\", \"{folder}/{main}\"]",
    );
    assert_eq!(user.submit_with("a.sh", "echo 7", &["--json"]).json()["language"], "shell");
    assert_eq!(user.verdict("a.sh", "echo 7"), "AC");
    assert_eq!(user.verdict("a.sh", "if then"), "CE");
    let cheat = format!("read a < {:?}; echo $a", user.path("seven/data/sample/1.ans"));
    user.submit_with("a.sh", &cheat, &["--no-sandbox"]).exits(0);
    user.submit("a.sh", &cheat).exits(1);
}

#[test]
fn a_language_can_copy_another() {
    let user = learner();
    user.configure("[languages.c89]\nlike = \"c\"\nflags = [\"-std=c89\"]");
    let source = format!("// Not a comment in 1989.\n{SEVEN_C}");
    user.submit("a.c", &source).exits(0);
    user.submit_with("a.c", &source, &["--language", "c89"]).exits(1).says("Compile");
}

#[test]
fn pypy_is_chosen_by_flag_or_by_extension() {
    if !has_tool("pypy3") || !has_tool("python3") {
        return;
    }
    let user = learner();
    let source = "import sys\nprint(7 if sys.implementation.name == 'pypy' else 0)";
    user.submit("a.py", source).exits(1);
    user.submit_with("a.py", source, &["--language", "pypy"]).exits(0);
    user.configure("[languages.pypy]\nextensions = [\"py\"]");
    user.submit("a.py", source).exits(0);
}

#[test]
fn a_time_factor_is_opt_in() {
    let user = learner();
    user.write("seven/problem.toml", "title = \"Seven\"\ntime_limit = 0.1\n");
    let source = "#include <stdio.h>\n#include <time.h>\n\
                  int main(void) { while (clock() < CLOCKS_PER_SEC / 4); puts(\"7\"); }";
    assert_eq!(user.verdict("a.c", source), "TLE");
    user.configure("[languages.c]\ntime_factor = 20");
    assert_eq!(user.verdict("a.c", source), "AC");
}

#[test]
fn the_manuals_example_works() {
    if !has_tool("perl") {
        return;
    }
    let manual = include_str!("../../../docs/configuration.md");
    let example = manual.split("```toml\n").nth(1).unwrap().split("```").next().unwrap();
    let user = learner();
    user.configure(example);
    user.submit("a.pl", "use strict; print 7;").exits(0).says("Perl");
}
