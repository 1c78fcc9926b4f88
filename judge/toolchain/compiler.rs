//! Runs a compiler, and tells a source that does not compile from a machine that cannot.

use std::fs;
use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Toolchain, diagnostics};
use crate::error::{Action, IoContext, Result};
use crate::message::{Argument, Message, message};
use crate::sandbox::{self, Exit, Limit, Limits, MIB, Outcome, Run, Sandbox, shortage};

const MAX_WRITTEN_MIB: u64 = 256;

// A compiler's own child may be the one that meets a limit or the machine's trouble, and the
// compiler then reports it. The words alone prove nothing: a source can make it say anything.
const OUT_OF_MEMORY: &[&str] = &[
    "out of memory allocating",
    "memory exhausted",
    "memory allocation of",
    "LLVM ERROR: out of memory",
];
const FILE_TOO_LARGE: &[&str] = &["File size limit exceeded", "File too large"];
const OTHER_TROUBLE: &[&str] = &[
    "No space left on device",
    "Disk quota exceeded",
    "Read-only file system",
    "Input/output error",
    "Too many open files",
    "Cannot allocate memory",
    "failed to map segment",
    "Resource temporarily unavailable",
    "internal compiler error",
    "signal terminated",
    "with signal",
    "signal: ",
];

/// On the line that gives an error's place: in GCC, Clang and Java; in Rust; in Python.
const ERROR_PLACES: [&str; 3] = [": error", "--> ", "File \""];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct CompileError {
    /// What the judge has to say of it, such as the limit that was passed.
    pub remark: Option<Message>,
    /// The start of what the compiler said. Control characters are still in it.
    pub said: String,
    pub is_cut: bool,
    pub(super) passed_limit: bool,
    /// It reads like the machine's trouble, and did so twice.
    pub(super) is_suspect: bool,
}

impl CompileError {
    /// Whether other limits, or a less busy machine, might have let the source compile.
    pub fn may_not_recur(&self) -> bool {
        self.passed_limit || self.is_suspect
    }

    /// Whether it points at a line of `file`, as the loss of a linker or a header does not.
    pub(super) fn is_placed_in(&self, file: &str) -> bool {
        let is_error = |line: &str| ERROR_PLACES.iter().any(|sign| line.contains(sign));
        let mut lines = self.said.lines().filter(|line| !line.contains("No such file"));
        lines.any(|line| line.contains(file) && is_error(line))
    }
}

impl From<Message> for CompileError {
    fn from(remark: Message) -> Self {
        Self { remark: Some(remark), ..Self::default() }
    }
}

impl Argument for CompileError {
    fn to_message(&self) -> Message {
        let said = match &self.remark {
            Some(remark) => remark.clone().above(&self.said),
            None => Message::verbatim(&self.said),
        };
        if self.is_cut { said.above(message!(compiler_message_cut)) } else { said }
    }
}

impl Toolchain {
    pub(super) fn compile_limits(&self) -> Limits {
        let cpu = Duration::from_secs_f64(self.config.compile_seconds);
        let limits = Limits::new(cpu, self.config.compile_memory_mib * MIB);
        Limits { stack: 8 * MIB, scratch: MAX_WRITTEN_MIB * MIB, output: 4 * MIB, ..limits }
    }
}

/// Runs a compiler in `folder`. The outer error is the machine's.
pub fn run(
    sandbox: &Sandbox,
    compiler: &sandbox::Program,
    folder: &Path,
    limits: Limits,
) -> Result<Result<(), CompileError>> {
    let once = || {
        let outcome = sandbox.run(Run::new(compiler, limits).compiler().writable(folder))?;
        if outcome.succeeded() { Ok(Ok(())) } else { failure(&outcome, folder, &limits).map(Err) }
    };
    match once()? {
        // Whatever killed it, or stood in its way, may be gone.
        Err(first) if first.is_suspect => shortage::watching_memory(once),
        first => Ok(first),
    }
}

fn failure(outcome: &Outcome, folder: &Path, limits: &Limits) -> Result<CompileError> {
    let said = [&outcome.stdout[..], &outcome.stderr].concat();
    let said = String::from_utf8_lossy(&said).replace(&format!("{}/", folder.display()), "");
    let says = |signs: &[&str]| signs.iter().any(|sign| said.contains(sign));
    let reported = (says(OUT_OF_MEMORY).then_some(Limit::Memory))
        .or(says(FILE_TOO_LARGE).then_some(Limit::Scratch));
    let limit = outcome.limit.or(reported);
    let is_suspect = outcome.limit.is_none()
        && (reported.is_some() || says(OTHER_TROUBLE) || matches!(outcome.exit, Exit::Signal(_)));
    if is_suspect || limit == Some(Limit::Scratch) {
        shortage::check_file_size(limits)?;
    }
    if is_suspect {
        shortage::check_disk(folder, limits.scratch)?;
        shortage::check_memory_and_time(limits)?;
    }
    let (said, is_cut) = diagnostics::capped(&said);
    let remark = match limit {
        Some(Limit::Cpu | Limit::Wall) => {
            Some(message!(compiler_out_of_time, seconds = limits.cpu.as_secs_f64()))
        }
        Some(limit @ Limit::Memory) => {
            Some(message!(compiler_over_size, limit, mib = limits.memory / MIB))
        }
        Some(limit @ Limit::Scratch) => {
            Some(message!(compiler_over_size, limit, mib = limits.scratch / MIB))
        }
        Some(limit) => Some(message!(compiler_over_limit, limit)),
        None => said.is_empty().then(|| message!(compiler_silent, exit = outcome.exit)),
    };
    Ok(CompileError { remark, said, is_cut, passed_limit: outcome.limit.is_some(), is_suspect })
}

pub(super) fn write_file(folder: &Path, name: &str, bytes: &[u8]) -> Result<()> {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap_or(folder))
        .and_then(|()| fs::write(&path, bytes))
        .cannot(Action::Write, &path)
}
