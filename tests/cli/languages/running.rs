//! What every language is promised at run time.

use super::*;
use crate::support::has_tool;

/// A program is `before`, one of the bodies, then `after`. It has `down(n)`, which recurses n deep
/// and returns 7.
struct Programs {
    tool: &'static str,
    language: &'static str,
    file: &'static str,
    before: &'static str,
    after: &'static str,
    /// Prints 必勝 and `down(1000000)`, if ONLINE_JUDGE is set.
    accepted: &'static str,
    endless_recursion: &'static str,
    fills_400_mb: &'static str,
    spins: &'static str,
    crashes: &'static str,
    crash_names: &'static str,
}

fn check(programs: Programs) {
    if !has_tool(programs.tool) {
        return;
    }
    let user = learner();
    user.write("seven/data/sample/1.ans", "必勝 7\n");
    let submit = |body: &str, options: &[&str]| {
        let source = format!("{}\n{body}\n{}", programs.before, programs.after);
        let options = [&["--language", programs.language], options].concat();
        user.submit_with(programs.file, source, &options)
    };
    submit(programs.accepted, &[]).exits(0);
    submit(programs.endless_recursion, &[]).exits(1).says("stack").never_says("Time Limit");
    submit(programs.fills_400_mb, &["--memory-limit", "64"]).exits(1).says("Memory Limit");
    submit(programs.spins, &["--time-limit", "0.2"]).exits(1).says("Time Limit");
    let crash = submit(programs.crashes, &[]);
    crash.exits(1).says("Runtime Error").says(programs.crash_names).never_says("cache");
}

#[test]
fn rust() {
    check(Programs {
        tool: "rustc",
        language: "rust",
        file: "w 1/A.RS",
        before: "use std::hint::black_box as keep;\n\
                 fn down(n: i64) -> i64 { if n == 0 { 7 } else { keep(down(keep(n - 1))) } }\n\
                 fn main() {",
        after: "}",
        accepted: "if cfg!(ONLINE_JUDGE) { println!(\"必勝 {}\", down(1000000)) }",
        endless_recursion: "down(-1);",
        fills_400_mb: "keep(vec![1u8; 400 << 20]);",
        spins: "loop {}",
        crashes: "assert!(keep(false));",
        crash_names: "w 1/A.RS:4",
    });
}

fn c_family(tool: &'static str, language: &'static str, file: &'static str) {
    check(Programs {
        tool,
        language,
        file,
        before: "#include <assert.h>\n#include <stdio.h>\nvolatile long sink; volatile char big[400 << 20];\n\
                 long down(long n) { if (!n) return 7; sink = down(n - 1); return sink; }\n\
                 int main(void) {",
        after: "}",
        accepted: "if (ONLINE_JUDGE) printf(\"必勝 %ld\", down(1000000));",
        endless_recursion: "down(-1);",
        fills_400_mb: "for (int i = 0; i < 400 << 20; i += 4096) big[i] = 1;",
        spins: "for (;;) sink = 1;",
        crashes: "assert(sink);",
        crash_names: file,
    });
}

#[test]
fn c() {
    c_family("gcc", "c", "w 1/a.c");
}

#[test]
fn cpp() {
    c_family("g++", "cpp", "w 1/A.CC");
}

fn python_family(tool: &'static str, language: &'static str, before: &'static str) {
    check(Programs {
        tool,
        language,
        file: "w 1/a.py",
        before,
        after: "",
        accepted: "if 'ONLINE_JUDGE' in os.environ: print('必勝', down(DEPTH)); exit()",
        endless_recursion: "down(-1)",
        fills_400_mb: "a = [1] * 50_000_000",
        spins: "while True: pass",
        crashes: "1 // 0",
        crash_names: "\"w 1/a.py\", line 3",
    });
}

#[test]
fn python() {
    let before = "import os; DEPTH = 1000000\ndef down(n): return down(n - 1) if n else 7";
    python_family("python3", "python", before);
}

#[test]
fn pypy() {
    // PyPy takes about a kilobyte for each call, so a million do not fit in the limit.
    let before = "import os; DEPTH = 100000\ndef down(n): return down(n - 1) if n else 7";
    python_family("pypy3", "pypy", before);
}

#[test]
fn java() {
    check(Programs {
        tool: "javac",
        language: "java",
        file: "w 1/a-1.java",
        before: "public class Solver { static long down(long n) { return n == 0 ? 7 : down(n - 1); }\n\
                 public static void main(String[] args) {",
        after: "} }",
        accepted: "for (int i = 0; i < 600; i++) args = new String[1 << 18];\n\
                   if (Boolean.getBoolean(\"ONLINE_JUDGE\")) System.out.println(\"必勝 \" + down(1000000));",
        endless_recursion: "down(-1);",
        fills_400_mb: "java.util.List<long[]> all = new java.util.ArrayList<>();\n\
                       for (int i = 0; i < 400; i++) all.add(new long[1 << 17]);",
        spins: "while (args != null);",
        crashes: "args[1] = null;",
        crash_names: "(w 1/a-1.java:3)",
    });
}

#[test]
fn javascript() {
    check(Programs {
        tool: "node",
        language: "js",
        file: "w 1/a.js",
        before: "const down = n => n ? down(n - 1) : 7;",
        after: "",
        accepted: "const n = +require('fs').readFileSync('/dev/stdin', 'utf8');\n\
                   if (process.env.ONLINE_JUDGE) console.log('必勝 ' + down(n));",
        endless_recursion: "down(-1);",
        fills_400_mb: "const all = []; for (let i = 0; i < 400; i++) all.push(Array(1 << 17).fill(0.5));",
        spins: "for (;;);",
        crashes: "null.length;",
        crash_names: "w 1/a.js:2",
    });
}

#[test]
fn debug_shows_the_line_that_overflowed() {
    let user = learner();
    let rust = "fn main() {\nlet n = std::hint::black_box(i32::MAX);\nprintln!(\"{}\", n + 1); }";
    let c =
        "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n);\nprintf(\"%d\", n * n); }";
    for (name, source) in [("a.rs", rust), ("a.c", c)] {
        assert_eq!(user.verdict(name, source), "WA");
        let run = user.submit_with(name, source, &["--debug"]);
        run.exits(1).says("overflow").says(&format!("{name}:3")).never_says("cache");
    }
    user.submit_with("a.c", SEVEN_C, &["--debug"]).exits(0);
}

#[test]
fn debug_shows_the_line_that_left_an_array() {
    if has_tool("g++") {
        let source =
            "int main(int count, char**) {\nvolatile int* a = new int[4];\nreturn a[count + 3]; }";
        let run = learner().submit_with("a.cpp", source, &["--debug"]);
        run.exits(1)
            .says("a.cpp:3")
            .never_says("cache")
            .never_says("libc_start")
            .never_says("Shadow");
    }
}
