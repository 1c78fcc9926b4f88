//! Hidden metadata, huge pages and priority. `tests.c` asks only about files that these tests made.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::time::Duration;

use tempfile::TempDir;

use super::*;
use crate::cache::Cache;
use crate::grading::Verdict;
use crate::judging::{Job, Selection, judge};
use crate::problem::Problem;
use crate::toolchain::{Config, Options, Source, Toolchain};

const ANSWER_BYTES: usize = 4321;

struct Site {
    root: TempDir,
    plain: Toolchain,
    hiding: Toolchain,
}

impl Site {
    fn new() -> Self {
        let root = TempDir::new().unwrap();
        let path = |name| root.path().join(name);
        fs::create_dir(path("open")).unwrap();
        fs::write(path("answer"), [0; ANSWER_BYTES]).unwrap();
        fs::write(path("input"), "7\n").unwrap();
        fs::write(path("open/given"), "given").unwrap();
        symlink("../answer", path("open/link")).unwrap();
        symlink("loop", path("open/loop")).unwrap();
        let config = Config::parse("", "config.toml".into()).unwrap();
        let plain = Toolchain::new(config, Cache::at(path("cache")), Confinement::On);
        Self { root, hiding: plain.hiding_metadata(), plain }
    }

    fn build(&self, language: &str, text: &str) -> crate::error::Result<crate::toolchain::Program> {
        let language = self.hiding.languages().named(language)?;
        let source = Source::from_text(format!("Main.{}", language.extension()), text, language);
        self.hiding.compile(&source, &Options::default())?.required("test")
    }

    fn run(&self, toolchain: &Toolchain, mode: &str, limits: Limits) -> Outcome {
        let command = self.build("c", include_str!("tests.c")).unwrap().command(limits);
        let (folder, input) = (self.root.path(), self.root.path().join("input"));
        let run = command.run().args([mode.as_ref(), folder]).readable(folder.join("open"));
        toolchain.sandbox().run(run.stdin(Input::File(&input))).unwrap()
    }

    /// What `tests.c` prints without the switch, and with it.
    fn compare(&self, mode: &str) -> [String; 2] {
        [&self.plain, &self.hiding].map(|toolchain| printed(self.run(toolchain, mode, limits())))
    }
}

fn limits() -> Limits {
    Limits::new(Duration::from_secs(20), 512 * MIB)
}

fn printed(outcome: Outcome) -> String {
    assert!(outcome.succeeded(), "{outcome:?}: {}", String::from_utf8_lossy(&outcome.stderr));
    String::from_utf8(outcome.stdout).unwrap()
}

fn example(language: &str) -> String {
    let table: toml::Table = include_str!("../toolchain/languages.toml").parse().unwrap();
    let entry = &table["languages"][language];
    match entry.get("example") {
        Some(text) => text.as_str().unwrap().to_owned(),
        None => example(entry["like"].as_str().unwrap()),
    }
}

/// CI must have everything. Elsewhere, a test is skipped without it.
fn lacks(is_there: bool) -> bool {
    assert!(is_there || std::env::var_os("CI").is_none());
    !is_there
}

#[test]
fn no_call_tells_of_a_file_that_may_not_be_read() {
    if lacks(can_hide_metadata()) {
        return;
    }
    let site = Site::new();
    let [plain, hiding] = site.compare("forbidden");
    let size = format!("=> {ANSWER_BYTES}");
    assert!(
        plain.lines().count() > 12 && plain.lines().all(|line| line.ends_with(&size)),
        "{plain}"
    );
    assert_eq!(hiding, plain.replace(&size, &format!("=> -{}", libc::EACCES)));
    // These start by `fork`.
    let tight = Limits { memory: 16 * MIB, ..limits() };
    assert_eq!(printed(site.run(&site.hiding, "forbidden", tight)), hiding);
}

#[test]
fn every_other_call_gets_the_kernels_answer() {
    let [plain, hiding] = Site::new().compare("allowed");
    assert_eq!(hiding, plain);
}

#[test]
fn the_supervisors_own_calls_are_refused() {
    let refusal = format!("=> -{}", libc::ENOSYS);
    assert_eq!(Site::new().compare("refused").map(|said| said.matches(&refusal).count()), [2, 2]);
}

#[test]
fn only_a_run_that_is_given_huge_pages_has_them() {
    if !fs::read_to_string("/proc/self/status").unwrap().contains("THP_enabled:\t1") {
        eprintln!("skipped: this kernel gives no huge pages");
        return;
    }
    let site = Site::new();
    let command = site.build("c", include_str!("tests.c")).unwrap().command(limits());
    let run = || command.run().args(["pages", ""]);
    let said = [run(), run().with_huge_pages(), run()];
    let said = said.map(|run| printed(site.plain.sandbox().run(run).unwrap()));
    assert_eq!(said, [0, 1, 0].map(|has| format!("THP_enabled:\t{has}\n")));
}

#[test]
fn rewriting_the_path_gains_nothing() {
    if !lacks(can_hide_metadata()) {
        assert_eq!(Site::new().compare("race")[1], "1 0");
    }
}

