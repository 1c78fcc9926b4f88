//! Any other Unix: limits without confinement. Memory is known only when a run has ended.

use std::convert::Infallible;
use std::fs::File;
use std::io::{self, PipeReader, Read, Seek, Write};
use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};

use rustix::process::{Pid, WaitOptions, waitpid};

use super::{Features, Sample};
use crate::sandbox::Confinement;
use crate::sandbox::wire::Request;

pub const LIBRARIES: &[&str] = &[];

pub fn features() -> Features {
    Features::default()
}

pub fn own_executable() -> io::Result<PathBuf> {
    std::env::current_exe()
}

pub fn file_holding(bytes: &[u8]) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(bytes)?;
    file.rewind()?;
    Ok(file)
}

pub fn widen(_pipe: &PipeReader) {}

pub struct Jail;

impl Jail {
    pub fn enter(_: Confinement) -> io::Result<Self> {
        Ok(Self)
    }

    pub fn forbids_processes(&self) -> bool {
        false
    }

    pub fn cell(&self, _: &Request, _writable: &[&Path], _stdin: &OwnedFd) -> io::Result<Cell> {
        Ok(Cell)
    }
}

pub struct Cell;

impl Cell {
    pub fn lock(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Calls `exec` in a new process, and returns once that has replaced itself or failed to.
pub fn spawn(exec: &mut dyn FnMut() -> io::Result<Infallible>) -> io::Result<Pid> {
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

pub fn sample(_pid: i32) -> Option<Sample> {
    None
}

pub fn is_busy(_pid: i32) -> bool {
    false
}

pub fn unlinked_bytes(_pid: i32) -> u64 {
    0
}

pub fn written_bytes(_pid: i32) -> u64 {
    0
}

pub fn group_members(leader: Pid) -> Vec<i32> {
    vec![leader.as_raw_pid()]
}
