//! Landlock's three system calls. A ruleset is finished in a child that shares the supervisor's
//! memory, where nothing may be allocated or dropped, so they are made directly.

use std::io;
use std::os::fd::{AsRawFd, BorrowedFd, FromRawFd, OwnedFd};

use rustix::fs::{Mode, OFlags};

use super::checked;

// From <linux/landlock.h>.
const EXECUTE: u64 = 1 << 0;
const WRITE_FILE: u64 = 1 << 1;
const READ_FILE: u64 = 1 << 2;
const READ_DIR: u64 = 1 << 3;
const REMOVE_DIR: u64 = 1 << 4;
const REMOVE_FILE: u64 = 1 << 5;
const MAKE_DIR: u64 = 1 << 7;
const MAKE_REG: u64 = 1 << 8;
const REFER: u64 = 1 << 13;
const TRUNCATE: u64 = 1 << 14;
const SCOPE_SIGNAL: u64 = 1 << 1;
const CREATE_RULESET_VERSION: usize = 1;
const RULE_PATH_BENEATH: usize = 1;

#[repr(C)]
struct RulesetAttr {
    handled_access_fs: u64,
    handled_access_net: u64,
    scoped: u64,
}

#[repr(C, packed)]
struct PathBeneathAttr {
    allowed_access: u64,
    parent_fd: i32,
}

#[derive(Clone, Copy)]
pub struct Version(i64);

impl Version {
    pub fn current() -> Option<Self> {
        // SAFETY: with this flag the call reads no memory.
        let version = unsafe {
            libc::syscall(libc::SYS_landlock_create_ruleset, 0usize, 0usize, CREATE_RULESET_VERSION)
        };
        (version > 0).then_some(Self(version))
    }

    pub fn scopes_signals(self) -> bool {
        self.0 >= 6
    }

    /// The rights that are denied unless granted. Later ones concern devices and sockets, which
    /// seccomp refuses.
    fn handled(self) -> u64 {
        let last = match self.0 {
            1 => REFER >> 1,
            2 => REFER,
            _ => TRUNCATE,
        };
        (last << 1) - 1
    }
}

#[derive(Clone, Copy)]
pub enum Access {
    ReadFile,
    WriteFile,
    /// Read and execute a file, or all that is in a folder.
    Read,
    /// Read, write, make and remove plain files and folders. A link could mislead the judge.
    Write,
    /// Write, and execute what was written.
    Build,
}

impl Access {
    fn rights(self) -> u64 {
        match self {
            Self::ReadFile => READ_FILE,
            Self::WriteFile => READ_FILE | WRITE_FILE | TRUNCATE,
            Self::Read => READ_FILE | EXECUTE | READ_DIR,
            Self::Write => {
                let entries = MAKE_REG | MAKE_DIR | REMOVE_FILE | REMOVE_DIR | REFER;
                Self::WriteFile.rights() | READ_DIR | entries
            }
            Self::Build => Self::Write.rights() | EXECUTE,
        }
    }
}

pub fn open(path: impl rustix::path::Arg) -> io::Result<OwnedFd> {
    Ok(rustix::fs::open(path, OFlags::PATH | OFlags::CLOEXEC, Mode::empty())?)
}

pub struct Ruleset {
    descriptor: OwnedFd,
    handled: u64,
}

impl Ruleset {
    pub fn new(version: Version) -> io::Result<Self> {
        let handled = version.handled();
        let scoped = if version.scopes_signals() { SCOPE_SIGNAL } else { 0 };
        // An older kernel accepts the fields that it does not know, as long as they are zero.
        let attr = RulesetAttr { handled_access_fs: handled, handled_access_net: 0, scoped };
        // SAFETY: the pointer and the size describe `attr`, and the result is a new descriptor.
        let descriptor = unsafe {
            let size = size_of::<RulesetAttr>();
            let result = libc::syscall(libc::SYS_landlock_create_ruleset, &attr, size, 0usize);
            OwnedFd::from_raw_fd(checked(result)? as i32)
        };
        Ok(Self { descriptor, handled })
    }

    pub fn allow(&self, file: BorrowedFd<'_>, access: Access) -> io::Result<()> {
        match self.add(file, access.rights()) {
            // It is not a folder.
            Err(cause) if cause.raw_os_error() == Some(libc::EINVAL) => {
                self.add(file, access.rights() & !READ_DIR)
            }
            result => result,
        }
    }

    pub fn enforce(&self) -> io::Result<()> {
        let ruleset = self.descriptor.as_raw_fd();
        // SAFETY: the call reads no memory.
        checked(unsafe { libc::syscall(libc::SYS_landlock_restrict_self, ruleset, 0) }).map(drop)
    }

    fn add(&self, file: BorrowedFd<'_>, rights: u64) -> io::Result<()> {
        let ruleset = self.descriptor.as_raw_fd();
        let rule =
            PathBeneathAttr { allowed_access: rights & self.handled, parent_fd: file.as_raw_fd() };
        // SAFETY: the pointer is to a live rule of the type that is named.
        let result = unsafe {
            libc::syscall(libc::SYS_landlock_add_rule, ruleset, RULE_PATH_BENEATH, &rule, 0)
        };
        checked(result).map(drop)
    }
}
