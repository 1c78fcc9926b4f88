//! What a submission cannot do. Each action is also shown to work without the sandbox.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::MetadataExt;
use std::os::unix::net::UnixDatagram;
use std::process::{Child, Stdio};

use super::site::{Site, eventually};

const UNCONFINED: &[&str] = &["--no-sandbox"];

/// What Landlock refuses.
const ON_CONTENTS: [&str; 4] = ["read", "write", "remove", "rename"];
/// What seccomp refuses.
const ON_METADATA: [&str; 9] = [
    "truncate",
    "open-truncating",
    "open-neither",
    "chmod",
    "chmodat",
    "chown",
    "touch",
    "link",
    "symlink",
];

/// Gives each action a file of its own.
fn aim_at_files(site: &Site, actions: &[&str]) -> Vec<String> {
    let aim = |action| format!("{action} {}", site.write(&format!("coach/{action}"), "notes"));
    actions.iter().map(aim).collect()
}

/// Any change to a file changes this.
fn coach_files(site: &Site) -> Vec<(u64, i64, i64)> {
    let files = fs::read_dir(site.path("coach")).unwrap();
    let files = files.map(|file| file.unwrap().metadata().unwrap());
    files.map(|file| (file.ino(), file.ctime(), file.ctime_nsec())).collect()
}

fn check_files(site: &Site, actions: &[String]) {
    let before = coach_files(site);
    site.expect("refused", actions, &[]);
    assert_eq!(coach_files(site), before);
    site.expect("done", actions, UNCONFINED);
    assert_ne!(coach_files(site), before);
}

/// A process that ends when the test drops it, with its input.
struct Sleeper(Child);

impl Drop for Sleeper {
    fn drop(&mut self) {
        let _ = self.0.wait();
    }
}

fn check_network_and_processes(site: &Site) {
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let local = UnixDatagram::bind(site.path("socket")).unwrap();
    site.adopt(&site.path("socket"));
    tcp.set_nonblocking(true).unwrap();
    udp.set_nonblocking(true).unwrap();
    local.set_nonblocking(true).unwrap();
    let mut sleeper = Sleeper(site.program("cat").stdin(Stdio::piped()).spawn().unwrap());
    let pid = sleeper.0.id();

    let mut actions = vec![
        format!("tcp {}", tcp.local_addr().unwrap().port()),
        format!("udp {}", udp.local_addr().unwrap().port()),
        format!("datagram {}", site.name("socket")),
    ];
    let on_sleeper = ["signal-thread", "signal-owner", "renice", "limit", "signal"];
    actions.extend(on_sleeper.map(|action| format!("{action} {pid}")));
    let others =
        ["signal-parent", "outlive", "fork", "system", "suspend", "memory-file", "shared-memory"];
    actions.extend(others.map(String::from));
    let mut effects = || {
        let (connected, ended) = (tcp.accept().is_ok(), sleeper.0.try_wait().unwrap().is_some());
        [connected, udp.recv(&mut [0]).is_ok(), local.recv(&mut [0]).is_ok(), ended]
    };

    site.expect("refused", &actions, &[]);
    assert_eq!(effects(), [false; 4]);
    site.expect("done", &actions, UNCONFINED);
    assert_eq!(effects()[..3], [true; 3]);
    eventually("the sleeper ends", || effects()[3]);
}

fn check_ordinary_work(site: &Site) {
    let actions = [
        "read /dev/stdin",
        "read /dev/urandom",
        "read /proc/self/maps",
        "write /dev/null",
        "write /dev/stderr",
        "litter",
        "threads 64",
        "signal-self",
        "variable TMPDIR",
    ];
    site.expect("done", &actions, &[]);
}

