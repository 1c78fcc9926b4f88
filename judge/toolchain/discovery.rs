//! Finds the real program behind a language's tool, and remembers it.
//!
//! Version managers put shims on the `PATH` that are slow and need the user's home folder. Asking a
//! shim once is remembered under the environment that steers it, with a stamp of each file that
//! could change its answer. Checking the memory costs a few `stat` calls.

mod probe;

use std::env;
use std::ffi::OsString;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::Language;
use super::template::Values;
use crate::cache::{Cache, Key};
use crate::error::{Error, Kind, Result};
use crate::message::{Message, message};
use crate::order::Order;
use crate::sandbox;

/// What compilers and scripts need of the system, beyond its shared libraries.
pub const SYSTEM_FOLDERS: [&str; 6] =
    ["/usr/bin", "/bin", "/usr/libexec", "/usr/include", "/usr/local/include", "/usr/local/lib"];

/// The starts of the names of variables that choose among installed versions.
const STEERING: [&str; 12] = [
    "PATH",
    "HOME",
    "RUSTUP_",
    "PYENV_",
    "NVM_",
    "NODENV_",
    "JENV_",
    "JAVA_HOME",
    "ASDF_",
    "MISE_",
    "VOLTA_",
    "CONDA_PREFIX",
];

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Installation {
    /// The real compiler or interpreter.
    pub tool: PathBuf,
    /// Empty if [`Self::version`] is to ask for it.
    version: String,
    #[serde(skip)]
    asked_version: OnceLock<String>,
    /// Changes whenever the compiler does.
    pub identity: String,
    /// Where the tool and the programs that it starts are.
    pub path: Vec<PathBuf>,
    pub links_statically: bool,
    pub has_gnu_linker: bool,
    pub has_std_header: bool,
    /// What a running program must read.
    runtime: Vec<PathBuf>,
    /// What the compiler must read besides.
    compiler: Vec<PathBuf>,
    stamps: Vec<(PathBuf, String)>,
}

impl Installation {
    pub fn version(&self) -> &str {
        match &*self.version {
            "" => self.asked_version.get_or_init(|| probe::version(&self.tool)),
            known => known,
        }
    }

    pub fn is_current(&self) -> bool {
        self.stamps.iter().all(|(path, then)| stamp(path) == *then)
    }

    pub fn values(&self) -> Values {
        let bin = self.tool.parent().unwrap_or(&self.tool);
        Values::default().with("tool", &self.tool).with("bin", bin)
    }

    pub fn run_grants(&self) -> Vec<PathBuf> {
        self.runtime.clone()
    }

    pub fn compile_grants(&self) -> Vec<PathBuf> {
        [&self.runtime[..], &self.compiler].concat()
    }

    /// Another copy of the judge holds the built-in answers just as this one does.
    pub fn other_judges(&self) -> impl Iterator<Item = PathBuf> {
        let folders = self.runtime.iter().chain(&self.compiler).chain(&self.path);
        let copies = folders.filter(|folder| folder.ends_with("bin")).map(|bin| bin.join("judge"));
        copies.filter(|copy| copy.is_file())
    }

    /// Gives a compiler's command what it must read, and its `PATH`.
    pub fn equip(&self, compiler: &mut sandbox::Program) {
        compiler.readable.extend(self.compile_grants());
        if !compiler.env.iter().any(|(name, _)| name == "PATH") {
            compiler.env.push(("PATH".into(), search_path(&self.path)));
        }
    }
}

pub fn search_path(first: &[PathBuf]) -> OsString {
    let folders = first.iter().map(PathBuf::as_path).chain(["/usr/bin", "/bin"].map(Path::new));
    env::join_paths(folders).unwrap_or_else(|_| "/usr/bin:/bin".into())
}

pub fn find(language: &Language, cache: &Cache) -> Result<Installation> {
    let found = locate_tool(language).ok_or_else(|| missing(language))?;
    let is_steering =
        |name: &OsString| STEERING.iter().any(|s| name.as_bytes().starts_with(s.as_bytes()));
    let mut steering: Vec<_> = env::vars_os().filter(|(name, _)| is_steering(name)).collect();
    steering.order();
    let key = Key::new("tool")
        .with(env!("CARGO_PKG_VERSION"))
        .with(format!("{:?} {:?}", language.family, language.is_cpp()))
        .with(found.as_os_str().as_bytes())
        .with_all(&language.read)
        .with_all(steering.iter().flat_map(|(name, value)| [name.as_bytes(), value.as_bytes()]));
    let remembered = cache.recall(&key).and_then(|json| serde_json::from_slice(&json).ok());
    if let Some(installation) = remembered.filter(Installation::is_current) {
        return Ok(installation);
    }
    let installation = probe::ask(language, &found)?;
    // A path that is not Unicode has no JSON form, and is found anew each time.
    if let Ok(json) = serde_json::to_vec(&installation) {
        // The compile says if the cache is broken.
        let _ = cache.replace(&key, &json);
    }
    Ok(installation)
}

pub fn locate_tool(language: &Language) -> Option<PathBuf> {
    language.tool.iter().find_map(|name| locate(name))
}

/// A path, or a name on the `PATH`. Relative folders of the `PATH` are skipped: the current folder
/// may hold a class's submissions.
fn locate(name: &str) -> Option<PathBuf> {
    let is_runnable = |path: &PathBuf| {
        path.is_absolute() && fs::metadata(path).is_ok_and(|m| m.is_file() && m.mode() & 0o111 != 0)
    };
    if name.contains('/') {
        return Some(expand_home(name)).filter(is_runnable);
    }
    // ccache stands in for a compiler that comes later, and needs a folder of its own to write.
    let is_ccache = |folder: &Path| folder.iter().any(|part| part == "ccache");
    let path = env::var_os("PATH").unwrap_or_else(|| search_path(&[]));
    let folders = env::split_paths(&path).filter(|folder| !is_ccache(folder));
    folders.map(|folder| folder.join(name)).find(is_runnable)
}

fn expand_home(path: &str) -> PathBuf {
    match (path.strip_prefix("~/"), env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}

/// The change time cannot be set back, so a file that was replaced or edited always differs.
fn stamp(path: &Path) -> String {
    fs::metadata(path).map_or_else(
        |_| String::new(),
        |file| format!("{} {} {}.{}", file.ino(), file.len(), file.ctime(), file.ctime_nsec()),
    )
}

fn missing(language: &Language) -> Error {
    let (name, tool) = (&language.name, language.tool.first().map_or("", String::as_str));
    let message = if tool.contains('/') {
        message!(tool_path_wrong, name, tool)
    } else {
        with_how_to_install(message!(tool_missing, name, tool), language)
    };
    Error::new(Kind::Toolchain, message)
}

fn with_how_to_install(fault: Message, language: &Language) -> Message {
    match language.install.as_str() {
        "" => message!(tool_install_somehow, fault),
        command => message!(tool_install_by, fault, command),
    }
}
