//! What the machine cannot give a run, so that the run is not blamed for the lack.

use std::path::Path;

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use super::{Limits, MIB};
use crate::error::{Error, Kind, Result};
use crate::message::message;

/// How a sanitizer, Java and Node say that they could not reserve their terabytes of addresses.
const NO_ADDRESSES: [&str; 3] =
    ["ReserveShadowMemoryRange", "Could not reserve enough space", "Failed to reserve virtual"];
/// How Python, Java and C++ say that they could not start a thread.
const NO_THREAD: [&str; 3] =
    ["can't start new thread", "unable to create native thread", "Resource temporarily unavail"];
/// `ulimit -u` counts all the user's threads, of which a desktop alone has hundreds.
const AMPLE_THREADS: u64 = 2048;
const COMPLAINTS: [([&str; 3], Resource, u64, &str); 2] = [
    (NO_ADDRESSES, Resource::As, u64::MAX, "-v"),
    (NO_THREAD, Resource::Nproc, AMPLE_THREADS, "-u"),
];

/// Fails if the disk that holds `folder` has no room for `bytes`.
pub fn check_disk(folder: &Path, bytes: u64) -> Result<()> {
    let Ok(disk) = rustix::fs::statvfs(folder) else { return Ok(()) };
    // A file system that does not count its blocks or files says that it has none.
    let lacks_blocks = disk.f_blocks > 0 && disk.f_bavail.saturating_mul(disk.f_frsize) < bytes;
    if lacks_blocks || (disk.f_files > 0 && disk.f_favail == 0) {
        return Err(Error::new(Kind::Io, message!(disk_full, folder)));
    }
    Ok(())
}

/// Fails if the user's `ulimit -f` would stop a run before `limits` do.
pub fn check_file_size(limits: &Limits) -> Result<()> {
    check(getrlimit(Resource::Fsize).maximum, limits.scratch, "-f")
}

/// Fails if a file of this many bytes may have been cut short by the user's `ulimit -f`.
pub fn check_file_reached(bytes: u64) -> Result<()> {
    check(getrlimit(Resource::Fsize).maximum, bytes.saturating_add(1), "-f")
}

/// Fails if the user's limits on memory or time would stop a run before `limits` do.
pub fn check_memory_and_time(limits: &Limits) -> Result<()> {
    // Those limits count addresses, of which a program takes more than it uses.
    let addresses = limits.memory.saturating_mul(2).max(256 * MIB);
    check(getrlimit(Resource::As).current, addresses, "-v")?;
    check(getrlimit(Resource::Data).current, addresses, "-d")?;
    check(getrlimit(Resource::Cpu).current, limits.cpu.as_secs() + 1, "-t")
}

/// Fails if a crashed run's `stderr` speaks of a lack that the user's limits can cause.
pub fn check_complaint(stderr: &str) -> Result<()> {
    for (signs, resource, needed, flag) in COMPLAINTS {
        if signs.iter().any(|sign| stderr.contains(sign)) {
            check(getrlimit(resource).current, needed, flag)?;
        }
    }
    Ok(())
}

/// The flags of the user's limits that would make [`check_complaint`] believe a program.
pub fn limits_to_blame() -> impl Iterator<Item = &'static str> {
    COMPLAINTS.into_iter().filter_map(|(_, resource, needed, flag)| {
        check(getrlimit(resource).current, needed, flag).is_err().then_some(flag)
    })
}

fn check(allowed: Option<u64>, needed: u64, flag: &str) -> Result<()> {
    match allowed {
        Some(allowed) if allowed < needed => {
            Err(Error::new(Kind::Sandbox, message!(user_limit_too_low, flag)))
        }
        _ => Ok(()),
    }
}

/// The most stack that the machine lets a run have. macOS stops at 64 MiB.
pub fn most_stack() -> u64 {
    getrlimit(Resource::Stack).maximum.unwrap_or(u64::MAX)
}

/// Fails if a run cannot have a stack of so many bytes.
pub fn check_stack(bytes: u64) -> Result<()> {
    check(Some(most_stack()), bytes, "-s")
}

/// Raises the limit on open files to `wanted`, or as near as it may. Returns how near that is.
pub fn allow_open_files(wanted: u64) -> u64 {
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let allowed = wanted.min(maximum.unwrap_or(u64::MAX));
    if current.is_some_and(|current| current < allowed) {
        let _ = setrlimit(Resource::Nofile, Rlimit { current: Some(allowed), maximum });
    }
    allowed
}

/// Does `work`, and fails if Linux meanwhile killed a process for want of memory.
pub fn watching_memory<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let kills = || {
        let counters = std::fs::read_to_string("/proc/vmstat").ok()?;
        counters.lines().find(|line| line.starts_with("oom_kill ")).map(str::to_owned)
    };
    let before = kills();
    let done = work()?;
    if kills() == before {
        Ok(done)
    } else {
        Err(Error::new(Kind::Sandbox, message!(machine_out_of_memory)))
    }
}
