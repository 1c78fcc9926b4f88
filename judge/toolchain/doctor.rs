//! Tries each language inside the real sandbox.

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;

use super::{Compiled, Language, Options, Toolchain, discovery};
use crate::error::{Error, Kind, Result};
use crate::message::{Message, message};
use crate::sandbox::{self, Input, Limits, MIB, Protection};

const LINE: &str = "nim 必勝\n";

pub struct Report {
    pub languages: Vec<Finding>,
    pub protections: Vec<Protection>,
    /// In bytes, if the machine gives programs less stack than the usual memory limit.
    pub stack_limit: Option<u64>,
    pub config: String,
    pub config_exists: bool,
    pub cache: String,
    pub cache_bytes: u64,
    pub cache_limit_bytes: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Health {
    Works,
    /// The tool is there, and `config.toml` gives no example to try it with.
    Untried,
    Missing,
    Broken,
}

pub struct Finding {
    pub id: String,
    pub name: String,
    /// Those that choose this language without `--language`.
    pub extensions: Vec<String>,
    pub status: Health,
    pub version: Option<String>,
    pub tool: Option<String>,
    pub install: String,
    /// `install` says all that there is to say.
    pub is_only_uninstalled: bool,
    /// What went wrong.
    pub message: Option<Message>,
}

impl Report {
    /// Nobody needs every language, but what is installed must work.
    pub fn is_healthy(&self) -> bool {
        let any = |status| self.languages.iter().any(|finding| finding.status == status);
        any(Health::Works) && !any(Health::Broken)
    }
}

/// `starting` is told of each language before it is tried.
pub fn examine(toolchain: &Toolchain, mut starting: impl FnMut(&Language)) -> Result<Report> {
    let mut languages = Vec::new();
    for language in toolchain.languages().all() {
        starting(language);
        languages.push(examine_language(toolchain, language)?);
    }
    let (config, cache) = (&toolchain.config.path, toolchain.cache());
    Ok(Report {
        languages,
        protections: sandbox::protections(),
        stack_limit: Some(sandbox::shortage::most_stack()).filter(|&most| most < 256 * MIB),
        config: config.display().to_string(),
        config_exists: config.exists(),
        cache: cache.root().display().to_string(),
        cache_bytes: cache.used_bytes(),
        cache_limit_bytes: cache.max_bytes(),
    })
}

fn examine_language(toolchain: &Toolchain, language: &Arc<Language>) -> Result<Finding> {
    let installation = toolchain.installation(language);
    let tried = installation.clone().and_then(|_| try_example(toolchain, language));
    let (status, message) = match tried {
        Ok(status) => (status, None),
        Err(error) if matches!(error.kind, Kind::Interrupted | Kind::Io) => return Err(error),
        Err(error) if discovery::locate_tool(language).is_none() => {
            (Health::Missing, Some(error.message))
        }
        Err(error) => (Health::Broken, Some(error.message)),
    };
    let installation = installation.ok();
    Ok(Finding {
        id: language.id.clone(),
        name: language.name.clone(),
        extensions: language.claims.clone(),
        status,
        version: installation.as_ref().map(|found| found.version().to_owned()),
        tool: installation.map(|found| found.tool.display().to_string()),
        install: language.install.clone(),
        is_only_uninstalled: status == Health::Missing
            && !language.install.is_empty()
            && !language.tool.iter().any(|tool| tool.contains('/')),
        message,
    })
}

fn try_example(toolchain: &Toolchain, language: &Arc<Language>) -> Result<Health> {
    let Some(source) = language.example_source() else { return Ok(Health::Untried) };
    let broken = |cause: Message| Error::new(Kind::Toolchain, cause);
    let program = match toolchain.compile(&source, &Options::default())? {
        Compiled::Built(program) => program,
        Compiled::Failed(error) => {
            return Err(broken(message!(example_does_not_compile).above(error)));
        }
    };
    let command = program.command(Limits::new(Duration::from_secs(10), 256 * MIB));
    let outcome = toolchain.sandbox.run(command.run().stdin(Input::Bytes(LINE.as_bytes())))?;
    let printed: String =
        String::from_utf8_lossy(&outcome.stdout).trim().chars().take(80).collect();
    let cause = match outcome.succeeded() {
        true if printed == LINE.trim() => return Ok(Health::Works),
        true => message!(example_printed, printed, line = LINE.trim()),
        false => message!(example_failed, ending = outcome.ending()),
    };
    Err(broken(cause.above(program.message(&outcome.stderr))))
}
