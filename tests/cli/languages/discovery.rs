//! Finding toolchains, and `judge doctor`.

use super::*;
use crate::support::has_tool;

fn with_path(user: &User, path: &str, arguments: &[&str]) -> Run {
    let mut command = user.command(arguments);
    command.env("PATH", path).env("PYENV_ROOT", user.path("pyenv")).output().unwrap().into()
}

#[test]
fn a_missing_compiler_gets_the_install_command() {
    let user = learner();
    user.write("a.cpp", "int main() {}");
    let run = with_path(&user, "/nowhere", &["submit", "./seven", "a.cpp"]);
    run.exits(2).says("`g++`").says("sudo apt install g++");
}

#[test]
fn a_compiler_in_the_current_folder_is_never_run() {
    let user = learner();
    user.write("a.c", SEVEN_C);
    user.script("gcc", "exit 0");
    with_path(&user, ".", &["submit", "./seven", "a.c"]).exits(2).says("not on the PATH");
}

#[test]
fn a_shim_is_asked_once_and_again_when_the_default_version_changes() {
    if !has_tool("python3") {
        return;
    }
    let user = learner();
    let ask = ["-c", "import sys; print(sys.executable, end='')"];
    let real = Run::from(std::process::Command::new("python3").args(ask).output().unwrap()).stdout;
    user.script(
        "shims/python3",
        &format!("echo >> {:?}\nexec {real:?} \"$@\"", user.path("calls")),
    );
    let calls_after = |source: &str| {
        user.write("a.py", source);
        let shims = user.path("shims");
        with_path(&user, shims.to_str().unwrap(), &["submit", "./seven", "a.py"]).exits(0);
        user.read("calls").len()
    };
    assert_eq!(calls_after("print(7)"), 1);
    assert_eq!(calls_after("print(3 + 4)"), 1);
    user.write("pyenv/version", "3.13\n");
    assert_eq!(calls_after("print(7)"), 2);
}

fn answer_of(tool: &str, arguments: &[&str]) -> String {
    let run = Run::from(std::process::Command::new(tool).args(arguments).output().unwrap());
    run.exits(0).stdout.trim().to_owned()
}

#[test]
fn rustc_is_run_without_its_proxy() {
    let user = learner();
    let real = format!("{}/bin/rustc", answer_of("rustc", &["--print", "sysroot"]));
    // Like rustup's, this proxy needs a file that no confined compiler may read.
    let settings = user.write("rustup/settings.toml", real);
    user.script("proxies/rustc", &format!("exec \"$(cat {settings:?})\" \"$@\""));
    user.write("a.rs", "fn main() { println!(\"7\"); }");
    let path = format!("{}:{}", user.path("proxies").display(), std::env::var("PATH").unwrap());
    with_path(&user, &path, &["submit", "./seven", "a.rs"]).exits(0);
}

#[test]
fn rustup_is_asked_only_where_its_settings_name_no_installed_toolchain() {
    let user = learner();
    let sysroot = answer_of("rustc", &["--print", "sysroot"]);
    let asked = user.write("asked", "");
    user.script("shims/rustup", &format!("echo asked >> {asked:?}; echo {sysroot:?}"));
    fs::hard_link(user.path("shims/rustup"), user.path("shims/rustc")).unwrap();
    fs::create_dir_all(user.path("rustup/toolchains")).unwrap();
    std::os::unix::fs::symlink(&sysroot, user.path("rustup/toolchains/stable-in-full")).unwrap();
    user.write("a.rs", "fn main() { println!(\"7\"); }");
    let path = format!("{}:{}", user.path("shims").display(), std::env::var("PATH").unwrap());
    for (default, chosen, times) in
        [("stable-in-full", None, 0), ("stable", None, 1), ("stable-in-full", Some("beta"), 2)]
    {
        user.write("rustup/settings.toml", format!("default_toolchain = {default:?}"));
        let mut command = user.command(&["submit", "./seven", "a.rs"]);
        command.env("PATH", &path).env("RUSTUP_HOME", user.path("rustup"));
        command.env_remove("RUSTUP_TOOLCHAIN").envs(chosen.map(|it| ("RUSTUP_TOOLCHAIN", it)));
        Run::from(command.output().unwrap()).exits(0);
        assert_eq!(fs::read_to_string(&asked).unwrap().lines().count(), times, "{default}");
    }
}

