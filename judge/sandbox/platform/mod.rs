//! Everything that differs between systems. Both sides of this seam export the same names.

mod forking;

use std::time::Duration;

pub use forking::fork;

std::cfg_select! {
    all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")) => {
        mod linux;
        pub use linux::*;
    }
    _ => {
        mod portable;
        pub use portable::*;
    }
}

#[derive(Default)]
pub struct Features {
    pub landlock: bool,
    pub seccomp: bool,
    /// A running process can be measured.
    pub probe: bool,
}

/// One process at one moment.
#[derive(Default)]
pub struct Sample {
    /// With that of the children that it has reaped.
    pub cpu: Duration,
    pub memory: u64,
    pub threads: u64,
}
