//! What to run, and under which limits.

use std::ffi::OsString;
use std::os::fd::BorrowedFd;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Files;

pub const MIB: u64 = 1 << 20;

/// `Off` is `--no-sandbox`: limits and the fixed environment still apply.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Confinement {
    #[default]
    On,
    Off,
}

/// A command that can be run many times. It starts in another folder, so paths in `args` must
/// be absolute.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Program {
    /// The executable, which is always readable. `PATH` is not searched.
    pub path: PathBuf,
    pub args: Vec<OsString>,
    /// Adds to, or overrides, the fixed `PATH`, `LANG`, `HOME` and `TMPDIR`.
    pub env: Vec<(OsString, OsString)>,
    /// Files and folders to read and execute, beyond the system's shared libraries.
    /// Those that do not exist are skipped.
    pub readable: Vec<PathBuf>,
}

impl Program {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), ..Self::default() }
    }
}

/// Sizes are in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    /// Over all threads and processes.
    pub cpu: Duration,
    /// Time spent waiting for a processor, for the judge or for a partner does not count.
    pub wall: Duration,
    /// Resident memory.
    pub memory: u64,
    pub stack: u64,
    /// Standard output, and the output file if there is one.
    pub output: u64,
    /// How much of standard error is kept. More is never a failure.
    pub stderr: usize,
    /// All the other files that the run writes, together.
    pub scratch: u64,
}

impl Limits {
    /// The usual limits for `cpu` and `memory`. The stack may take all of the memory.
    pub fn new(cpu: Duration, memory: u64) -> Self {
        Self {
            cpu,
            wall: cpu.saturating_mul(2).saturating_add(Duration::from_secs(1)),
            memory,
            stack: memory,
            output: 64 * MIB,
            stderr: 64 << 10,
            scratch: 64 * MIB,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub enum Input<'a> {
    #[default]
    Empty,
    File(&'a Path),
    Bytes(&'a [u8]),
    /// A pipe, or an open file, which is read from its current offset.
    Descriptor(BorrowedFd<'a>),
}

/// One run of a program.
#[derive(Clone, Debug)]
pub struct Run<'a> {
    pub(super) program: &'a Program,
    pub(super) limits: Limits,
    pub(super) args: Vec<OsString>,
    pub(super) stdin: Input<'a>,
    pub(super) readable: Vec<PathBuf>,
    pub(super) folder: Option<PathBuf>,
    pub(super) files: Option<&'a Files>,
    /// A file in `folder` that is output, and not scratch.
    pub(super) output_file: Option<String>,
    pub(super) compiler: bool,
    pub(super) is_interactor: bool,
    pub(super) has_huge_pages: bool,
}

impl<'a> Run<'a> {
    pub fn new(program: &'a Program, limits: Limits) -> Self {
        Self {
            program,
            limits,
            args: Vec::new(),
            stdin: Input::Empty,
            readable: Vec::new(),
            folder: None,
            files: None,
            output_file: None,
            compiler: false,
            is_interactor: false,
            has_huge_pages: false,
        }
    }

    /// Arguments after the program's own.
    pub fn args(mut self, args: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.args.extend(args.into_iter().map(Into::into));
        self
    }

    pub fn stdin(mut self, stdin: Input<'a>) -> Self {
        self.stdin = stdin;
        self
    }

    /// With `files`, the input and the output are those, in a private folder.
    pub fn files(mut self, files: Option<&'a Files>) -> Self {
        self.files = files;
        self
    }

    /// One more file or folder that this run may read.
    pub fn readable(mut self, path: impl Into<PathBuf>) -> Self {
        self.readable.push(path.into());
        self
    }

    /// The run starts in `folder` and may write there, and what it writes is kept.
    /// Otherwise it starts in a private, empty folder.
    pub fn writable(mut self, folder: impl Into<PathBuf>) -> Self {
        self.folder = Some(folder.into());
        self
    }

    /// The run may start processes. The limits hold for their sum, and all of them are reaped.
    /// `chmod` does nothing but make the programs in the run's own folders executable.
    pub fn compiler(mut self) -> Self {
        self.compiler = true;
        self.with_huge_pages()
    }

    /// Asks glibc and jemalloc for them, which spares a third of the page faults of `rustc` and most
    /// of the rules'. Never for a submission, whose memory it would raise.
    pub fn with_huge_pages(self) -> Self {
        let settings = "/sys/kernel/mm/transparent_hugepage";
        let run = Self { has_huge_pages: Path::new(settings).exists(), ..self };
        // Unless it learns this, jemalloc maps its memory piece by piece.
        run.readable(settings).readable("/proc/sys/vm/overcommit_memory")
    }
}
