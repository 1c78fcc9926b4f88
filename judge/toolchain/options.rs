//! How a source is to be compiled, and the flags that follow from that.

use super::discovery::Installation;
use super::language::{Family, Language};
use super::library::{self, Library};

/// GNU ld clears a large table for each of the hundreds of objects in a static link. Small ones grow
/// as needed. No other linker knows the option.
const QUICK_LINK: &str = "-Wl,--hash-size=31,--build-id=none";

#[derive(Clone, Copy, Debug, Default)]
pub struct Options<'a> {
    /// Overflow checks and sanitizers.
    pub debug: bool,
    /// For a Rust source: a library to compile against. Overflow checks are then on.
    pub library: Option<Library<'a>>,
    /// For a C or C++ source: more flags, such as `-DNAME=1`.
    pub flags: &'a [&'a str],
}

pub(super) fn flags(language: &Language, found: &Installation, options: &Options) -> Vec<String> {
    let mut flags = match options.library {
        Some(_) => library::FLAGS.map(str::to_owned).to_vec(),
        None => language.flags.clone(),
    };
    if language.family == Family::Gcc {
        flags.extend(options.flags.iter().map(|&flag| flag.to_owned()));
    }
    if options.debug {
        flags.extend_from_slice(&language.debug_flags);
    } else if found.links_statically && !flags.iter().any(|flag| flag.contains("sanitize")) {
        flags.extend_from_slice(&language.static_flags);
        if found.has_gnu_linker && !flags.iter().any(|flag| is_choice_of_linker(flag)) {
            flags.push(QUICK_LINK.to_owned());
        }
    }
    flags
}

fn is_choice_of_linker(flag: &str) -> bool {
    ["-fuse-ld", "--ld-path", "-B"].iter().any(|start| flag.starts_with(start))
}
