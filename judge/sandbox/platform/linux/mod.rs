//! Linux: Landlock for files, seccomp for everything else, and `/proc` to measure.

mod bpf;
mod chmod;
mod jail;
mod landlock;
mod listener;
mod lookup;
mod probe;
mod stat;
mod syscalls;

use std::convert::Infallible;
use std::ffi::{c_int, c_long, c_void};
use std::fs::File;
use std::io::{self, PipeReader, Seek};
use std::mem::MaybeUninit;
use std::path::{Path, PathBuf};

pub use chmod::Chmods;
pub use jail::{Cell, Jail};
pub use probe::{group_members, is_asleep, is_busy, is_held_up, is_stopped, peak_memory, sample, unlinked_bytes, written_bytes};
use rustix::fs::{MemfdFlags, SealFlags, fcntl_add_seals, memfd_create};
use rustix::process::{Pid, WaitOptions, waitpid};
pub use stat::{Stats, can_hide_metadata};

use super::Features;

/// What a dynamically linked program needs in order to start.
pub const LIBRARIES: &[&str] = &["/lib", "/lib64", "/usr/lib", "/usr/lib64", "/etc/ld.so.cache"];

pub fn features() -> Features {
    Features {
        landlock: landlock::is_available(),
        seccomp: bpf::is_available(),
        probe: Path::new("/proc/self/stat").exists(),
    }
}

/// This very binary, even if an upgrade has replaced it on disk.
pub fn own_executable() -> io::Result<PathBuf> {
    Ok("/proc/self/exe".into())
}

/// The calling thread, for [`is_held_up`].
pub fn thread_id() -> i32 {
    rustix::thread::gettid().as_raw_pid()
}

/// A file in memory. It is sealed, because Landlock would let a run reopen it for writing.
pub fn file_holding(mut contents: impl io::Read) -> io::Result<File> {
    let flags = MemfdFlags::CLOEXEC | MemfdFlags::ALLOW_SEALING;
    let mut file = File::from(memfd_create(c"input", flags)?);
    io::copy(&mut contents, &mut file)?;
    file.rewind()?;
    fcntl_add_seals(&file, SealFlags::WRITE | SealFlags::GROW | SealFlags::SHRINK)?;
    Ok(file)
}

/// Lets a program write on while the judge is busy with what it wrote before.
pub fn widen(pipe: &PipeReader) {
    let _ = rustix::pipe::fcntl_setpipe_size(pipe, 1 << 20);
}

/// Calls `exec` in a new process, and returns once that has replaced itself or failed to.
/// Until then the two share their memory, which spares copying page tables.
pub fn spawn(exec: &mut dyn FnMut() -> io::Result<Infallible>) -> io::Result<Pid> {
    struct Task<'a> {
        exec: &'a mut dyn FnMut() -> io::Result<Infallible>,
        failure: Option<io::Error>,
    }

    extern "C" fn child(task: *mut c_void) -> c_int {
        // SAFETY: `spawn` passes its `Task`, and is suspended while this runs.
        let task = unsafe { &mut *task.cast::<Task<'_>>() };
        task.failure = (task.exec)().err();
        127
    }

    let mut task = Task { exec, failure: None };
    let mut stack = MaybeUninit::<[u128; 4096]>::uninit();
    let flags = libc::CLONE_VM | libc::CLONE_VFORK | libc::SIGCHLD;
    // SAFETY: the stack grows down from its aligned end, and with `CLONE_VFORK` this thread,
    // the only one, sleeps for as long as the child uses the stack and the task.
    let pid = unsafe {
        libc::clone(child, stack.as_mut_ptr().add(1).cast(), flags, (&raw mut task).cast())
    };
    let pid = Pid::from_raw(checked(pid.into())? as i32).ok_or(io::ErrorKind::InvalidData)?;
    match task.failure {
        None => Ok(pid),
        Some(cause) => {
            waitpid(Some(pid), WaitOptions::empty())?;
            Err(cause)
        }
    }
}

fn checked(result: c_long) -> io::Result<c_long> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result) }
}
