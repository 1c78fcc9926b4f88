//! The judge's end of one run: its input, its output and the supervisor's report.

use std::ffi::{CString, OsStr, OsString};
use std::fs::File;
use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf, absolute};
use std::time::Duration;

use super::excerpt::Excerpt;
use super::link::Link;
use super::wire::{self, Order, Reply, Request};
use super::{Input, Limit, MIB, Outcome, Run, platform};
use crate::error::{Action, Error, IoContext, Kind, Result};
use crate::message::message;

/// How often a waiting judge looks for a cancellation.
pub const HEARTBEAT: Duration = Duration::from_millis(10);
/// Copying a larger input would cost more than many programs take to read it.
pub const MAX_COPIED_BYTES: u64 = 4 * MIB;

const HUGE_PAGES: [&str; 2] = [
    "GLIBC_TUNABLES=glibc.malloc.arena_max=1:glibc.malloc.hugetlb=1:glibc.malloc.top_pad=8388608",
    "MALLOC_CONF=thp:always,metadata_thp:always,narenas:1,dirty_decay_ms:-1",
];

/// How a run is kept from the metadata of files that it may not read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Secrecy {
    /// Unconfined.
    None,
    /// An input of up to this many bytes is copied, so that the run cannot tell where it lies.
    Copies(u64),
    /// The supervisor answers the run's `stat`.
    Hidden,
}

pub fn lost(cause: io::Error) -> Error {
    let message = match cause.kind() {
        ErrorKind::UnexpectedEof | ErrorKind::BrokenPipe | ErrorKind::ConnectionReset => {
            message!(supervisor_killed)
        }
        _ => message!(cannot_run_programs, cause),
    };
    Error::new(Kind::Sandbox, message)
}

/// Dropping it kills the run.
pub struct Running {
    link: Link,
    stdout: Option<PipeReader>,
    stderr: Option<PipeReader>,
    errors: Excerpt,
    output_left: u64,
    widened: bool,
    overflowed: bool,
    stopping: bool,
}

impl Running {
    pub fn start(
        link: Link,
        run: &Run<'_>,
        readable: &[PathBuf],
        secrecy: Secrecy,
        relay: Option<i32>,
    ) -> Result<Self> {
        let hides_metadata = link.duty.hides_metadata;
        let order = Order::Start(Box::new(request(run, readable, hides_metadata, relay)?));
        let stdin = match (run.stdin, secrecy) {
            (Input::File(path), Secrecy::Copies(most)) => open_nameless(path, most)?,
            (Input::File(path), Secrecy::Hidden) => open_nameless(path, MAX_COPIED_BYTES)?,
            (input, _) => open(input)?,
        };
        let (stdout, stdout_end) = output_pipe().map_err(lost)?;
        let (stderr, stderr_end) = output_pipe().map_err(lost)?;
        let descriptors = [stdin.as_fd(), stdout_end.as_fd(), stderr_end.as_fd()];
        wire::send(&link.socket, &order, &descriptors).map_err(lost)?;
        Ok(Self {
            link,
            stdout: Some(stdout),
            stderr: Some(stderr),
            errors: Excerpt::new(run.limits.stderr),
            output_left: run.limits.output,
            widened: false,
            overflowed: false,
            stopping: false,
        })
    }

    /// The process id of a run that was started with a `relay`.
    pub fn announced(&self) -> Result<i32> {
        match self.reply()? {
            Reply::Started(pid) => Ok(pid),
            _ => Err(lost(ErrorKind::InvalidData.into())),
        }
    }

    /// The process id of the supervisor, if that answers the run's `stat`.
    pub fn helper(&self) -> Option<i32> {
        self.link.duty.hides_metadata.then(|| self.link.pid())
    }

    pub fn order(&self, order: &Order) -> Result<()> {
        wire::send(&self.link.socket, order, &[]).map_err(lost)
    }

    pub fn stop(&mut self) -> Result<()> {
        if std::mem::replace(&mut self.stopping, true) { Ok(()) } else { self.order(&Order::Stop) }
    }

    /// What to wait on: the report, standard output and standard error.
    pub fn sources(&self) -> [Option<BorrowedFd<'_>>; 3] {
        let [stdout, stderr] = [&self.stdout, &self.stderr].map(|pipe| pipe.as_ref());
        [Some(self.link.socket.as_fd()), stdout.map(AsFd::as_fd), stderr.map(AsFd::as_fd)]
    }

