//! Compiles a source under confinement, or finds the result in the cache.

use std::path::Path;
use std::sync::Arc;

use super::compiler::{self, CompileError, write_file};
use super::diagnostics::Names;
use super::discovery::Installation;
use super::language::{Family, Language};
use super::options::{Options, flags};
use super::program::Recipe;
use super::template::Values;
use super::{Program, Source, Toolchain, java};
use crate::cache::Key;
use crate::error::{Error, Kind, Result};
use crate::message::{Argument, message};
use crate::sandbox::{self, Limits, Run};

/// `-Og` is the least that follows values through a function, and fits the precompiled header.
const WARNING_FLAGS: [&str; 9] = [
    "-Og",
    "-S",
    "-Wno-error",
    "-Wformat",
    "-Wreturn-type",
    "-Wuninitialized",
    "-Wparentheses",
    "-ftabstop=1",
    "-fdiagnostics-parseable-fixits",
];

#[derive(Clone, Debug)]
pub enum Compiled {
    Built(Program),
    /// Under the user's file name.
    Failed(CompileError),
}

impl Compiled {
    /// For a program that belongs to a problem, and so must compile. `what` names it.
    pub fn required(self, what: impl Argument) -> Result<Program> {
        match self {
            Self::Built(program) => Ok(program),
            Self::Failed(error) => {
                Err(Error::problem(message!(does_not_compile, what).above(error)))
            }
        }
    }
}

/// Everything that is settled before the compiler starts.
struct Plan<'a> {
    source: &'a Source,
    options: &'a Options<'a>,
    installation: Arc<Installation>,
    names: Names,
    flags: Vec<String>,
    values: Values,
    has_entry_point: bool,
}

impl Plan<'_> {
    /// Writes the sources into `folder`. Gives the compiler's command, if the language has one.
    fn lay_out(&self, folder: &Path, limits: &Limits) -> Result<Option<sandbox::Program>> {
        let Self { source, installation, names, .. } = self;
        let language = &source.language;
        for file in &source.companions {
            write_file(folder, &file.path, &file.bytes)?;
        }
        for (path, text) in support_files(language) {
            write_file(folder, path, text.as_bytes())?;
        }
        write_file(folder, &names.stored, source.text.as_bytes())?;
        if language.compile.is_empty() {
            return Ok(None);
        }
        let values = self.values.clone().with("folder", folder).with_limits(limits);
        let mut command = values.program(&language.compile, language, false);
        command.path = folder.join(&command.path);
        installation.equip(&mut command);
        Ok(Some(command))
    }
}

impl Toolchain {
    /// A compile error is a value. An `Err` is not the source's fault: a missing compiler, say.
    /// A cached source starts no process.
    pub fn compile(&self, source: &Source, options: &Options) -> Result<Compiled> {
        let plan = self.plan(source, options)?;
        match self.cache.try_entry(&self.key(&plan), |folder| self.build(&plan, folder))? {
            Ok(entry) => {
                let recipe = Recipe {
                    language: source.language.clone(),
                    values: plan.values,
                    readable: plan.installation.run_grants(),
                    debug: options.debug,
                    names: plan.names,
                };
                Ok(Compiled::Built(Program::from_recipe(entry, recipe)))
            }
            Err(error) => self.check_compiler(&plan, &error).map(|()| Compiled::Failed(error)),
        }
    }

    /// What GCC or Clang says of a source that compiles, when asked to look for common slips.
    pub fn warnings(&self, source: &Source) -> Result<String> {
        let options = Options { flags: &WARNING_FLAGS, ..Options::default() };
        let plan = self.plan(source, &options)?;
        let said = self.cache.bytes(&Key::new("warnings").with(self.key(&plan).name()), || {
            let (folder, limits) = (self.cache.temporary()?, self.compile_limits());
            let Some(mut command) = plan.lay_out(folder.path(), &limits)? else {
                return Ok(Vec::new());
            };
            let _header = self.use_header(source, &plan.installation, &options, &mut command);
            let run = Run::new(&command, limits).compiler().writable(folder.path());
            let outcome = self.sandbox.run(run)?;
            match outcome.succeeded() {
                true => Ok(outcome.stderr),
                false => Err(Error::new(Kind::Toolchain, outcome.ending())),
            }
        })?;
        Ok(plan.names.restore(&String::from_utf8_lossy(&said)))
    }

