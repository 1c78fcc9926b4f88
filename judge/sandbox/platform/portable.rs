//! Any other Unix: limits without confinement. Memory is known only when a run has ended.

use std::fs::File;
use std::io::{self, PipeReader, Seek};
use std::os::fd::{BorrowedFd, OwnedFd};
use std::path::{Path, PathBuf};

use rustix::process::Pid;

pub use super::fork as spawn;
use super::{Features, Sample};
use crate::sandbox::Confinement;
use crate::sandbox::wire::Request;

pub const LIBRARIES: &[&str] = &[];

pub fn features() -> Features {
    Features::default()
}

pub fn can_hide_metadata() -> bool {
    false
}

pub fn own_executable() -> io::Result<PathBuf> {
    std::env::current_exe()
}

pub fn thread_id() -> i32 {
    0
}

pub fn file_holding(mut contents: impl io::Read) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    io::copy(&mut contents, &mut file)?;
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

    pub fn chmods(&self, _: &Request) -> Option<&Chmods> {
        None
    }

    pub fn cell(&self, _: &Request, _writable: &[&Path], _stdin: &OwnedFd) -> io::Result<Cell> {
        Ok(Cell)
    }
}

pub enum Chmods {}

impl Chmods {
    pub fn descriptor(&self) -> BorrowedFd<'_> {
        match *self {}
    }

    pub fn answer(&self, _: impl FnOnce()) {}
}

pub enum Stats {}

impl Stats {
    pub fn descriptor(&self) -> BorrowedFd<'_> {
        match *self {}
    }

    pub fn is_awaited(&self) -> bool {
        match *self {}
    }

    pub fn answer(&self) -> bool {
        match *self {}
    }
}

pub struct Cell;

impl Cell {
    pub fn lock(&mut self) -> io::Result<()> {
        Ok(())
    }

    pub fn into_stats(self, _: Pid) -> Option<Stats> {
        None
    }
}

pub fn sample(_pid: i32) -> Option<Sample> {
    None
}

pub fn is_busy(_pid: i32) -> bool {
    false
}

pub fn is_asleep(_pid: i32) -> bool {
    true
}

pub fn is_stopped(_pid: i32) -> bool {
    false
}

pub fn is_held_up(_thread: i32) -> bool {
    false
}

pub fn peak_memory(usage: &libc::rusage) -> u64 {
    usage.ru_maxrss as u64 * if cfg!(target_vendor = "apple") { 1 } else { 1024 }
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
