//! `build` and `run` scripts, for programs that the receiving system would not build by itself.

use super::Format;
use super::sources::{C_SOURCES, Files, has_extension};
use crate::problem::Protocol;

const ADAPTER: &str = "testlib_adapter.cpp";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Validator,
    Checker,
    Interactor,
}

/// The error is worded to follow the program's name.
pub fn add(
    files: &mut Files,
    protocol: Protocol,
    role: Role,
    format: Format,
) -> Result<(), &'static str> {
    let for_domjudge = format == Format::Domjudge;
    if for_domjudge && files.keys().any(|name| name.contains('/')) {
        return Err("has subfolders, which DOMjudge would flatten; move their files up");
    }
    let is_scripted = files.contains_key("build") || files.contains_key("run");
    let (c_family, rust) = (arguments(files, &C_SOURCES), arguments(files, &["rs"]));
    let main_rs = rust.iter().find(|name| name.ends_with("/main.rs'")).or(rust.first());
    // DOMjudge builds a program in its chroot, and may run it outside.
    let (static_c, static_rust) =
        if for_domjudge { (" -static", " -C target-feature=+crt-static") } else { ("", "") };

    let command = if protocol == Protocol::Testlib {
        if is_scripted || c_family.is_empty() {
            return Err("speaks testlib's protocol, which can be exported only from plain C++ \
                        sources; make it exit with 42 or 43, and remove `protocol`");
        }
        files.insert(ADAPTER.into(), include_bytes!("testlib_adapter.cpp").into());
        let role = match role {
            Role::Validator => "VALIDATOR",
            Role::Checker => "CHECKER",
            Role::Interactor => "INTERACTOR",
        };
        format!("c++ -O2{static_c} -D{role} -Wl,--wrap=main {ADAPTER} {}", c_family.join(" "))
    } else if is_scripted {
        return Ok(());
    } else if let Some(main) = main_rs {
        // An input validator runs once for each test, which is less work than optimising it.
        let effort = if role == Role::Validator { "-C debug-assertions=off" } else { "-O" };
        format!("rustc --edition 2021 {effort}{static_rust} --crate-name validator {main}")
    } else if for_domjudge && c_family.len() > 1 {
        // DOMjudge would compile only the first file.
        let compiler = if c_family == arguments(files, &["c"]) { "cc" } else { "c++" };
        format!("{compiler} -O2{static_c} {} -lm", c_family.join(" "))
    } else if for_domjudge && !arguments(files, &["js"]).is_empty() {
        return Err("is JavaScript, which DOMjudge cannot build; give it a `run` script");
    } else {
        return Ok(());
    };

    // The legacy format wants both scripts or neither. DOMjudge moves `run` away from its folder.
    let binary = if format == Format::KattisLegacy { "program" } else { "run" };
    files.insert("build".into(), format!("#!/bin/sh\nexec {command} -o {binary}\n").into());
    if binary != "run" {
        files.insert("run".into(), "#!/bin/sh\nexec \"${0%/*}/program\" \"$@\"\n".into());
    }
    Ok(())
}

/// The files with one of `extensions`, quoted for the shell.
fn arguments(files: &Files, extensions: &[&str]) -> Vec<String> {
    let names = files.keys().filter(|name| has_extension(name, extensions));
    names.map(|name| format!("'./{}'", name.replace('\'', r"'\''"))).collect()
}