#[test]
fn waiting_for_the_supervisor_is_free_but_sleeping_is_not() {
    let site = Site::new();
    let limits = Limits { wall: Duration::from_millis(200), ..limits() };
    assert_eq!(site.run(&site.hiding, "many", limits).limit, None);
    assert_eq!(site.run(&site.hiding, "sleep", limits).limit, Some(Limit::Wall));
    let endless = site.run(&site.hiding, "endless", limits);
    assert!(endless.limit == Some(Limit::Wall) && endless.wall < Duration::from_secs(60));

    let solution = site.build("c", include_str!("tests.c")).unwrap().command(limits);
    let interactor = site.build("c", &example("c")).unwrap().command(limits);
    let solution = solution.run().args(["many", "."]);
    let dialogue = site.hiding.sandbox().interact(solution, interactor.run(), |_| false).unwrap();
    assert_eq!([dialogue.solution.limit, dialogue.interactor.limit], [None, None]);
}

#[test]
fn every_language_runs() {
    let site = Site::new();
    for language in site.hiding.languages().all() {
        if lacks(site.hiding.describe(language).is_ok()) {
            continue;
        }
        let command = site.build(&language.id, &example(&language.id)).unwrap().command(limits());
        let outcome = site.hiding.sandbox().run(command.run().stdin(Input::Bytes(b"7\n")));
        assert_eq!(printed(outcome.unwrap()), "7\n", "{}", language.id);
    }
}

#[test]
fn files_and_dialogues_work() {
    let site = Site::new();
    let python = |text| site.build("python", text).unwrap().command(limits());
    let sandbox = site.hiding.sandbox();

    let sizer = python("import os; print(os.stat('a.in').st_size, file=open('a.out', 'w'))");
    let files = Files { stem: "a".into(), or_streams: false };
    let run = sizer.run().stdin(Input::Bytes(b"abc")).files(Some(&files));
    assert_eq!(printed(sandbox.run(run).unwrap()), "3\n");

    let solution = python("import os; print(os.path.exists(input()))");
    let interactor =
        python("import sys; print(sys.argv[1], flush=True); print(input(), file=sys.stderr)");
    let interactor = interactor.run().args([site.root.path().join("answer")]);
    let said = sandbox.interact(solution.run(), interactor, |_| false).unwrap().interactor.stderr;
    assert_eq!(said == b"True\n", !can_hide_metadata());
    assert_eq!(said == b"False\n", can_hide_metadata());
}

#[test]
fn rules_serve_as_checker_and_interactor() {
    let site = Site::new();
    for id in ["nim-move", "nim-duel"] {
        let repository = Path::new(env!("CARGO_MANIFEST_DIR"));
        let problem = Problem::open(&repository.join("problems").join(id)).unwrap();
        let source = repository.join(format!("solutions/{id}.py"));
        let source = site.hiding.read_source(&source, None).unwrap();
        let job = Job { selection: Selection::Samples, ..Job::new(&problem, &source) };
        assert_eq!(judge(&job, &site.hiding, &|_| {}).unwrap().verdict(), Verdict::Accepted);
    }
}

/// Starts itself again under a listener, as a container would.
#[test]
fn without_a_listener_large_inputs_are_copied() {
    const HOLDER: &str = "
        #include <linux/filter.h>
        #include <linux/seccomp.h>
        #include <sys/prctl.h>
        #include <sys/syscall.h>
        #include <unistd.h>
        int main(int count, char **arguments) {
            struct sock_filter allow = BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW);
            struct sock_fprog filter = {1, &allow};
            prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
            dup(syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER, &filter));
            return execv(arguments[1], arguments + 1);
        }";
    let site = Site::new();
    if can_hide_metadata() {
        assert!(std::env::var_os("UNDER_A_LISTENER").is_none());
        fs::write(site.root.path().join("holder.c"), HOLDER).unwrap();
        let mut cc = std::process::Command::new("cc");
        assert!(cc.arg("holder.c").current_dir(&site.root).status().unwrap().success());
        let mut again = std::process::Command::new(site.root.path().join("a.out"));
        again.arg(std::env::current_exe().unwrap()).arg("without_a_listener_large_inputs");
        assert!(
            String::from_utf8_lossy(&again.env("UNDER_A_LISTENER", "1").output().unwrap().stdout)
                .contains("ok. 1 passed")
        );
        return;
    }
    fs::write(site.root.path().join("input"), vec![0; 5 << 20]).unwrap();
    assert_eq!(site.compare("input").map(|path| path.starts_with("/memfd:")), [false, true]);
    let [plain, hiding] = site.compare("forbidden");
    assert_eq!(hiding, plain);
}

#[test]
fn a_run_has_the_priority_of_the_thread_that_asks_for_it() {
    let site = Site::new();
    let source =
        "#include <sys/resource.h>\nint main() { return getpriority(PRIO_PROCESS, 0) + 20; }";
    let command = site.build("c", source).unwrap().command(limits());
    let is_inherited = || {
        let own = rustix::process::getpriority_process(None).unwrap();
        assert_eq!(site.plain.sandbox().run(command.run()).unwrap().exit, Exit::Code(own + 20));
    };
    is_inherited();
    std::thread::scope(|scope| {
        scope.spawn(|| rustix::process::nice(1).map(|_| is_inherited()).unwrap());
    });
    is_inherited();
}
