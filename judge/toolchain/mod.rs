//! Sources to runnable programs: the language table, compiling, and the cache.

mod cache;
mod compile;
mod config;
mod diagnostics;
mod discovery;
pub mod doctor;
mod encoding;
mod folder;
mod header;
mod java;
mod language;
mod languages;
mod library;
mod program;
mod scripts;
mod source;
mod template;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

pub use cache::{Cache, Entry, Key, Temporary};
pub use compile::{Compiled, Options};
pub use language::Language;
pub use languages::Languages;
pub use library::Library;
pub use program::{Command, Program};
pub use source::{MAX_SOURCE_BYTES, Source};

use crate::error::{Error, Result};
use crate::files::dirs;
use crate::sandbox::{self, Confinement, Launcher, MIB};
use config::Config;
use discovery::Installation;

/// What every command that runs a program passes around. Threads may share it.
pub struct Toolchain {
    config: Config,
    cache: Cache,
    confinement: Confinement,
    installations: Mutex<HashMap<String, Arc<Installation>>>,
}

impl Toolchain {
    /// Reads `config.toml`, and nothing else.
    pub fn open(confinement: Confinement) -> Result<Self> {
        let config = Config::load()?;
        let cache = Cache::new(dirs::cache()?, config.cache_mib * MIB);
        Ok(Self { config, cache, confinement, installations: Mutex::default() })
    }

    pub fn languages(&self) -> &Languages {
        &self.config.languages
    }

    pub fn cache(&self) -> &Cache {
        &self.cache
    }

    pub fn confinement(&self) -> Confinement {
        self.confinement
    }

    pub fn launcher(&self) -> Launcher {
        Launcher::new(self.confinement)
    }

    /// The compiler's version and the flags, as a contest records them. Fails if it is missing.
    pub fn describe(&self, language: &Language) -> Result<String> {
        let version = &self.installation(language)?.version;
        let flags = language.flags.iter().filter(|flag| !flag.contains('{'));
        Ok(flags.fold(version.clone(), |text, flag| format!("{text} {flag}")))
    }

    fn installation(&self, language: &Language) -> Result<Arc<Installation>> {
        let mut known = self.installations.lock().unwrap_or_else(PoisonError::into_inner);
        // `--watch` runs for long enough to see a compiler change.
        if let Some(found) = known.get(&language.id).filter(|found| found.is_current()) {
            return Ok(found.clone());
        }
        let found = Arc::new(discovery::find(language, &self.cache)?);
        known.insert(language.id.clone(), found.clone());
        Ok(found)
    }
}

fn check_interrupt() -> Result<()> {
    if sandbox::interrupted() { Err(Error::interrupted()) } else { Ok(()) }
}
