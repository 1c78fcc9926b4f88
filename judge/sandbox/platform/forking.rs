//! Starts a process by `fork`, as every Unix can.

use std::convert::Infallible;
use std::io::{self, Read, Write};

use rustix::process::{Pid, WaitOptions, waitpid};

/// Calls `exec` in a new process, and returns once that has replaced itself or failed to.
pub fn fork(exec: &mut dyn FnMut() -> io::Result<Infallible>) -> io::Result<Pid> {
    let (mut reader, mut writer) = io::pipe()?;
    // SAFETY: the supervisor has one thread.
    let forked = unsafe { libc::fork() };
    if forked < 0 {
        return Err(io::Error::last_os_error());
    }
    let Some(pid) = Pid::from_raw(forked) else {
        let Err(cause) = exec();
        let _ = writer.write_all(&cause.raw_os_error().unwrap_or(libc::EINVAL).to_ne_bytes());
        // SAFETY: the child must not run the supervisor's destructors.
        unsafe { libc::_exit(127) }
    };
    drop(writer);
    let mut code = [0; 4];
    if reader.read_exact(&mut code).is_err() {
        return Ok(pid);
    }
    waitpid(Some(pid), WaitOptions::empty())?;
    Err(io::Error::from_raw_os_error(i32::from_ne_bytes(code)))
}
