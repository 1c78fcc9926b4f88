//! Ctrl-C and SIGTERM end the judge with status 130.
//!
//! While a supervisor is alive, the work gets a moment to unwind and remove its temporary files.
//! Either way no run is left, because a supervisor kills its run when the judge goes.

use std::ffi::c_int;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};

const GRACE_SECONDS: u32 = 2;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static GRACES: AtomicUsize = AtomicUsize::new(0);

pub fn interrupted() -> bool {
    INTERRUPTED.load(SeqCst)
}

/// While one exists, an interrupt is reported by [`interrupted`] before it ends the process.
pub struct Grace(());

impl Grace {
    pub fn new() -> Self {
        GRACES.fetch_add(1, SeqCst);
        Self(())
    }
}

impl Drop for Grace {
    fn drop(&mut self) {
        GRACES.fetch_sub(1, SeqCst);
    }
}

pub fn listen() {
    handle(libc::SIGINT, on_interrupt);
    handle(libc::SIGTERM, on_interrupt);
}

/// `handler` must do only what is safe in a signal handler.
pub fn handle(signal: c_int, handler: extern "C" fn(c_int)) {
    // SAFETY: the handlers in this crate use only atomics and async-signal-safe calls.
    unsafe { libc::signal(signal, handler as libc::sighandler_t) };
}

extern "C" fn on_interrupt(_: c_int) {
    if INTERRUPTED.swap(true, SeqCst) || GRACES.load(SeqCst) == 0 {
        // SAFETY: `_exit` is async-signal-safe.
        unsafe { libc::_exit(130) }
    }
    handle(libc::SIGALRM, on_interrupt);
    // SAFETY: `alarm` is async-signal-safe.
    unsafe { libc::alarm(GRACE_SECONDS) };
}
