//! `config.toml`, laid over the built-in language table.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Deserialize;

use super::language::{Family, Language};
use super::languages::Languages;
use super::template;
use crate::error::{Error, Kind, Result};
use crate::files::toml_file::{self, Unit, within};
use crate::files::{dirs, text, toml_tree};
use crate::lang::Lang;
use crate::message::{Message, message};

const FORMAT: u32 = 1;
const BUILT_IN: &str = include_str!("languages.toml");

pub struct Config {
    pub path: PathBuf,
    pub languages: Languages,
    pub cache_mib: u64,
    pub compile_seconds: f64,
    pub compile_memory_mib: u64,
    pub precompiled_header: bool,
    pub(super) written: String,
    /// It came from another machine, so another judge that starts here does not have it.
    pub(super) is_adopted: bool,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    format: Option<u32>,
    lang: Option<Lang>,
    cache_size: Option<u64>,
    compile_time_limit: Option<f64>,
    compile_memory_limit: Option<u64>,
    precompiled_header: Option<bool>,
    #[serde(default)]
    languages: BTreeMap<String, Row>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Row {
    like: Option<String>,
    name: Option<String>,
    aliases: Option<Vec<String>>,
    extensions: Option<Vec<String>>,
    time_factor: Option<f64>,
    family: Option<Family>,
    install: Option<String>,
    tool: Option<Names>,
    flags: Option<Vec<String>>,
    extra_flags: Option<Vec<String>>,
    static_flags: Option<Vec<String>>,
    debug_flags: Option<Vec<String>>,
    compile: Option<Vec<String>>,
    run: Option<Vec<String>>,
    env: Option<BTreeMap<String, String>>,
    debug_env: Option<BTreeMap<String, String>>,
    read: Option<Vec<String>>,
    out_of_memory: Option<Vec<String>>,
    stack_overflow: Option<Vec<String>>,
    example: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected tool")]
enum Names {
    One(String),
    Several(Vec<String>),
}

impl Config {
    pub fn load() -> Result<Self> {
        let (written, path) = Self::read()?;
        Self::parse(&written, path)
    }

    /// By itself, so that every command can afford it, and a fault elsewhere in the file is told
    /// in this language.
    pub fn lang() -> Result<Option<Lang>> {
        let Ok((written, path)) = Self::read() else { return Ok(None) };
        let sets_lang = |line: &str| {
            line.split(['=', '＝']).next().is_some_and(|key| key.trim().trim_matches('"') == "lang")
        };
        let Some((index, line)) = written.lines().enumerate().find(|it| sets_lang(it.1)) else {
            return Ok(None);
        };
        let refuse = |fault: Message| {
            let placed = message!(on_line, file = path, line = index + 1, fault);
            Error::new(Kind::Config, placed.above(format!("    {line}")))
        };
        match written.lines().take(index).find(|line| line.trim_start().starts_with('[')) {
            None => toml_tree::from_text::<File>(line)
                .map(|file| file.lang)
                .map_err(|_| refuse(message!(config_lang_unknown))),
            // In a language's `env` or `example`, the line is no mistake.
            Some(_) if Self::parse(&written, path.clone()).is_ok() => Ok(None),
            Some(_) => Err(refuse(message!(config_lang_misplaced))),
        }
    }

    fn read() -> Result<(String, PathBuf)> {
        let path = dirs::config()?.join("config.toml");
        let written = if path.exists() || path.is_symlink() {
            let as_config = |error| Error { kind: Kind::Config, ..error };
            text::read(&path, toml_file::MAX_BYTES).map_err(as_config)?
        } else {
            String::new()
        };
        Ok((written, path))
    }

    pub fn parse(written: &str, path: PathBuf) -> Result<Self> {
        let built_in: File = toml_file::parse(BUILT_IN, Path::new("languages"), Kind::Internal)?;
        let file: File = toml_file::parse_versioned(written, &path, FORMAT, Kind::Config)?;
        let fault =
            |fault: Message| Error::new(Kind::Config, message!(in_file, file = path, fault));
        if file.format == Some(0) {
            return Err(fault(message!(config_format_zero, format = FORMAT)));
        }
        let mut table = Vec::new();
        let usual = built_in.languages.len();
        for rows in [built_in.languages, file.languages] {
            // Rows that copy another come last, so that they see its changes.
            let (copies, plain): (Vec<_>, Vec<_>) =
                rows.into_iter().partition(|(_, row)| row.like.is_some());
            for (id, row) in plain.into_iter().chain(copies) {
                apply(&mut table, &id, row)
                    .map_err(|cause| fault(message!(config_in_language, id, cause)))?;
            }
        }
        table[usual..].iter_mut().for_each(|language| language.is_added = true);
        let cache_mib = file.cache_size.unwrap_or(2048);
        let compile_seconds = file.compile_time_limit.unwrap_or(30.0);
        let compile_memory_mib = file.compile_memory_limit.unwrap_or(2048);
        within("cache_size", cache_mib as f64, 1.0, 1e7, Unit::Mib)
            .and(within("compile_time_limit", compile_seconds, 0.1, 3600.0, Unit::Seconds))
            .and(within("compile_memory_limit", compile_memory_mib as f64, 64.0, 1e6, Unit::Mib))
            .map_err(fault)?;
        Ok(Self {
            path,
            languages: Languages(table.into_iter().map(Arc::new).collect()),
            cache_mib,
            compile_seconds,
            compile_memory_mib,
            precompiled_header: file.precompiled_header.unwrap_or(true),
            written: written.to_owned(),
            is_adopted: false,
        })
    }

    /// Another machine's file, which decides the verdicts. Where things are is for this one to say.
    pub(super) fn adopting(&self, written: &str) -> Result<Self> {
        let [usual, theirs] = ["", written].map(|text| Self::parse(text, self.path.clone()));
        let (usual, mut theirs) = (usual?, theirs?);
        for language in theirs.languages.0.iter_mut().map(Arc::make_mut) {
            let [own, usual] = [self, &usual].map(|it| it.languages.named(&language.id).ok());
            let is_known = |path: &String| self.languages.0.iter().any(|it| it.read.contains(path));
            language.read.retain(is_known);
            for tool in &mut language.tool {
                *tool = tool.rsplit('/').next().unwrap_or_default().to_owned();
            }
            let Some(own) = own else { continue };
            language.read.clone_from(&own.read);
            if usual.is_none_or(|usual| usual.tool != own.tool) {
                language.tool.clone_from(&own.tool);
            }
        }
        let (cache_mib, precompiled_header) = (self.cache_mib, self.precompiled_header);
        Ok(Self { cache_mib, precompiled_header, is_adopted: true, ..theirs })
    }
}

fn apply(table: &mut Vec<Language>, id: &str, row: Row) -> Result<(), Message> {
    let position = |name: &str| {
        let by_id = table.iter().position(|language| language.id.eq_ignore_ascii_case(name));
        by_id.or_else(|| table.iter().position(|language| language.is_called(name)))
    };
    let existing = position(id);
    let fresh = |base: Language| Language {
        id: id.to_lowercase(),
        name: id.to_owned(),
        aliases: Vec::new(),
        claims: Vec::new(),
        ..base
    };
    let mut language = match (existing, &row.like) {
        (Some(_), Some(_)) => return Err(message!(config_like_on_known)),
        (Some(index), None) => table[index].clone(),
        (None, Some(like)) => {
            let index = position(like).ok_or(message!(config_like_unknown, like))?;
            fresh(table[index].clone())
        }
        (None, None) => fresh(Language { time_factor: 1.0, ..Language::default() }),
    };
    row.lay_over(&mut language);
    if language.tool.is_empty() || language.run.is_empty() {
        let known: Vec<&str> = table.iter().map(|language| language.id.as_str()).collect();
        return Err(message!(config_language_incomplete, known));
    }
    within("time_factor", language.time_factor, 0.1, 100.0, Unit::None)?;
    template::check(&language)?;
    // The latest row to name an extension gets it, which is how PyPy is chosen for `.py`.
    for other in table.iter_mut() {
        other.claims.retain(|extension| !language.claims.contains(extension));
    }
    match existing {
        Some(index) => table[index] = language,
        None => table.push(language),
    }
    Ok(())
}

impl Row {
    fn lay_over(self, language: &mut Language) {
        macro_rules! replace {
            ($($key:ident),*) => { $(if let Some(value) = self.$key { language.$key = value; })* };
        }
        replace!(name, aliases, time_factor, family, install, flags, static_flags, debug_flags);
        replace!(compile, run, read, out_of_memory, stack_overflow);
        language.flags.extend(self.extra_flags.into_iter().flatten());
        language.env.extend(self.env.into_iter().flatten());
        language.debug_env.extend(self.debug_env.into_iter().flatten());
        language.example = self.example.or(language.example.take());
        if let Some(extensions) = self.extensions {
            let clean = |typed: &String| typed.trim().trim_start_matches('.').to_lowercase();
            language.extensions = extensions.iter().map(clean).collect();
            language.claims = language.extensions.clone();
        }
        match self.tool {
            Some(Names::One(name)) => language.tool = vec![name],
            Some(Names::Several(names)) => language.tool = names,
            None => {}
        }
    }
}
