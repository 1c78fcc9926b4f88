//! A compiler's `chmod`, which Landlock cannot keep to one folder.
//!
//! The call never reaches a file. It waits while the supervisor makes the programs in the run's
//! own folders executable, and then reports success. Its path is not even read.

use std::io;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd};

use super::syscalls;

pub struct Chmods(OwnedFd);

impl Chmods {
    /// Fails before Linux 5.0, and where something else already listens to the judge's calls.
    pub fn intercept() -> io::Result<Self> {
        syscalls::for_chmods().install_with_listener().map(Self)
    }

    /// Readable while a call waits.
    pub fn descriptor(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }

    /// Answers one waiting call, after `mark_programs` if its mode has a right to execute.
    pub fn answer(&self, mark_programs: impl FnOnce()) {
        let listener = self.0.as_raw_fd();
        // SAFETY: all zeros is a valid notification, and the request writes one.
        let (received, call) = unsafe {
            let mut call: libc::seccomp_notif = std::mem::zeroed();
            (libc::ioctl(listener, libc::SECCOMP_IOCTL_NOTIF_RECV, &mut call), call)
        };
        // The caller may have been killed since.
        if received < 0 {
            return;
        }
        let mode_at = if i64::from(call.data.nr) == libc::SYS_fchmodat { 2 } else { 1 };
        if call.data.args[mode_at] & 0o111 != 0 {
            mark_programs();
        }
        let success = libc::seccomp_notif_resp { id: call.id, val: 0, error: 0, flags: 0 };
        // SAFETY: the request reads one response.
        unsafe { libc::ioctl(listener, libc::SECCOMP_IOCTL_NOTIF_SEND, &success) };
    }
}
