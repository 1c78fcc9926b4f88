//! Asks a tool where it really lives and what it must read.
//!
//! These runs are not confined, and get nothing from a submission. They start in `/`, so that no
//! `rust-toolchain.toml` or `.python-version` among a class's files can choose the program.

use std::env;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::{
    Installation, SYSTEM_FOLDERS, expand_home, locate, search_path, stamp, with_how_to_install,
};
use crate::cache::Key;
use crate::error::{Error, Kind, Result};
use crate::message::{Message, message};
use crate::order::Order;
use crate::toolchain::diagnostics;
use crate::toolchain::language::{Family, Language};

/// Each version manager's variable, its usual folder, and the file there that names the default.
const DEFAULTS: [(&str, &str, &str); 8] = [
    RUSTUP,
    ("PYENV_ROOT", ".pyenv", "version"),
    ("NODENV_ROOT", ".nodenv", "version"),
    ("JENV_ROOT", ".jenv", "version"),
    ("VOLTA_HOME", ".volta", "tools/user/platform.json"),
    ("MISE_CONFIG_DIR", ".config/mise", "config.toml"),
    ("HOME", "", ".config/mise.toml"),
    ("HOME", "", ".tool-versions"),
];
const RUSTUP: (&str, &str, &str) = ("RUSTUP_HOME", ".rustup", "settings.toml");

const PYTHON: &str = "import sys, platform
assert sys.version_info >= (3, 6), 'Python 3.6 or newer is needed'
print('\\n'.join([sys.executable, sys.prefix, sys.base_prefix,
    platform.python_implementation() + ' ' + platform.python_version()]))";

#[derive(Default)]
struct Probe {
    found: Installation,
    /// The files that make up the compiler.
    parts: Vec<PathBuf>,
}

enum Fault {
    NoLinker,
    /// With what the tool said.
    DoesNotWork(PathBuf, String),
}

impl Fault {
    fn message(self, language: &Language) -> Message {
        let name = &language.name;
        match self {
            Self::NoLinker => message!(tool_lacks_linker, name),
            Self::DoesNotWork(tool, said) => {
                let fault = with_how_to_install(message!(tool_does_not_work, name, tool), language);
                fault.above(diagnostics::capped(said.trim()).0)
            }
        }
    }
}

pub fn ask(language: &Language, tool: &Path) -> Result<Installation> {
    let mut probe = Probe::default();
    let asked = match language.family {
        Family::Rust => probe.rust(tool),
        Family::Gcc => probe.gcc(tool, language.is_cpp()),
        Family::Python => probe.python(tool),
        Family::Java => probe.java(tool),
        Family::Node => probe.node(tool),
        Family::Other => probe.other(tool),
    };
    asked.map_err(|fault| Error::new(Kind::Toolchain, fault.message(language)))?;

    let Probe { mut found, mut parts } = probe;
    found.path.splice(0..0, found.tool.parent().map(Path::to_owned));
    found.runtime.extend(language.read.iter().map(|path| expand_home(path)));
    found.compiler.push(found.tool.clone());
    for grants in [&mut found.runtime, &mut found.compiler] {
        grants.retain(|path| path.exists());
        grants.order();
        grants.dedup();
    }
    parts.push(found.tool.clone());
    let identity = Key::new("tool").with(&found.version).with_all(parts.iter().map(|p| stamp(p)));
    found.identity = identity.with_all(&language.read).name();
    let watched = parts.into_iter().chain([tool.to_owned()]).chain(DEFAULTS.map(file_of_default));
    found.stamps = watched.map(|path| (path.clone(), stamp(&path))).collect();
    Ok(found)
}

impl Probe {
    fn rust(&mut self, tool: &Path) -> Result<(), Fault> {
        let linker = locate("cc").ok_or(Fault::NoLinker)?;
        let sysroot = sysroot(tool)?;
        self.gcc_parts(&linker, false);
        self.found.path.extend(linker.parent().map(Path::to_owned));
        self.found.compiler.extend([linker.clone(), sysroot.join("lib")]);
        self.parts.push(linker);
        let real = sysroot.join("bin/rustc");
        self.found.tool = if real.is_file() { real } else { tool.to_owned() };
        // Its version is left out: that takes 10 ms to ask for, and no verdict needs it.
        self.parts.push(sysroot.join("lib"));
        Ok(())
    }

