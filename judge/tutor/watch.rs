//! Waiting for a file to be saved or a key to be pressed.

use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io, thread};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::termios::{
    LocalModes, OptionalActions, SpecialCodeIndex, Termios, tcgetattr, tcsetattr,
};

use crate::error::{Error, Result};
use crate::sandbox;

/// The file is polled, because some file systems, such as WSL's view of Windows, send no events.
const POLL: Duration = Duration::from_millis(50);
const CONTROL_D: u8 = 4;

pub enum Event {
    Saved,
    Key(char),
}

/// Changes with every save, whether the editor writes in place or renames a new file.
type Stamp = [i64; 6];

pub struct Watcher {
    file: PathBuf,
    judged: Option<Stamp>,
    /// The terminal's settings from before, if stdin is a terminal.
    terminal: Option<Termios>,
    stdin_is_open: bool,
}

impl Watcher {
    /// Saves count from now on.
    pub fn new(file: &Path) -> Self {
        let terminal = tcgetattr(io::stdin()).ok();
        let watcher = Self {
            file: file.into(),
            judged: stamp(file),
            terminal,
            stdin_is_open: true,
        };
        watcher.take_single_keys();
        watcher
    }

    pub fn follow(&mut self, file: &Path) {
        (self.file, self.judged) = (file.into(), stamp(file));
    }

    pub fn wait(&mut self) -> Result<Event> {
        let mut earlier = self.judged;
        loop {
            if sandbox::interrupted() {
                return Err(Error::interrupted());
            }
            // A save is over when the file exists and has looked the same twice.
            let now = stamp(&self.file);
            if now.is_some() && now != self.judged && now == earlier {
                self.judged = now;
                return Ok(Event::Saved);
            }
            earlier = now;
            if let Some(key) = self.key() {
                return Ok(Event::Key(key));
            }
        }
    }

    /// Waits for one polling interval at most.
    fn key(&mut self) -> Option<char> {
        if !self.stdin_is_open {
            thread::sleep(POLL);
            return None;
        }
        // A shell puts its own settings back when the judge is suspended.
        self.take_single_keys();
        let (stdin, mut byte) = (io::stdin(), [0]);
        let timeout = Timespec::try_from(POLL).ok();
        if poll(&mut [PollFd::new(&stdin, PollFlags::IN)], timeout.as_ref()).ok()? == 0 {
            return None;
        }
        match rustix::io::read(&stdin, &mut byte) {
            Ok(1) if byte[0] != CONTROL_D => Some(char::from(byte[0].to_ascii_lowercase())),
            _ if self.terminal.is_some() => Some('q'),
            _ => {
                self.stdin_is_open = false;
                None
            }
        }
    }

    fn take_single_keys(&self) {
        if let Some(mut settings) = self.terminal.clone() {
            settings.local_modes.remove(LocalModes::ICANON | LocalModes::ECHO);
            settings.special_codes[SpecialCodeIndex::VMIN] = 1;
            settings.special_codes[SpecialCodeIndex::VTIME] = 0;
            let _ = tcsetattr(io::stdin(), OptionalActions::Now, &settings);
        }
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        if let Some(settings) = &self.terminal {
            let _ = tcsetattr(io::stdin(), OptionalActions::Flush, settings);
        }
    }
}

fn stamp(file: &Path) -> Option<Stamp> {
    let file = fs::metadata(file).ok()?;
    let (inode, size) = (file.ino().cast_signed(), file.len().cast_signed());
    Some([inode, size, file.mtime(), file.mtime_nsec(), file.ctime(), file.ctime_nsec()])
}
