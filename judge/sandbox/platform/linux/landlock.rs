//! Which files a run may use.

use std::io;
use std::os::fd::{AsFd, OwnedFd};

use landlock::{
    ABI, Access as _, AccessFs, BitFlags, CompatLevel, Compatible, PathBeneath, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, RulesetStatus, Scope, make_bitflags,
};
use rustix::fs::{Mode, OFlags};

/// Its rights are denied unless granted. Later ones concern devices and sockets, which seccomp
/// refuses.
const HANDLED: ABI = ABI::V3;

pub fn is_available() -> bool {
    strict().handle_access(AccessFs::ReadFile).is_ok()
}

pub fn scopes_signals() -> bool {
    strict().scope(Scope::Signal).is_ok()
}

fn strict() -> landlock::Ruleset {
    landlock::Ruleset::default().set_compatibility(CompatLevel::HardRequirement)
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
    fn rights(self) -> BitFlags<AccessFs> {
        match self {
            Self::ReadFile => AccessFs::ReadFile.into(),
            Self::WriteFile => make_bitflags!(AccessFs::{ReadFile | WriteFile | Truncate}),
            Self::Read => make_bitflags!(AccessFs::{ReadFile | ReadDir | Execute}),
            Self::Write => {
                let entries = make_bitflags!(AccessFs::{MakeReg | MakeDir | RemoveFile | RemoveDir});
                Self::WriteFile.rights() | entries | AccessFs::ReadDir | AccessFs::Refer
            }
            Self::Build => Self::Write.rights() | AccessFs::Execute,
        }
    }
}

pub fn open(path: impl rustix::path::Arg) -> io::Result<OwnedFd> {
    Ok(rustix::fs::open(path, OFlags::PATH | OFlags::CLOEXEC, Mode::empty())?)
}

/// Leaves out the rights that the kernel does not know, and those that do not apply to a file.
pub struct Ruleset(RulesetCreated);

impl Ruleset {
    pub fn new() -> io::Result<Self> {
        let ruleset = landlock::Ruleset::default()
            .handle_access(AccessFs::from_all(HANDLED))
            .and_then(|ruleset| ruleset.scope(Scope::Signal)?.create())
            .map_err(io::Error::other)?;
        // The supervisor has set that flag, and its filter refuses the call.
        Ok(Self(ruleset.no_new_privs(false)))
    }

    /// Does not allocate, which is why the error is the system's and not the crate's.
    pub fn allow(&mut self, file: impl AsFd, access: Access) -> io::Result<()> {
        let added = (&mut self.0).add_rule(PathBeneath::new(file, access.rights()));
        added.map(drop).map_err(|_| io::Error::last_os_error())
    }

    /// Confines the calling process. Does not allocate, and leaves `self` for the supervisor to
    /// close: they share memory, but not descriptors.
    pub fn enforce(&self) -> io::Result<()> {
        match self.0.try_clone()?.restrict_self() {
            Ok(status) if status.ruleset != RulesetStatus::NotEnforced => Ok(()),
            Ok(_) => Err(io::ErrorKind::Unsupported.into()),
            Err(_) => Err(io::Error::last_os_error()),
        }
    }
}