    fn gcc(&mut self, tool: &Path, is_cpp: bool) -> Result<(), Fault> {
        self.found.tool = tool.to_owned();
        self.found.version = first_line(&output(tool, &["--version"])?);
        // The linker is the one on the `PATH` that a compile gets.
        let (mut compiler, path) = (Command::new(tool), search_path(&[tool.with_file_name("")]));
        let linker = output_of(compiler.env("PATH", &path), &["-Wl,--version"]);
        self.found.has_gnu_linker = linker.is_ok_and(|said| said.starts_with("GNU ld"));
        self.parts.extend(env::split_paths(&path).map(|folder| folder.join("ld")));
        self.gcc_parts(tool, is_cpp);
        Ok(())
    }

    fn gcc_parts(&mut self, tool: &Path, is_cpp: bool) {
        // The answer is the bare name if there is no such file.
        let file = |option: &str| {
            let answer = PathBuf::from(output(tool, &[option]).ok()?.trim());
            fs::canonicalize(&answer).ok().filter(|_| answer.is_absolute())
        };
        let archives = if is_cpp { &["libc.a", "libstdc++.a"][..] } else { &["libc.a"] };
        let archives: Option<Vec<_>> =
            archives.iter().map(|name| file(&format!("-print-file-name={name}"))).collect();
        self.found.links_statically = cfg!(target_os = "linux") && archives.is_some();
        self.parts.extend(archives.into_iter().flatten());
        let proper = file(if is_cpp { "-print-prog-name=cc1plus" } else { "-print-prog-name=cc1" });
        self.found.has_std_header = is_cpp && proper.is_some();

        // A compiler from conda or from source keeps its headers and its own system root beside it.
        let inner = proper.clone().or_else(|| file("-print-resource-dir"));
        let is_lib =
            |folder: &&Path| ["lib", "lib64", "libexec"].iter().any(|l| folder.ends_with(l));
        if let Some(prefix) =
            inner.as_ref().and_then(|path| path.ancestors().find(is_lib)?.parent())
        {
            let target = output(tool, &["-dumpmachine"]).unwrap_or_default();
            let folders = ["bin", "lib", "lib64", "libexec", "include", target.trim()];
            let named = folders.into_iter().filter(|name| !name.is_empty());
            self.found.compiler.extend(named.map(|name| prefix.join(name)));
            if prefix != Path::new("/usr") {
                self.found.runtime.extend(["lib", "lib64"].map(|name| prefix.join(name)));
            }
        }
        self.parts.extend(proper);
        self.found.compiler.extend(SYSTEM_FOLDERS.map(PathBuf::from));
    }

    fn python(&mut self, tool: &Path) -> Result<(), Fault> {
        let answer = output(tool, &["-E", "-s", "-c", PYTHON])?;
        let [.., real, prefix, base, version] = answer.lines().collect::<Vec<_>>()[..] else {
            return Err(unexpected(tool, &answer));
        };
        (self.found.tool, self.found.version) = (real.into(), version.to_owned());
        // Never a whole prefix: a virtual environment can be made in the folder of a course.
        let folders = ["lib", "lib64", "lib-python", "lib_pypy", "pyvenv.cfg"];
        for prefix in [prefix, base].map(Path::new) {
            self.found.runtime.extend(folders.map(|name| prefix.join(name)));
        }
        let beside = children(&Path::new(base).join("bin"));
        self.found.runtime.extend(beside.filter(|file| file.extension() == Some("so".as_ref())));
        Ok(())
    }

    fn java(&mut self, tool: &Path) -> Result<(), Fault> {
        let answer = output(tool, &["-J-XshowSettings:properties", "-J-Xmx64m", "-version"])?;
        let property = |name: &str| {
            let mut values = answer.lines().filter_map(|line| line.trim().strip_prefix(name));
            values.next().ok_or_else(|| unexpected(tool, &answer))
        };
        let home = Path::new(property("java.home = ")?);
        // Up to Java 8, the runtime is a folder inside the kit.
        let home = home.parent().filter(|_| home.ends_with("jre")).unwrap_or(home);
        self.found.tool = home.join("bin/javac");
        self.found.version = format!("Java {}", property("java.version = ")?);
        let is_javas = |path: &PathBuf| path.to_string_lossy().starts_with("/etc/java");
        self.found.runtime.extend(children(Path::new("/etc")).filter(is_javas));
        self.found
            .runtime
            .extend(["bin", "lib", "conf", "jre", "release"].map(|name| home.join(name)));
        // conda keeps the kit in `lib/jvm`, and the libraries that it needs in `lib`.
        self.found
            .runtime
            .extend(home.parent().filter(|lib| lib.ends_with("lib")).map(Path::to_owned));
        Ok(())
    }

