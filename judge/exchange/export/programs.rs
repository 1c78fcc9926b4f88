//! Input validators, and the checker or interactor, each as a folder that builds by itself.

use std::collections::BTreeMap;
use std::path::Path;

use walkdir::WalkDir;

use super::{Draft, Format};
use crate::error::{Error, Result};
use crate::exchange::slug;
use crate::files::text;
use crate::problem::{Comparison, Helper, Judging, Mode, Protocol};
use crate::rules;

const MAX_SOURCE_BYTES: u64 = 4 << 20;
const C_SOURCES: [&str; 5] = ["c", "cc", "cpp", "cxx", "c++"];
const C_HEADERS: [&str; 5] = ["h", "hh", "hpp", "hxx", "inc"];

/// What the package's validators must be told.
#[derive(Default)]
pub struct Arguments {
    pub has_own_validator: bool,
    pub output: Vec<String>,
    /// By the validator's name.
    pub input: Vec<(String, Vec<String>)>,
}

/// A program's files, by their paths in its folder.
type Files = BTreeMap<String, Vec<u8>>;

impl Draft<'_> {
    pub(super) fn add_programs(&mut self) -> Result<Arguments> {
        let (files, output) = match self.problem.judging()? {
            Judging::Checker(helper) => (self.program(&helper, "CHECKER")?, helper.arguments),
            Judging::Interactor(helper) => (self.program(&helper, "INTERACTOR")?, helper.arguments),
            Judging::Compare(comparison) => {
                let by_lines = ("lines.py".to_owned(), include_bytes!("lines.py").to_vec());
                let files = (comparison.mode == Mode::Lines).then_some(by_lines);
                (Files::from_iter(files), comparison_flags(&comparison))
            }
        };
        let has_own_validator = !files.is_empty();
        match self.format {
            Format::Kattis2025 => self.add_folder("output_validator", files),
            _ => self.add_folder("output_validators/validator", files),
        }
        Ok(Arguments { has_own_validator, output, input: self.add_input_validators()? })
    }

    fn add_input_validators(&mut self) -> Result<Vec<(String, Vec<String>)>> {
        let rules = self.problem.rules().map(|source| Helper {
            source,
            is_rules: true,
            protocol: Protocol::Kattis,
            arguments: Vec::new(),
        });
        let mut added: Vec<(String, Vec<String>)> = Vec::new();
        for helper in rules.into_iter().chain(self.problem.validators()?) {
            let obstacle = added.first().and_then(|(_, arguments)| match self.format {
                Format::Domjudge => Some("DOMjudge takes only one"),
                Format::KattisLegacy if *arguments != helper.arguments => {
                    Some("this format gives all validators the same arguments")
                }
                _ => None,
            });
            let stem = helper.source.file_stem().unwrap_or_default().to_string_lossy();
            if let Some(obstacle) = obstacle {
                self.notes.push(format!("left out the input validator `{stem}`: {obstacle}"));
                continue;
            }
            let name = match slug(&stem) {
                name if name.is_empty() || added.iter().any(|other| other.0 == name) => {
                    format!("validator{}", added.len() + 1)
                }
                name => name,
            };
            let files = self.program(&helper, "VALIDATOR")?;
            self.add_folder(&format!("input_validators/{name}"), files);
            added.push((name, helper.arguments));
        }
        if added.is_empty() && self.format != Format::Domjudge {
            let fix = "list one under `validators` in problem.toml";
            self.notes.push(format!("there is no input validator, which the format needs; {fix}"));
        }
        Ok(added)
    }

    fn add_folder(&mut self, folder: &str, files: Files) {
        for (name, bytes) in files {
            self.files.add(format!("{folder}/{name}"), bytes);
        }
    }

    /// `role` is the macro that selects it in the testlib adapter.
    fn program(&self, helper: &Helper, role: &str) -> Result<Files> {
        let mut files = match helper.is_rules {
            true => {
                let source = text::read(&helper.source, MAX_SOURCE_BYTES)?.text;
                Files::from([("main.rs".to_owned(), rules::kit::bundle(&source).into())])
            }
            false => read_program(&helper.source)?,
        };
        let refuse = |fault: &str| {
            Error::usage(format!("{} {fault}", self.problem.relative(&helper.source).display()))
        };
        if self.format == Format::Domjudge && files.keys().any(|name| name.contains('/')) {
            return Err(refuse(
                "has subfolders, which DOMjudge would flatten; move their files up",
            ));
        }
        let is_scripted = files.contains_key("build") || files.contains_key("run");
        let with = |extensions: &[&str]| -> Vec<String> {
            let names = files.keys().filter(|name| has_extension(name, extensions));
            names.map(|name| format!("'./{}'", name.replace('\'', r"'\''"))).collect()
        };
        let (c, rust) = (with(&C_SOURCES), with(&["rs"]));
        // DOMjudge builds a program in its chroot, and runs an interactor outside it.
        let is_static = self.format == Format::Domjudge;
        let compile_c = |options: &str| {
            let compiler =
                if c.len() == with(&["c"]).len() && options.is_empty() { "cc" } else { "c++" };
            let linking = if is_static { " -static" } else { "" };
            format!("{compiler} -O2{linking} -o run{options} {} -lm", c.join(" "))
        };
        let command = if helper.protocol == Protocol::Testlib {
            if is_scripted || c.is_empty() {
                return Err(refuse(
                    "speaks testlib's protocol, which can be exported only from plain C++ sources; \
                     make it exit with 42 or 43, and remove `protocol`",
                ));
            }
            let command = compile_c(&format!(" -D{role} -Wl,--wrap=main testlib_adapter.cpp"));
            files
                .insert("testlib_adapter.cpp".into(), include_bytes!("testlib_adapter.cpp").into());
            command
        } else if is_scripted || self.format == Format::KattisLegacy {
            return Ok(files);
        } else if let Some(main) =
            rust.iter().find(|name| name.ends_with("/main.rs'")).or(rust.first())
        {
            let linking = if is_static { " -C target-feature=+crt-static" } else { "" };
            format!("rustc --edition 2021 -O{linking} --crate-name validator -o run {main}")
        } else if c.len() > 1 && self.format == Format::Domjudge {
            compile_c("")
        } else if self.format == Format::Domjudge && !with(&["js"]).is_empty() {
            return Err(refuse(
                "is JavaScript, which DOMjudge cannot build; give it a `run` script",
            ));
        } else {
            return Ok(files);
        };
        files.insert("build".into(), format!("#!/bin/sh\nexec {command}\n").into());
        Ok(files)
    }
}

