//! A Rust library that a source is compiled against.

use std::ffi::OsString;
use std::time::Duration;

use super::compiler::write_file;
use super::discovery::Installation;
use super::{Toolchain, compiler};
use crate::cache::{Entry, Key};
use crate::error::{Error, Kind, Result};
use crate::message::message;
use crate::sandbox::{self, Confinement, Limits, MIB, Sandbox};

/// Libraries and the programs that use them ignore `config.toml`'s flags, so that they behave the
/// same for everybody.
pub(super) const FLAGS: [&str; 5] = [
    "--edition=2021",
    "-Copt-level=2",
    "-Coverflow-checks=on",
    "-Cstrip=debuginfo",
    "-Cembed-bitcode=no",
];

/// Trusted text, built without confinement. Nothing is built until a program that is not in the
/// cache needs it.
#[derive(Clone, Copy, Debug)]
pub struct Library<'a> {
    pub name: &'a str,
    /// Relative paths and their text. The root is `lib.rs`.
    pub files: &'a [(&'a str, &'a str)],
    /// Its rlib from the compiler that built the judge, which is often the user's too.
    pub prebuilt: &'a [u8],
}

impl Library<'_> {
    pub(super) fn add_to(&self, key: Key) -> Key {
        let parts = self.files.iter().flat_map(|(path, text)| [path, text]);
        key.with(self.name).with_all(FLAGS).with_all(parts)
    }

    /// Lets `compiler` use the library that was built in `entry`.
    pub(super) fn link(&self, entry: &Entry, compiler: &mut sandbox::Program) {
        let mut argument = OsString::from(format!("{}=", self.name));
        argument.push(entry.path().join(format!("lib{}.rlib", self.name)));
        compiler.args.extend(["--extern".into(), argument]);
        compiler.readable.push(entry.path().to_owned());
    }
}

impl Toolchain {
    pub(super) fn build_library(&self, library: &Library, rustc: &Installation) -> Result<Entry> {
        let name = library.name;
        let key = library.add_to(Key::new("library").with(&rustc.identity));
        // A library is far more work than the submissions that `config.toml`'s limits are for.
        let generous = Limits::new(Duration::from_secs(600), 4096 * MIB);
        let limits = Limits { stack: 8 * MIB, scratch: 256 * MIB, ..generous };
        self.cache.entry(&key, |folder| {
            // The text is the judge's own, and rustc moves an archive between folders, which
            // Landlock cannot allow before Linux 5.19.
            let unconfined = Sandbox::new(Confinement::Off, self.cache.clone());
            let unconfined = unconfined.cancelled_by(self.cancel().clone());
            let build = |arguments: &[&str]| {
                let mut command = sandbox::Program::new(&rustc.tool);
                let common = FLAGS.iter().chain(&["--crate-type=rlib", "-Awarnings"]);
                command.args = common.chain(arguments).map(OsString::from).collect();
                rustc.equip(&mut command);
                compiler::run(&unconfined, &command, folder, limits)
            };
            write_file(folder, &format!("lib{name}.rlib"), library.prebuilt)?;
            write_file(folder, "probe.rs", format!("extern crate {name};").as_bytes())?;
            let link = format!("--extern={name}=lib{name}.rlib");
            if build(&["--emit=metadata", &link, "probe.rs"])?.is_ok() {
                return Ok(());
            }
            for (path, text) in library.files {
                write_file(folder, &format!("{name}/{path}"), text.as_bytes())?;
            }
            let _announced =
                (self.announce)(message!(compiling_library, name, compiler = rustc.version()));
            let built = build(&[&format!("--crate-name={name}"), &format!("{name}/lib.rs")])?;
            let refusal = message!(library_does_not_build, compiler = rustc.version(), name);
            built.map_err(|error| Error::new(Kind::Toolchain, refusal.above(error)))
        })
    }
}