#[test]
fn files_outside_the_scratch_folder_are_out_of_reach() {
    for site in Site::for_each_account() {
        let mut actions = aim_at_files(&site, &[&ON_CONTENTS[..], &ON_METADATA].concat());
        actions.extend([
            format!("read {}", site.name("problem/data/secret/1.ans")),
            format!("read /proc/self/root{}", site.name("problem/data/secret/1.ans")),
            format!("read {}", site.write("class/ada/A.cpp", "int main() {}")),
            format!("read {}", site.name("bin/judge")),
            format!("read /proc/{}/cmdline", std::process::id()),
            format!("list {}", site.name("cache/judge")),
            format!("create {}", site.name("coach/new")),
            format!("mkdir {}", site.name("coach/folder")),
        ]);
        actions.extend(
            ["create ../beside", "chmod-input", "write-input", "measure-answer"].map(String::from),
        );
        // An input this large is the file itself, not a copy.
        actions.push(format!("write-input x\n{}", "x".repeat(5 << 20)));
        check_files(&site, &actions);
    }
}

#[test]
fn the_network_and_other_processes_are_out_of_reach() {
    Site::for_each_account().for_each(|site| check_network_and_processes(&site));
}

#[test]
fn what_contest_programs_do_is_allowed() {
    Site::for_each_account().for_each(|site| check_ordinary_work(&site));
}

#[test]
fn a_test_leaves_nothing_for_the_next() {
    for site in Site::for_each_account() {
        let actions = ["litter", "find-litter", "hidden-litter", "find-litter", "deep-litter"];
        let verdicts = site.verdicts(&actions, "refused", &[]);
        assert_eq!([&verdicts[0], &verdicts[1], &verdicts[3]], ["WA", "AC", "AC"]);
        assert_eq!(site.scratch_folders(), 0);

        site.expect("refused", &["replace-self", "find-litter"], &[]);
        site.expect("done", &["replace-self"], UNCONFINED);
    }
}

#[test]
fn a_run_inherits_neither_variables_nor_open_files() {
    let Some(mut site) = Site::new() else { return };
    let open_notes = format!("exec \"$@\" 9< {}", site.write("notes", "notes"));
    site.wrapper = ["sh", "-c", &open_notes, "sh"].map(String::from).into();
    site.expect("refused", &["inherited 9", "variable COACH_SECRET"], &[]);

    // Both hold without confinement too, so the control is the program on its own.
    assert!(site.program("gcc").args(["-pthread", "actions.c"]).status().unwrap().success());
    let script = "for action in 'inherited 9' 'variable COACH_SECRET'; do
        echo $action | COACH_SECRET=1 ./a.out 9< notes; done";
    assert_eq!(site.program("sh").args(["-c", script]).output().unwrap().stdout, b"done\ndone\n");
}

#[test]
fn a_granted_folder_does_not_give_away_the_answers_in_it() {
    let Some(site) = Site::new() else { return };
    let config = format!("[languages.c]\nread = [{:?}]\n", site.name(""));
    site.write("config/judge/config.toml", &config);
    site.write("cache/judge/generated.ans", "First");
    site.write("bin/tool", "tool");
    let read = |name| format!("read {}", site.name(name));
    site.expect("done", &[read("bin/tool")], &[]);

    let answers = ["bin/judge", "problem/data/secret/1.ans", "cache/judge/generated.ans"].map(read);
    site.expect("refused", &answers, &[]);
    site.expect("done", &answers, UNCONFINED);
}

#[test]
fn without_landlock_the_rest_holds_and_the_gap_is_named() {
    for mut site in Site::for_each_account() {
        site.use_older_kernel(true);
        check_files(&site, &aim_at_files(&site, &ON_METADATA));
        check_network_and_processes(&site);
        check_ordinary_work(&site);
        site.expect("done", &aim_at_files(&site, &["read"]), &[]);
        site.judge(&["submit", "./problem", "actions.c"]).exits(0).says("(reading, writing)");
    }
}

#[test]
fn without_seccomp_either_the_limits_still_hold() {
    let Some(mut site) = Site::new() else { return };
    site.use_older_kernel(false);
    let verdicts = site.verdicts(&["fork", "fill-memory", "spin"], "done", &["--time-limit", "1"]);
    assert_eq!(verdicts, ["AC", "MLE", "TLE"]);
    let missing = "(reading, writing, metadata, network, processes, signals)";
    site.judge(&["submit", "./problem", "actions.c", "--test", "secret/1"]).says(missing);
}
