//! A problem's own programs, of several files or with scripts. Each accepts any output but 0.

use super::*;
use crate::support::has_tool;

fn assert_checks(user: &User, checker: &str) {
    user.write("seven/problem.toml", format!("title = \"Seven\"\nchecker = \"{checker}\"\n"));
    user.submit("a.c", SEVEN_C.replace('7', "8")).exits(0);
    assert_eq!(user.verdict("a.c", SEVEN_C.replace('7', "0")), "WA");
}

const CHECK_C: &str = "#include <stdio.h>\n#include \"codes.h\"\n\
                       int main(void) { int n = 0; scanf(\"%d\", &n); return code(n); }";

#[test]
fn a_checker_sees_the_headers_beside_it_and_a_submission_does_not() {
    let user = learner();
    user.write("seven/check.c", CHECK_C);
    user.write("seven/codes.h", "#define code(n) (n ? 42 : 43)");
    assert_checks(&user, "check.c");
    assert_eq!(user.verdict("seven/copy.c", CHECK_C), "CE");
    user.write("seven/codes.h", "#define code(n) 43");
    assert_eq!(user.verdict("a.c", SEVEN_C), "WA");
}

#[test]
fn a_folder_of_sources_is_one_program() {
    let user = learner();
    user.write("seven/check/check.c", CHECK_C);
    user.write("seven/check/codes.h", "int code(int);");
    user.write("seven/check/more/codes.c", "int code(int n) { return n ? 42 : 43; }");
    assert_checks(&user, "check");
}

#[test]
fn a_python_checker_imports_its_modules() {
    if !has_tool("python3") {
        return;
    }
    let user = learner();
    user.write("seven/check/main.py", "import codes\nexit(codes.code(int(input())))");
    user.write("seven/check/codes.py", "from more import code");
    user.write("seven/check/more.py", "def code(n): return 42 if n else 43");
    assert_checks(&user, "check");
    user.write("seven/check/unrelated.py", "not Python at all");
    assert_checks(&user, "check/main.py");
}

#[test]
fn build_and_run_scripts_work_and_are_confined() {
    let user = learner();
    let outside = user.path("outside");
    user.write("seven/check/check.c", CHECK_C);
    user.write("seven/check/codes.h", "#define code(n) (n ? 42 : 43)");
    let build = format!("#!/bin/sh\r\ntouch {outside:?}\r\ngcc -o check check.c\r\n");
    user.write("seven/check/build", build);
    user.write(
        "seven/check/run",
        format!("touch {outside:?}\n\"$(dirname \"$0\")/check\" \"$@\"\n"),
    );
    assert_checks(&user, "check");
    assert!(!outside.exists());
    user.submit_with("a.c", SEVEN_C, &["--no-sandbox"]).exits(0);
    assert!(outside.exists());
}

#[test]
fn a_failing_build_script_is_the_problems_fault() {
    let user = learner();
    user.write("seven/problem.toml", "title = \"Seven\"\nchecker = \"check\"\n");
    user.write("seven/check/build", "echo no such library; exit 1");
    user.submit("a.c", SEVEN_C).exits(2).says("build failed").says("no such library");
}