fn comparison_flags(comparison: &Comparison) -> Vec<String> {
    let mut flags = Vec::new();
    flags.extend(comparison.case_sensitive.then(|| "case_sensitive".to_owned()));
    flags.extend((comparison.mode == Mode::Exact).then(|| "space_change_sensitive".to_owned()));
    for (flag, tolerance) in [
        ("float_absolute_tolerance", comparison.absolute_tolerance),
        ("float_relative_tolerance", comparison.relative_tolerance),
    ] {
        flags.extend(
            tolerance.into_iter().flat_map(|value| [flag.to_owned(), format!("{value:e}")]),
        );
    }
    flags
}

/// A whole folder, or one file with the headers or modules beside it that it names.
fn read_program(source: &Path) -> Result<Files> {
    let (folder, depth) = match source.is_dir() {
        true => (source, usize::MAX),
        false => (source.parent().unwrap_or(source), 1),
    };
    let is_visible = |name: &str| !name.starts_with('.') && name != "__pycache__";
    let walk = WalkDir::new(folder).min_depth(1).max_depth(depth).into_iter();
    let mut found = BTreeMap::new();
    for entry in walk.filter_entry(|entry| is_visible(&entry.file_name().to_string_lossy())) {
        let path = entry.map_err(|cause| Error::io("read", folder, &cause.into()))?.into_path();
        if path.is_file() {
            found.insert(path.strip_prefix(folder).unwrap_or(&path).display().to_string(), path);
        }
    }
    if source.is_dir() {
        return found.into_iter().map(|(name, path)| Ok((name, source_bytes(&path)?))).collect();
    }
    let stem = slug(&source.file_stem().unwrap_or_default().to_string_lossy());
    let extension = source.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let main = source_bytes(source)?;
    let text = String::from_utf8_lossy(&main);
    found.retain(|name, path| match extension.as_str() {
        "py" => {
            path != source && name.strip_suffix(".py").is_some_and(|module| imports(&text, module))
        }
        _ => C_SOURCES.contains(&extension.as_str()) && has_extension(name, &C_HEADERS),
    });
    // Among several Python files, only this name says where to start.
    let stem =
        if stem.is_empty() || (extension == "py" && !found.is_empty()) { "main" } else { &stem };
    let mut files = Files::from([(format!("{stem}.{extension}"), main)]);
    for (name, path) in found {
        files.entry(name).or_insert(source_bytes(&path)?);
    }
    Ok(files)
}

fn imports(python: &str, module: &str) -> bool {
    let lines = python.lines().filter(|line| line.contains("import"));
    lines.flat_map(|line| line.split([' ', ','])).any(|word| word == module)
}

fn has_extension(name: &str, extensions: &[&str]) -> bool {
    name.rsplit_once('.').is_some_and(|(_, own)| extensions.contains(&&*own.to_lowercase()))
}

/// Text as UTF-8 with Unix line ends, which the format demands; anything else as it is.
pub fn source_bytes(path: &Path) -> Result<Vec<u8>> {
    let bytes = text::read_bytes(path, MAX_SOURCE_BYTES)?;
    Ok(text::decode(&bytes).map_or(bytes, |decoded| decoded.text.into_bytes()))
}
