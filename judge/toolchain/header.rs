//! The precompiled `bits/stdc++.h`. It takes seconds to build, so no verdict waits for it: a
//! background judge builds it after the first verdict that could have used it.

use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use super::compiler::write_file;
use super::discovery::Installation;
use super::options::flags;
use super::{Language, Options, Source, Toolchain, compiler};
use crate::cache::{Entry, Key};
use crate::error::Result;
use crate::sandbox::{self, Limits, MIB};

const NAME: &str = "bits/stdc++.h";
const PRECOMPILED: &str = "bits/stdc++.h.gch";
/// In a smaller cache, the header and the programs would keep evicting each other.
const MIN_CACHE_BYTES: u64 = 512 * MIB;

impl Toolchain {
    /// Starts the background judge, if `source` could have used a header that is not there.
    pub fn precompile_later(&self, source: &Source, options: &Options) {
        let installation = self.installation(&source.language).ok();
        let key = installation.and_then(|found| self.header_key_for(source, &found, options));
        let is_missing =
            |key: Key| self.cache.find_unchecked(&key).is_none() && !self.cache.is_being_made(&key);
        let (true, Ok(judge)) = (key.is_some_and(is_missing), std::env::current_exe()) else {
            return;
        };
        if self.config.is_adopted {
            let (toolchain, language) = (self.clone(), source.language.clone());
            let _ =
                std::thread::Builder::new().spawn(move || toolchain.precompile_header(&language));
            return;
        }
        let mut command = Command::new(judge);
        command.args(["doctor", "--precompile", &source.language.id]).process_group(0);
        command.current_dir("/").stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        if let Ok(mut child) = command.spawn() {
            let _ = std::thread::Builder::new().spawn(move || child.wait());
        }
    }

    /// Builds the header now, unless it is built or does not apply. Says whether it is usable.
    pub fn precompile_header(&self, language: &Language) -> Result<bool> {
        let installation = self.installation(language)?;
        let Some(key) = self.header_key(language, &installation) else { return Ok(false) };
        let built = self.cache.try_entry(&key, |folder| {
            // What g++ reads when it cannot use the precompiled form.
            write_file(folder, NAME, format!("#include_next <{NAME}>\n").as_bytes())?;
            write_file(folder, "all.h", format!("#include <{NAME}>\n").as_bytes())?;
            let mut words = vec!["{tool}".to_owned()];
            let flags = flags(language, &installation, &Options::default());
            // A linker's flag would make g++ go on to link.
            words.extend(
                flags.into_iter().filter(|f| !f.starts_with("-Wl,") && !f.starts_with("-l")),
            );
            words
                .extend(["-pthread", "-xc++-header", "all.h", "-o", PRECOMPILED].map(String::from));
            let mut command = installation.values().program(&words, language, false);
            installation.equip(&mut command);
            let limits = Limits { scratch: MIN_CACHE_BYTES, ..self.compile_limits() };
            match compiler::run(&self.sandbox, &command, folder, limits)? {
                // A refusal is kept, so that it is not tried after every verdict. The rest may pass.
                Err(refusal) if !refusal.passed_limit && !refusal.is_suspect => {
                    let _ = std::fs::remove_file(folder.join(PRECOMPILED));
                    Ok(Ok(()))
                }
                built => Ok(built),
            }
        })?;
        Ok(built.is_ok_and(|entry| entry.path().join(PRECOMPILED).is_file()))
    }

    /// Adds the header, read-only, to a compiler's command. Hold the entry while it runs.
    pub(super) fn use_header(
        &self,
        source: &Source,
        installation: &Installation,
        options: &Options,
        compiler: &mut sandbox::Program,
    ) -> Option<(Key, Entry)> {
        let key = self.header_key_for(source, installation, options)?;
        let entry = self.cache.find_unchecked(&key)?;
        compiler.args.extend([OsString::from("-I"), entry.path().into()]);
        compiler.readable.push(entry.path().to_owned());
        Some((key, entry))
    }

    /// For when a compile has failed: the header is too large to check before each one.
    pub(super) fn discard_if_damaged(&self, (key, entry): (Key, Entry)) -> bool {
        entry.check().inspect_err(|_| self.cache.forget(&key)).is_err()
            && self.cache.find_unchecked(&key).is_none_or(|anew| anew.check().is_ok())
    }

    fn header_key_for(
        &self,
        source: &Source,
        found: &Installation,
        options: &Options,
    ) -> Option<Key> {
        self.header_key(&source.language, found)
            .filter(|_| !options.debug && source.text.contains(NAME))
    }

    fn header_key(&self, language: &Language, installation: &Installation) -> Option<Key> {
        let applies = self.config.precompiled_header
            && installation.has_std_header
            && self.cache.max_bytes() >= MIN_CACHE_BYTES;
        let flags = flags(language, installation, &Options::default());
        applies.then(|| Key::new("header").with(&installation.identity).with_all(flags))
    }
}
