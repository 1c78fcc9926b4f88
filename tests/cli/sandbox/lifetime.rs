//! However the judge ends, nothing of it is left.

use std::fs;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Stdio};

use rustix::process::{Pid, Signal, kill_process, kill_process_group};

use super::site::{Site, eventually};
use crate::support::Run;

fn spinners(site: &Site) -> Vec<PathBuf> {
    let is_spinner = |name: String| name == "spinner\n";
    let mut processes = site.processes();
    processes.retain(|process| fs::read_to_string(process.join("comm")).is_ok_and(is_spinner));
    processes
}

fn start_two_endless_loops(site: &Site, flags: &[&str]) -> Child {
    site.set_tests(&["spin spinner"; 2], "done");
    let submit = ["submit", "./problem", "actions.c", "-j", "2", "--time-limit", "60"];
    let mut command = site.command(&[&submit, flags].concat());
    let judge = command.process_group(0).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
    eventually("both loops run", || spinners(site).len() == 2);
    judge.unwrap()
}

fn assert_nothing_is_left(site: &Site) {
    eventually("every process ends", || site.processes().is_empty());
    assert_eq!(site.judge(&["history", "--json"]).json()["submissions"], serde_json::json!([]));
}

#[test]
fn a_signal_to_the_judge_ends_every_run_and_records_nothing() {
    let Some(site) = Site::new() else { return };
    for flags in [&[][..], &["--no-sandbox"]] {
        for (signal, code) in
            [(Signal::INT, Some(130)), (Signal::TERM, Some(130)), (Signal::KILL, None)]
        {
            let judge = start_two_endless_loops(&site, flags);
            // To the group, as a terminal sends Ctrl-C.
            kill_process_group(Pid::from_child(&judge), signal).unwrap();
            let run = Run::from(judge.wait_with_output().unwrap());
            assert_eq!(run.code, code, "{signal:?}: {run:?}");
            assert_nothing_is_left(&site);
            assert_eq!(site.scratch_folders(), 0);
        }
    }
}

#[test]
fn a_run_dies_with_its_supervisor_and_gets_no_verdict() {
    let Some(site) = Site::new() else { return };
    let judge = start_two_endless_loops(&site, &[]);
    for spinner in spinners(&site) {
        // The judge may have stopped the second run by now.
        let Ok(status) = fs::read_to_string(spinner.join("status")) else { continue };
        let parent = status.lines().find_map(|line| line.strip_prefix("PPid:")).unwrap().trim();
        if site.processes().iter().any(|process| process.ends_with(parent)) {
            let _ = kill_process(Pid::from_raw(parent.parse().unwrap()).unwrap(), Signal::KILL);
        }
    }
    Run::from(judge.wait_with_output().unwrap()).exits(2).says("was killed");
    assert_nothing_is_left(&site);
}

#[test]
fn waiting_for_a_judge_that_is_held_up_is_not_the_programs_time() {
    let Some(site) = Site::new() else { return };
    let source = |body: &str| {
        let headers = ["stdio.h", "unistd.h", "sys/prctl.h"].map(|h| format!("#include <{h}>\n"));
        format!("{}int main(void) {{ {body} }}", headers.concat())
    };
    // The interactor works until the judge has been stopped.
    let go = site.name("go");
    let interactor = format!("while (access({go:?}, F_OK)) {{}} puts(\"!\"); return 42;");
    site.write("problem/talk.c", &source(&interactor));
    site.write("problem/problem.toml", "title = \"Talk\"\ninteractor = \"talk.c\"\n");
    site.write("wait.c", &source("prctl(PR_SET_NAME, \"spinner\"); return getchar() != '!';"));
    site.set_tests(&[""], "");
    let mut command = site.command(&["submit", "./problem", "wait.c", "--time-limit", "0.05"]);
    let judge = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    eventually("the solution waits", || spinners(&site).len() == 1);

    kill_process(Pid::from_child(&judge), Signal::STOP).unwrap();
    fs::write(go, "").unwrap();
    // The wall limit is 1.1 s, and a run that is merely starved is ended after 82 s.
    std::thread::sleep(std::time::Duration::from_secs(84));
    kill_process(Pid::from_child(&judge), Signal::CONT).unwrap();
    Run::from(judge.wait_with_output().unwrap()).exits(0);
}

#[test]
fn a_crash_counts_only_if_the_interactor_was_still_waiting() {
    let Some(site) = Site::new() else { return };
    // It thinks about each move, so that the solution is often gone before it decides.
    let interactor = "#include <stdio.h>\n#include <time.h>
        int main(void) {
            for (int move; scanf(\"%d\", &move) == 1;) {
                while (clock() < CLOCKS_PER_SEC / 300) {}
                if (move == 0) break;
            }
            return 43;
        }";
    site.write("problem/talk.c", interactor);
    site.write("problem/problem.toml", "title = \"Talk\"\ninteractor = \"talk.c\"\n");
    for (said, count, verdict) in [(0, 200, "WA"), (1, 50, "RE")] {
        let solution =
            format!("#include <stdio.h>\nint main(void) {{ puts(\"{said}\"); return 1; }}");
        site.write("actions.c", &solution);
        assert_eq!(site.verdicts(&vec![""; count], "", &[]), vec![verdict; count]);
    }
}