    fn node(&mut self, tool: &Path) -> Result<(), Fault> {
        let answer = output(tool, &["-p", "process.execPath + '\\n' + process.version"])?;
        let mut lines = answer.lines();
        let (real, version) = lines.next().zip(lines.next()).ok_or(unexpected(tool, &answer))?;
        (self.found.tool, self.found.version) = (real.into(), format!("Node.js {version}"));
        self.found.runtime.extend(library_beside(Path::new(real)));
        // Debian keeps some of Node's built-in modules here.
        self.found.runtime.push("/usr/share/nodejs".into());
        Ok(())
    }

    fn other(&mut self, tool: &Path) -> Result<(), Fault> {
        let real = fs::canonicalize(tool).map_err(|cause| unexpected(tool, &cause.to_string()))?;
        self.found.version = version(tool);
        self.found.tool = tool.to_owned();
        self.found.runtime.extend(library_beside(&real));
        self.found.compiler.extend(SYSTEM_FOLDERS.map(PathBuf::from));
        Ok(())
    }
}

fn sysroot(rustc: &Path) -> Result<PathBuf, Fault> {
    let file = |path: &Path| Some(path.metadata().ok()?.ino());
    let is_rustups = file(&rustc.with_file_name("rustup")) == file(rustc);
    let asked = || Ok(output(rustc, &["--print", "sysroot"])?.trim().into());
    is_rustups.then(rustups_choice).flatten().map_or_else(asked, Ok)
}

/// If it is named in full and installed. Asking the shim would be a tenth of the first verdict's time.
fn rustups_choice() -> Option<PathBuf> {
    let settings = file_of_default(RUSTUP);
    let name = env::var("RUSTUP_TOOLCHAIN").ok().or_else(|| {
        let table: toml::Table = fs::read_to_string(&settings).ok()?.parse().ok()?;
        Some(table.get("default_toolchain")?.as_str()?.to_owned())
    })?;
    let root = settings.with_file_name("toolchains").join(name).canonicalize().ok()?;
    root.join("bin/rustc").is_file().then_some(root)
}

fn file_of_default((variable, usual, file): (&str, &str, &str)) -> PathBuf {
    let folder = env::var_os(variable).map(PathBuf::from);
    folder.unwrap_or_else(|| expand_home(&format!("~/{usual}"))).join(file)
}

pub fn version(tool: &Path) -> String {
    output(tool, &["--version"]).map_or_else(|_| tool.display().to_string(), |it| first_line(&it))
}

/// `PREFIX/lib` for `PREFIX/bin/TOOL`.
fn library_beside(tool: &Path) -> Option<PathBuf> {
    let prefix = tool.parent().filter(|bin| bin.ends_with("bin"))?.parent()?;
    (Some(prefix) != env::home_dir().as_deref()).then(|| prefix.join("lib"))
}

fn children(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|child| child.path())
}

fn first_line(text: &str) -> String {
    text.trim().lines().next().unwrap_or_default().to_owned()
}

fn unexpected(tool: &Path, said: &str) -> Fault {
    Fault::DoesNotWork(tool.to_owned(), said.to_owned())
}

fn output(tool: &Path, arguments: &[&str]) -> Result<String, Fault> {
    output_of(&mut Command::new(tool), arguments)
}

/// What the tool prints on stdout. Java prints its settings on stderr, so that follows for Java.
fn output_of(command: &mut Command, arguments: &[&str]) -> Result<String, Fault> {
    let tool = &PathBuf::from(command.get_program());
    command.args(arguments).current_dir("/").env("PWD", "/").stdin(Stdio::null());
    command.env_remove("PYENV_DIR").env("RUSTUP_AUTO_INSTALL", "0");
    let output = command.output().map_err(|cause| unexpected(tool, &cause.to_string()))?;
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|b| String::from_utf8_lossy(b));
    if !output.status.success() {
        return Err(unexpected(tool, &format!("{}\n{stderr}", output.status)));
    }
    let is_java = arguments.iter().any(|argument| argument.starts_with("-J"));
    Ok(if is_java { format!("{stdout}{stderr}") } else { stdout.into_owned() })
}
