//! Runs one program under limits and confinement.
//!
//! A [`Launcher`] talks to a small copy of this binary, the supervisor, which starts each run,
//! watches it and reaps it. The judge only moves the run's input and output. Being a separate
//! process, the supervisor installs the long system call filter once, does not lend the judge's
//! peak memory to the runs, and cleans up even if the judge is killed.

mod dialogue;
mod excerpt;
mod grants;
mod interrupt;
mod launcher;
mod link;
mod outcome;
mod platform;
mod protections;
mod run;
mod running;
mod supervisor;
mod wire;

pub use dialogue::*;
pub use grants::hide;
pub use interrupt::{Grace, interrupted};
pub use launcher::Launcher;
pub use outcome::*;
pub use protections::*;
pub use run::*;

/// The first call in `main`. In a supervisor it never returns.
pub fn enter() {
    if let Some(confinement) = link::started_as_supervisor() {
        supervisor::serve(confinement);
        std::process::exit(0);
    }
    interrupt::listen();
}
