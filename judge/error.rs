//! The one error type. Its message names the cause and, where there is one, the fix.

use std::io;
use std::path::Path;

use serde::Serialize;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Who is at fault. The names are part of the JSON output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// The command line, or a file that the user named.
    Usage,
    /// The problem is broken.
    Problem,
    /// `config.toml`.
    Config,
    /// A compiler or runtime is missing or does not work.
    Toolchain,
    /// Programs cannot be started or confined.
    Sandbox,
    Io,
    Interrupted,
    /// A fault in the judge itself.
    Internal,
}

#[derive(Clone, Debug, thiserror::Error, Serialize)]
#[error("{message}")]
pub struct Error {
    pub kind: Kind,
    pub message: String,
}

impl Error {
    pub fn new(kind: Kind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into() }
    }

    pub fn usage(message: impl Into<String>) -> Self {
        Self::new(Kind::Usage, message)
    }

    pub fn problem(message: impl Into<String>) -> Self {
        Self::new(Kind::Problem, message)
    }

    pub fn interrupted() -> Self {
        Self::new(Kind::Interrupted, "interrupted")
    }

    /// "cannot `action` `path`: `cause`".
    pub fn io(action: &str, path: &Path, cause: &io::Error) -> Self {
        let cause = cause.to_string();
        let cause = cause.split(" (os error").next().unwrap_or_default();
        Self::new(Kind::Io, format!("cannot {action} {}: {cause}", path.display()))
    }
}

/// Names the file in an I/O error: `fs::read(path).cannot("read", path)?`.
pub trait IoContext<T> {
    fn cannot(self, action: &str, path: &Path) -> Result<T>;
}

impl<T> IoContext<T> for io::Result<T> {
    fn cannot(self, action: &str, path: &Path) -> Result<T> {
        self.map_err(|cause| Error::io(action, path, &cause))
    }
}
