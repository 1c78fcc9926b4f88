//! The judge's own peak memory. `wait4` would add that of the compilers and programs under it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{fs, thread};

const TICK: Duration = Duration::from_millis(1);
/// Finding the supervisors means reading all of `/proc`.
const TICKS_BETWEEN_SCANS: usize = 20;

/// The peak of process `judge` while `work` runs, plus that of its supervisors together, in KiB.
/// They run the judge's executable, whose pages count once.
pub fn peak_during<T>(judge: u32, work: impl FnOnce() -> T) -> (T, Option<u64>) {
    let is_over = AtomicBool::new(false);
    let watch = || {
        let (mut own, mut supervisors) = (None, 0);
        for tick in (0..).take_while(|_| !is_over.load(Ordering::Relaxed)) {
            own = own.max(status(judge).and_then(|status| field(&status, "VmHWM:")));
            if tick % TICKS_BETWEEN_SCANS == 0 {
                supervisors = supervisors.max(supervisors_of(judge));
            }
            thread::sleep(TICK);
        }
        Some(own? + supervisors)
    };
    thread::scope(|scope| {
        let watcher = scope.spawn(watch);
        let result = work();
        is_over.store(true, Ordering::Relaxed);
        (result, watcher.join().ok().flatten())
    })
}

fn supervisors_of(judge: u32) -> u64 {
    let processes = fs::read_dir("/proc").into_iter().flatten().flatten();
    processes
        .filter_map(|entry| entry.file_name().to_str()?.parse::<u32>().ok())
        .filter(|&pid| is_supervisor(pid))
        .filter_map(status)
        .filter(|status| field(status, "PPid:") == Some(judge.into()))
        .filter_map(|status| Some(field(&status, "RssAnon:")? + field(&status, "RssShmem:")?))
        .sum()
}

fn is_supervisor(pid: u32) -> bool {
    fs::read(format!("/proc/{pid}/cmdline"))
        .is_ok_and(|line| line.starts_with(b"judge\0__supervise"))
}

fn status(pid: u32) -> Option<String> {
    fs::read_to_string(format!("/proc/{pid}/status")).ok()
}

/// The number on the line of a `/proc` file that starts with `key`.
pub fn field(text: &str, key: &str) -> Option<u64> {
    text.lines().find_map(|line| line.strip_prefix(key))?.split_whitespace().next()?.parse().ok()
}
