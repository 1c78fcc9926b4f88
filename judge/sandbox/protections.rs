//! What this machine's kernel lets the sandbox promise.

use serde::Serialize;

use super::platform;

#[derive(Clone, Debug, Serialize)]
pub struct Protection {
    pub name: &'static str,
    pub description: &'static str,
    pub in_force: bool,
    /// What the machine must have for it.
    pub needs: &'static str,
}

/// Every protection, in force or not. Cheap: it starts no program.
pub fn protections() -> Vec<Protection> {
    let features = platform::features();
    let landlock = (features.landlock, "Linux 5.13 or later with Landlock enabled");
    let seccomp = (features.seccomp, "Linux with seccomp, on x86-64 or AArch64");
    let probe = (features.probe, "Linux with /proc mounted, on x86-64 or AArch64");
    [
        ("reading", "reads only its toolchain and its own files", landlock),
        ("writing", "writes only in its scratch folder", landlock),
        ("metadata", "cannot change the permissions, owners or times of files", seccomp),
        ("network", "cannot use the network or local sockets", seccomp),
        ("processes", "cannot start processes, unless it is a compiler", seccomp),
        ("signals", "cannot signal or trace other processes", seccomp),
        ("memory", "is stopped as soon as it has too much memory or too many threads", probe),
    ]
    .into_iter()
    .map(|(name, description, (in_force, needs))| Protection { name, description, in_force, needs })
    .collect()
}
