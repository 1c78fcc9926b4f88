//! A compiler may start processes, and is otherwise confined like any run.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use super::site::Site;
use crate::support::Run;

/// A language whose source is the script that compiles it.
const LANGUAGE: &str = r#"
[languages.script]
extensions = ["script"]
tool = ["sh"]
compile = ["{tool}", "{main}"]
run = ["{tool}", "-c", "echo done"]
"#;

fn compile(site: &Site, script: &str, flags: &[&str]) -> Run {
    site.write("config/judge/config.toml", LANGUAGE);
    site.write("build.script", script);
    site.set_tests(&[""], "done");
    site.judge(&[&["submit", "./problem", "build.script"], flags].concat())
}

#[test]
fn a_compilers_processes_are_capped_and_reaped() {
    for site in Site::for_each_account() {
        let sleepers = |count| format!("for i in $(seq {count}); do sleep 100 & done\n");
        let escape = "setsid sleep 100 &\n(sleep 100 &)\nsleep 0.1\n";
        compile(&site, &(sleepers(20) + escape), &[]).exits(0);
        assert!(site.processes().is_empty());

        compile(&site, &(sleepers(100) + "wait"), &[]).exits(1).says("process limit");
        assert!(site.processes().is_empty());
    }
}

#[test]
fn a_compiler_can_neither_read_nor_change_the_coachs_files() {
    for site in Site::for_each_account() {
        let notes = site.write("notes", "the password");
        let script = format!("cat {notes} >&2; chmod 600 {notes}; echo ! >> {notes}; exit 1");
        let state = || {
            let file = fs::metadata(&notes).unwrap();
            (file.permissions().mode() & 0o777, file.len())
        };
        compile(&site, &script, &[]).exits(1).never_says("the password");
        assert_eq!(state(), (0o644, 12));
        compile(&site, &script, &["--no-sandbox"]).exits(1).says("the password");
        assert_eq!(state(), (0o600, 14));
    }
}

#[test]
fn a_build_script_can_run_what_it_has_just_made() {
    let script = "set -e
        echo 'int main(void) { return 0; }' > linked.c; gcc -o linked linked.c; ./linked
        echo '#!/bin/sh' > $TMPDIR/written; chmod +x $TMPDIR/written; $TMPDIR/written";
    for site in Site::for_each_account() {
        compile(&site, script, &[]).exits(0);
    }
}

#[test]
fn a_compiler_cannot_pass_its_chmod_off_as_the_supervisors() {
    let Some(site) = Site::new() else { return };
    let notes = site.write("notes", "#!/bin/sh");
    let source = format!("int main(void) {{ return fchmodat(-EBADF, {notes:?}, 0700, 0); }}");
    let gcc = "gcc -include errno.h -include sys/stat.h a.c";
    let script = format!("echo '{source}' > a.c && {gcc} && ./a.out && chmod +x {notes}");
    let mode = || fs::metadata(&notes).unwrap().permissions().mode() & 0o700;
    compile(&site, &script, &[]).exits(0);
    assert_eq!(mode(), 0o600);
    compile(&site, &script, &["--no-sandbox"]).exits(0);
    assert_eq!(mode(), 0o700);
}