    /// Reads once from each of the pipes that are ready. Returns the longer read.
    pub fn read(
        &mut self,
        [stdout, stderr]: [bool; 2],
        sink: &mut dyn FnMut(&[u8]),
    ) -> Result<usize> {
        let buffer = &mut self.link.buffer[..];
        let errors = if stderr { read_some(&mut self.stderr, buffer)? } else { 0 };
        self.errors.push(&buffer[..errors]);
        let output = if stdout { read_some(&mut self.stdout, buffer)? } else { 0 };
        if output == 0 || self.overflowed {
            return Ok(errors.max(output));
        }
        if let Some(pipe) = self.stdout.as_ref().filter(|_| !self.widened) {
            platform::widen(pipe);
            self.widened = true;
        }
        let allowed = self.output_left.min(output as u64);
        self.output_left -= allowed;
        self.overflowed = allowed < output as u64;
        sink(&buffer[..allowed as usize]);
        if self.overflowed {
            self.stop()?;
        }
        Ok(errors.max(output))
    }

    /// Takes the report and the last of the output, and gives the supervisor back.
    pub fn finish(mut self, sink: &mut dyn FnMut(&[u8])) -> Result<(Outcome, Link)> {
        let Reply::Ended(report) = self.reply()? else {
            return Err(lost(ErrorKind::InvalidData.into()));
        };
        (self.stopping, self.widened) = (true, true);
        let mut pipes = [true, true];
        while self.read(pipes, sink)? == self.link.buffer.len() && !self.overflowed {
            pipes = [true, false];
        }
        let outcome = Outcome {
            exit: report.exit,
            limit: if self.overflowed { Some(Limit::Output) } else { report.limit },
            stopped: !self.overflowed && report.stopped,
            cpu: report.cpu,
            wall: report.wall,
            active: report.active,
            memory: report.memory,
            stdout: Vec::new(),
            stderr: self.errors.into_bytes(),
            unwritten: None,
        };
        Ok((outcome, self.link))
    }

    fn reply(&self) -> Result<Reply> {
        match wire::receive(&self.link.socket).map_err(lost)?.0 {
            Reply::Failed(message) => Err(Error::new(Kind::Sandbox, message)),
            reply => Ok(reply),
        }
    }
}

fn request(
    run: &Run<'_>,
    readable: &[PathBuf],
    hides_metadata: bool,
    relay: Option<i32>,
) -> Result<Request> {
    let program = run.program;
    let full_path = |path: &Path| c_string(absolute(path).cannot(Action::Open, path)?);
    let variables = program.env.iter().map(|(name, value)| [&**name, value].join(OsStr::new("=")));
    let tuning = HUGE_PAGES.iter().filter(|_| run.has_huge_pages).map(OsString::from);
    Ok(Request {
        path: full_path(&program.path)?,
        args: program.args.iter().chain(&run.args).map(c_string).collect::<Result<_>>()?,
        env: variables.chain(tuning).map(c_string).collect::<Result<_>>()?,
        readable: readable.iter().map(c_string).collect::<Result<_>>()?,
        folder: run.folder.as_deref().map(full_path).transpose()?,
        output_file: run.output_file.clone(),
        limits: run.limits,
        compiler: run.compiler,
        has_huge_pages: run.has_huge_pages,
        hides_metadata,
        relay,
    })
}

fn c_string(text: impl AsRef<OsStr>) -> Result<CString> {
    let text = text.as_ref();
    CString::new(text.as_bytes())
        .map_err(|_| Error::usage(message!(argument_has_nul, text = text.to_string_lossy())))
}

fn open(input: Input<'_>) -> Result<OwnedFd> {
    match input {
        Input::Empty => open(Input::File(Path::new("/dev/null"))),
        Input::File(path) => Ok(File::open(path).cannot(Action::Read, path)?.into()),
        Input::Bytes(bytes) => Ok(platform::file_holding(bytes).map_err(lost)?.into()),
        Input::Descriptor(descriptor) => descriptor.try_clone_to_owned().map_err(lost),
    }
}

/// A run can ask for the path of its input, and then for the size of the answer beside it, which
/// tells `First` from `Second`. A copy has no path.
fn open_nameless(path: &Path, most_bytes: u64) -> Result<OwnedFd> {
    let file = File::open(path).cannot(Action::Read, path)?;
    let metadata = file.metadata().cannot(Action::Read, path)?;
    if !metadata.is_file() || metadata.len() > most_bytes {
        return Ok(file.into());
    }
    Ok(platform::file_holding(file).cannot(Action::Read, path)?.into())
}

fn output_pipe() -> io::Result<(PipeReader, PipeWriter)> {
    let (reader, writer) = io::pipe()?;
    rustix::io::ioctl_fionbio(&reader, true)?;
    Ok((reader, writer))
}

/// Never blocks. Closes the pipe at its end.
fn read_some(pipe: &mut Option<PipeReader>, buffer: &mut [u8]) -> Result<usize> {
    match pipe.as_mut().map_or(Ok(0), |pipe| pipe.read(buffer)) {
        Ok(0) => {
            *pipe = None;
            Ok(0)
        }
        Err(cause) if cause.kind() == ErrorKind::WouldBlock => Ok(0),
        result => result.map_err(lost),
    }
}