    /// Fails if the language's example meets the same error, which is then not the source's.
    fn check_compiler(&self, failed: &Plan, error: &CompileError) -> Result<()> {
        let example = failed.source.language.example_source();
        let Some(example) = example.filter(|_| !error.passed_limit) else { return Ok(()) };
        let options = Options { debug: failed.options.debug, ..Options::default() };
        let plan = self.plan(&example, &options)?;
        let works = Key::new("works").with(self.key(&plan).name());
        if error.is_suspect || !error.is_placed_in(&failed.source.name) {
            self.cache.forget(&works);
        }
        let tried =
            self.cache.try_entry(&works, |_| self.build(&plan, self.cache.temporary()?.path()))?;
        let Err(other) = tried else { return Ok(()) };
        let is_shared = |line: &str| !line.is_empty() && error.said.lines().any(|own| own == line);
        if !(other.is_suspect || other.said == error.said || other.said.lines().any(is_shared)) {
            return Ok(());
        }
        let compiler = plan.installation.version();
        Err(Error::new(
            Kind::Toolchain,
            if options.debug && lacks_sanitizers(&other.said) {
                message!(compiler_lacks_sanitizers, compiler)
            } else {
                message!(compiler_broken, compiler).above(error)
            },
        ))
    }

    fn plan<'a>(&self, source: &'a Source, options: &'a Options) -> Result<Plan<'a>> {
        let language = &source.language;
        let installation = self.installation(language)?;
        let names = Names { stored: source.stored_name(), shown: source.name.clone() };
        let flags = flags(language, &installation, options);
        let class = match language.family {
            Family::Java => java::outline(&source.text).main_class,
            _ => Some(String::new()),
        };
        let values = installation
            .values()
            .with("main", &names.stored)
            .with("class", class.as_deref().unwrap_or_default())
            .with_list("flags", flags.clone())
            .with_list("sources", source.units(&names.stored));
        Ok(Plan {
            source,
            options,
            installation,
            names,
            flags,
            values,
            has_entry_point: class.is_some(),
        })
    }

    fn key(&self, Plan { source, options, installation, names, flags, .. }: &Plan) -> Key {
        let language = &source.language;
        let companions = source.companions.iter().flat_map(|f| [f.path.as_bytes(), &f.bytes]);
        let key = Key::new("program")
            // An unconfined compiler may have read files that a confined one cannot.
            .with(format!("{:?}", self.confinement()))
            .with(&installation.identity)
            .with_all(&language.compile)
            .with_all(flags)
            .with_all(language.env.iter().flat_map(|(name, value)| [name, value]))
            .with_all(support_files(language).iter().flat_map(|(path, text)| [path, text]))
            .with(&names.stored)
            .with(&source.text)
            .with_all(companions);
        options.library.iter().fold(key, |key, library| library.add_to(key))
    }

    fn build(&self, plan: &Plan, folder: &Path) -> Result<Result<(), CompileError>> {
        let Plan { source, options, installation, names, .. } = plan;
        let limits = self.compile_limits();
        let Some(mut command) = plan.lay_out(folder, &limits)? else { return Ok(Ok(())) };
        let (mut borrowed, mut _announced) = (None, None);
        if let Some(library) = &options.library {
            let entry = borrowed.insert(self.build_library(library, installation)?);
            library.link(entry, &mut command);
            _announced = Some((self.announce)(message!(compiling_rules, file = source.name)));
        }
        let header = self.use_header(source, installation, options, &mut command);
        match compiler::run(&self.sandbox, &command, folder, limits)? {
            Ok(()) if plan.has_entry_point => Ok(Ok(())),
            Ok(()) => Ok(Err(message!(java_has_no_main, file = source.name).into())),
            Err(_) if header.is_some_and(|header| self.discard_if_damaged(header)) => {
                self.build(plan, folder)
            }
            Err(error) => {
                borrowed.iter().try_for_each(|library| library.check())?;
                Ok(Err(CompileError { said: names.restore(&error.said), ..error }))
            }
        }
    }
}

fn support_files(language: &Language) -> &'static [(&'static str, &'static str)] {
    match language.family {
        Family::Python => &[
            (".judge/syntax.py", include_str!("support/syntax.py")),
            (".judge/sitecustomize.py", include_str!("support/sitecustomize.py")),
        ],
        // Ends Node's search for a package, which would go on into the user's folders.
        Family::Node => &[("package.json", "{}")],
        _ => &[],
    }
}

fn lacks_sanitizers(message: &str) -> bool {
    let is_missing = |line: &str| line.contains("cannot find") && line.contains("san");
    message.lines().any(|line| line.contains("ld: ") && is_missing(line))
}