#[test]
fn only_the_gnu_linker_is_given_its_own_options() {
    if !has_tool("gcc") {
        return;
    }
    let user = learner();
    user.write("a.c", SEVEN_C);
    let gcc = answer_of("sh", &["-c", "command -v gcc"]);
    for (linker, gets_them) in [("GNU ld 2.40", true), ("LLD 20 (compatible with GNU ld)", false)] {
        let script = format!(
            "case \"$*\" in -Wl,--version) echo {linker:?}; exit;; *--hash-size*) exit 1;; esac\n\
             exec {gcc} \"$@\""
        );
        user.script("own/gcc", &script);
        let path = format!("{}:/usr/bin:/bin", user.path("own").display());
        with_path(&user, &path, &["submit", "./seven", "a.c"]).exits(if gets_them { 2 } else { 0 });
    }
}

#[test]
fn node_from_nvm_reads_its_own_libraries_and_nothing_around_them() {
    if !has_tool("node") {
        return;
    }
    let user = learner();
    let module = user.write(".nvm/versions/node/v22/lib/node_modules/seven.js", "exports.n = 7");
    let beside = user.write(".nvm/seven.js", "exports.n = 7");
    let bin = user.path(".nvm/versions/node/v22/bin");
    let bin = bin.to_str().unwrap();
    fs::create_dir(bin).unwrap();
    answer_of("cp", &[&answer_of("node", &["-p", "process.execPath"]), &format!("{bin}/node")]);
    let submit = |module: &PathBuf, flags: &[&str]| {
        user.write("a.js", format!("console.log(require({module:?}).n)"));
        with_path(&user, bin, &[&["submit", "./seven", "a.js"], flags].concat())
    };
    submit(&module, &[]).exits(0);
    submit(&beside, &[]).exits(1).says("EACCES");
    submit(&beside, &["--no-sandbox"]).exits(0);
}

#[test]
fn a_judge_installed_beside_a_toolchain_is_unreadable() {
    let user = learner();
    let copy = user.write("prefix/bin/judge", "7\n");
    let other = user.write("prefix/bin/other", "7\n");
    user.configure(format!("[languages.c]\nread = [{:?}]", user.path("prefix/bin")));
    let source = |path| {
        format!("#include <stdio.h>\nint main(void) {{ printf(\"%d\",\n#include {path:?}\n); }}")
    };
    assert_eq!(user.verdict("a.c", source(&other)), "AC");
    assert_eq!(user.verdict("a.c", source(&copy)), "CE");
}

#[test]
fn doctor_runs_every_language() {
    if !["gcc", "g++", "python3", "pypy3", "javac", "node"].into_iter().all(has_tool) {
        return;
    }
    let report = User::new().judge(&["doctor", "--json"]).exits(0).json();
    let languages = report["languages"].as_array().unwrap();
    assert_eq!(languages.len(), 7);
    assert!(languages.iter().all(|language| language["status"] == "works"), "{report}");
    assert!(!report["protections"].as_array().unwrap().is_empty());
}

#[test]
fn doctor_tells_missing_from_broken() {
    let user = User::new();
    user.script("bin/node", "echo no version is set >&2; exit 1");
    let run = with_path(&user, user.path("bin").to_str().unwrap(), &["doctor"]);
    run.exits(1).says("missing  Java ").says("sudo apt install default-jdk");
    run.says("broken   JavaScript").says("no version is set");
}
