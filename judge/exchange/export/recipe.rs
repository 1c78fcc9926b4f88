//! The shell commands that build and start a program from its sources.

use super::Format;
use super::sources::{C_SOURCES, Files, has_extension};

/// DOMjudge builds in a chroot that has no temporary folder, where an older `rustc` cannot link.
pub const BUILD_HEAD: &str = "#!/bin/sh\nset -e\nexport TMPDIR=\"$PWD\"\n";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Rust,
    Python,
}

pub struct Recipe {
    pub language: Language,
    /// The files that the commands name.
    pub sources: Vec<String>,
}

impl Recipe {
    /// `None` for a program with scripts of its own, or in another language.
    pub fn of(files: &Files) -> Option<Self> {
        if files.contains_key("build") || files.contains_key("run") {
            return None;
        }
        let with = |extensions: &[&str]| -> Vec<String> {
            files.keys().filter(|name| has_extension(name, extensions)).cloned().collect()
        };
        let main = |extension: &str| {
            let rank = |name: &String| {
                let stem = name.rsplit(['/', '.']).nth(1).unwrap_or_default();
                let has_main = String::from_utf8_lossy(&files[name]).contains("__main__");
                (stem.trim_matches('_') != "main", !has_main)
            };
            with(&[extension]).into_iter().min_by_key(rank)
        };
        let (language, sources) = match (main("rs"), with(&C_SOURCES)) {
            (Some(main), _) => (Language::Rust, vec![main]),
            (None, none) if none.is_empty() => (Language::Python, vec![main("py")?]),
            (None, all) if all == with(&["c"]) => (Language::C, all),
            (None, all) => (Language::Cpp, all),
        };
        Some(Self { language, sources })
    }

    /// The line of `build` that makes `binary`; empty for Python.
    pub fn build(&self, binary: &str, format: Format, optimised: bool) -> String {
        // DOMjudge builds a program in its chroot, and runs it outside.
        let (static_c, static_rust) = match format {
            Format::Domjudge => (" -static", " -C target-feature=+crt-static"),
            _ => ("", ""),
        };
        // Hydro gives a build ten seconds.
        let level = if format == Format::Hydro { 1 } else { 2 };
        let sources = words(self.sources.iter().map(|name| format!("./{name}")));
        match self.language {
            Language::C => format!("cc -O{level} -std=gnu17{static_c} -o {binary}{sources} -lm\n"),
            Language::Cpp => format!("c++ -O{level} -std=gnu++20{static_c} -o {binary}{sources}\n"),
            Language::Rust => {
                let optimised = optimised && format != Format::Hydro;
                // With `-O`, rules take nearly all of the 30 s that a build gets here and on DOMjudge.
                let effort =
                    if optimised { "-C opt-level=2 -C lto=off" } else { "-C debug-assertions=off" };
                format!(
                    "rustc --edition 2021 {effort}{static_rust} --crate-name validator \
                     -o {binary}{sources}\n"
                )
            }
            Language::Python => String::new(),
        }
    }

    /// The command that starts it, from a script in its folder.
    pub fn start(&self, binary: &str) -> String {
        match self.language {
            Language::Python => format!("python3 \"${{0%/*}}\"/{}", quoted(&self.sources[0])),
            _ => format!("\"${{0%/*}}/{binary}\""),
        }
    }
}

/// Each is quoted, and follows a space.
pub fn words(words: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    words.into_iter().map(|word| format!(" {}", quoted(word.as_ref()))).collect()
}

fn quoted(word: &str) -> String {
    format!("'{}'", word.replace('\'', r"'\''"))
}
