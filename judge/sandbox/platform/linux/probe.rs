//! Measures running processes through `/proc`. A process may vanish at any moment.

use std::fs::{self, File};
use std::io::Read;
use std::os::unix::fs::MetadataExt;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use rustix::process::Pid;

use crate::sandbox::platform::Sample;

pub fn sample(pid: i32) -> Option<Sample> {
    let stat = read(&format!("/proc/{pid}/stat"))?;
    // From `utime` on: four times, the priority, the nice value, and the number of threads.
    let numbers: Vec<u64> =
        after_name(&stat)?.skip(11).take(7).map(|field| field.parse().unwrap_or(0)).collect();
    let [user, system, children_user, children_system, _, _, threads] = numbers[..] else {
        return None;
    };
    let ticks = user + system + children_user + children_system;
    let cpu = Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second());
    // Once the first thread has exited, only the others show the memory.
    let memory = memory(&format!("/proc/{pid}/status")).or_else(|| {
        threads_of(pid).find_map(|thread| memory(&format!("/proc/{pid}/task/{thread}/status")))
    });
    Some(Sample { cpu, memory: memory.unwrap_or(0), threads })
}

/// Whether a thread is running, waiting for a processor, or waiting for the disk.
pub fn is_busy(pid: i32) -> bool {
    threads_of(pid).any(|thread| matches!(state(pid, thread), Some('R' | 'D')))
}

/// Whether every thread waits for something. A process that has ended does not.
pub fn is_asleep(pid: i32) -> bool {
    let states: Vec<char> = threads_of(pid).filter_map(|thread| state(pid, thread)).collect();
    states.contains(&'S') && states.iter().all(|state| matches!(state, 'S' | 'Z'))
}

/// Whether one of the judge's threads is busy, or stopped by Ctrl-Z.
pub fn is_held_up(thread: i32) -> bool {
    matches!(state(thread, thread), Some('R' | 'D' | 'T'))
}

pub fn is_stopped(pid: i32) -> bool {
    state(pid, pid) == Some('T')
}

fn state(pid: i32, thread: i32) -> Option<char> {
    let stat = read(&format!("/proc/{pid}/task/{thread}/stat"))?;
    after_name(&stat)?.next()?.chars().next()
}

/// The peak memory of a process that was reaped.
///
/// The kernel's figure covers the moment before `exec`, so it is never below the supervisor's own.
/// At that floor it says nothing, and the pages that the process touched stand in for it.
pub fn peak_memory(usage: &libc::rusage) -> u64 {
    /// The kernel's two counts of the same pages can differ by this much.
    const SLACK: u64 = 512 << 10;
    static FLOOR: AtomicU64 = AtomicU64::new(0);

    let reported = usage.ru_maxrss as u64 * 1024;
    if reported > FLOOR.load(Ordering::Relaxed) {
        let own = read("/proc/self/status").and_then(|status| number_after(&status, "VmHWM:"));
        FLOOR.store(own.map_or(0, |kib| kib * 1024 + SLACK), Ordering::Relaxed);
    }
    if reported > FLOOR.load(Ordering::Relaxed) {
        return reported;
    }
    let touched = (usage.ru_minflt + usage.ru_majflt) as u64;
    reported.min(touched.saturating_mul(rustix::param::page_size() as u64))
}

/// The size of the deleted files that the process holds open for writing.
pub fn unlinked_bytes(pid: i32) -> u64 {
    // The link's own mode says how the file was opened.
    let is_writable = |link: &fs::DirEntry| link.metadata().is_ok_and(|m| m.mode() & 0o200 != 0);
    let links = fs::read_dir(format!("/proc/{pid}/fd")).into_iter().flatten().flatten();
    links
        .filter(is_writable)
        .filter_map(|link| fs::metadata(link.path()).ok())
        .filter(|file| file.is_file() && file.nlink() == 0)
        .fold(0, |total, file| total.saturating_add(file.blocks() * 512))
}

/// What the process has sent towards a disk and not taken back, wherever it is now.
pub fn written_bytes(pid: i32) -> u64 {
    let counters = read(&format!("/proc/{pid}/io")).unwrap_or_default();
    let bytes = |key| number_after(&counters, key).unwrap_or(0);
    bytes("write_bytes:").saturating_sub(bytes("cancelled_write_bytes:"))
}

pub fn group_members(leader: Pid) -> Vec<i32> {
    // SAFETY: the call reads no memory. Kernel threads are in group 0, which a `Pid` cannot hold.
    let is_member = |&pid: &i32| unsafe { libc::getpgid(pid) } == leader.as_raw_pid();
    let others = numbered_entries("/proc").filter(|&pid| pid != leader.as_raw_pid());
    others.filter(is_member).chain([leader.as_raw_pid()]).collect()
}

pub fn numbered_entries(folder: &str) -> impl Iterator<Item = i32> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

fn threads_of(pid: i32) -> impl Iterator<Item = i32> {
    numbered_entries(&format!("/proc/{pid}/task"))
}

/// Resident and swapped pages, and page tables, which can be grown without either.
fn memory(status: &str) -> Option<u64> {
    let status = read(status)?;
    let kib = |key| number_after(&status, key);
    Some((kib("VmRSS:")? + kib("VmSwap:").unwrap_or(0) + kib("VmPTE:").unwrap_or(0)) * 1024)
}

fn number_after(text: &str, key: &str) -> Option<u64> {
    let value = text.lines().find_map(|line| line.strip_prefix(key))?;
    value.split_whitespace().next()?.parse().ok()
}

/// The fields of a `stat` file after the name, which the program chooses and may fill with `)`.
fn after_name(stat: &str) -> Option<impl Iterator<Item = &str>> {
    Some(stat.rsplit_once(')')?.1.split_ascii_whitespace())
}

/// The name need not be UTF-8 either.
fn read(path: &str) -> Option<String> {
    let mut buffer = [0; 8192];
    let length = File::open(path).ok()?.read(&mut buffer).ok()?;
    Some(String::from_utf8_lossy(&buffer[..length]).into_owned())
}
