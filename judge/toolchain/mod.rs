//! Sources to runnable programs: the language table and compiling.

mod compile;
mod compiler;
mod config;
mod diagnostics;
mod discovery;
pub mod doctor;
mod folder;
mod header;
mod java;
mod language;
mod languages;
mod library;
mod options;
mod program;
mod python;
mod scripts;
mod source;
mod template;

use std::any::Any;
use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::{Arc, Mutex};

pub use compile::Compiled;
pub use compiler::CompileError;
pub use config::Config;
pub use language::{Family, Language};
pub use languages::Languages;
pub use library::Library;
pub use options::Options;
pub use program::{Command, Program};
pub use source::{MAX_SOURCE_BYTES, Source, decode as decode_source};

use crate::cache::Cache;
use crate::cancel::Cancel;
use crate::error::Result;
use crate::files::Legacy;
use crate::message::Message;
use crate::parallel::{self, lock};
use crate::sandbox::{Confinement, MIB, Sandbox};
use discovery::Installation;

const MAX_DEFAULT_JOBS: usize = 16;

/// Told of slow work that the user did not ask for. What it returns is dropped when that is done.
pub type Announce = dyn Fn(Message) -> Box<dyn Any> + Send + Sync;

/// All that running programs takes: the languages, the cache and the sandbox. It is cheap to
/// clone, and threads may share it. A clone can have its own settings, and be cancelled alone.
#[derive(Clone)]
pub struct Toolchain {
    config: Arc<Config>,
    installations: Arc<Mutex<HashMap<String, Arc<Installation>>>>,
    cache: Cache,
    sandbox: Sandbox,
    jobs: usize,
    legacy: Legacy,
    announce: Arc<Announce>,
}

impl Toolchain {
    /// Starts no process.
    pub fn new(config: Config, cache: Cache, confinement: Confinement) -> Self {
        let cache = cache.capped(config.cache_mib * MIB);
        Self {
            config: Arc::new(config),
            installations: Arc::default(),
            sandbox: Sandbox::new(confinement, cache.clone()),
            cache,
            jobs: std::thread::available_parallelism().map_or(1, usize::from).min(MAX_DEFAULT_JOBS),
            legacy: Legacy::of_user(),
            announce: Arc::new(|_| Box::new(())),
        }
    }

    /// Work that is given this one ends with an error once `cancel` is cancelled.
    pub fn cancelled_by(&self, cancel: Cancel) -> Self {
        let cache = self.cache.clone().cancelled_by(cancel.clone());
        Self { cache, sandbox: self.sandbox.cancelled_by(cancel), ..self.clone() }
    }

    /// Its programs cannot learn the size or times of a file that they may not read.
    pub fn hiding_metadata(&self) -> Self {
        Self { sandbox: self.sandbox.hiding_metadata(), ..self.clone() }
    }

    /// See [`Sandbox::counting_apart`].
    pub fn counting_apart(&self) -> Self {
        Self { sandbox: self.sandbox.counting_apart(), ..self.clone() }
    }

    /// How many programs may run at once. `None` leaves it: at first, one for each processor.
    pub fn with_jobs(&self, jobs: Option<NonZeroUsize>) -> Self {
        Self { jobs: jobs.map_or(self.jobs, usize::from), ..self.clone() }
    }

    /// How to read sources that are not Unicode.
    pub fn with_legacy(&self, legacy: Legacy) -> Self {
        Self { legacy, ..self.clone() }
    }

    /// Judges as the machine whose [`Self::config_text`] is given, with this one's compilers.
    pub fn configured_as(&self, config_text: &str) -> Result<Self> {
        let config = Arc::new(self.config.adopting(config_text)?);
        Ok(Self { config, installations: Arc::default(), ..self.clone() })
    }

    pub fn config_text(&self) -> &str {
        &self.config.written
    }

    pub fn announcing(&self, announce: Arc<Announce>) -> Self {
        Self { announce, ..self.clone() }
    }

    pub fn languages(&self) -> &Languages {
        &self.config.languages
    }

    pub fn cache(&self) -> &Cache {
        &self.cache
    }

    pub fn sandbox(&self) -> &Sandbox {
        &self.sandbox
    }

    pub fn cancel(&self) -> &Cancel {
        self.sandbox.cancel()
    }

    pub fn confinement(&self) -> Confinement {
        self.sandbox.confinement()
    }

    pub fn jobs(&self) -> usize {
        self.jobs
    }

    pub fn legacy(&self) -> Legacy {
        self.legacy
    }

    /// `work` on the items side by side, as [`parallel::try_map`]. Each gets its share of the jobs.
    pub fn try_map<Item: Sync, Done: Send>(
        &self,
        items: &[Item],
        work: impl Fn(&Item, &Self) -> Result<Done> + Sync,
    ) -> Result<Vec<Done>> {
        let share = Self { jobs: (self.jobs / items.len().max(1)).max(1), ..self.clone() };
        parallel::try_map(items, self.jobs / share.jobs, |item| {
            self.cancel().check()?;
            work(item, &share)
        })
    }

    /// Does early what a first compile would wait for.
    pub fn warm_up(&self, language: &Language) -> Result<()> {
        self.sandbox.start_supervisor()?;
        self.installation(language).map(drop)
    }

    /// `language` is the value of `--language`; without it, the extension decides.
    pub fn read_source(&self, path: &Path, language: Option<&str>) -> Result<Source> {
        Source::read(path, language, self.languages(), self.legacy)
    }

    /// The compiler's version and the flags, as a contest records them. Fails if it is missing.
    pub fn describe(&self, language: &Language) -> Result<String> {
        Ok(self.version(language)? + &language.shown_flags())
    }

    pub fn version(&self, language: &Language) -> Result<String> {
        Ok(self.installation(language)?.version().to_owned())
    }

    fn installation(&self, language: &Language) -> Result<Arc<Installation>> {
        let mut known = lock(&self.installations);
        // `--watch` runs for long enough to see a compiler change.
        if let Some(found) = known.get(&language.id).filter(|found| found.is_current()) {
            return Ok(found.clone());
        }
        let found = discovery::find(language, &self.cache);
        self.cancel().check()?;
        let found = Arc::new(found?);
        found.other_judges().for_each(|copy| self.sandbox.hide(&copy));
        known.insert(language.id.clone(), found.clone());
        Ok(found)
    }
}
