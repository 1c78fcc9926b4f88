//! A supervisor process, as the judge holds it.

use std::io;
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use super::{Confinement, platform};
use crate::cache::Temporary;

const CONFINED: &str = "__supervise";
const UNCONFINED: &str = "__supervise-unconfined";

/// With the folder in which to make scratch folders.
pub fn started_as_supervisor() -> Option<(Confinement, PathBuf)> {
    let mut arguments = std::env::args_os().skip(1);
    let confinement = match arguments.next()?.to_str()? {
        CONFINED => Confinement::On,
        UNCONFINED => Confinement::Off,
        _ => return None,
    };
    Some((confinement, arguments.next()?.into()))
}

/// The runs that a supervisor can take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Duty {
    /// It answers `stat`, and so runs no compiler, whose `chmod` would take the one listener.
    pub hides_metadata: bool,
    /// Its runs inherit this from the thread that started it.
    niceness: Option<i32>,
}

impl Duty {
    pub fn for_this_thread(hides_metadata: bool) -> Self {
        Self { hides_metadata, niceness: rustix::process::getpriority_process(None).ok() }
    }
}

/// Dropping it kills the current run, and waits until the supervisor has cleaned up.
pub struct Link {
    pub socket: UnixStream,
    /// For what its runs print.
    pub buffer: Vec<u8>,
    pub duty: Duty,
    process: Child,
    _home: Temporary,
}

impl Link {
    pub fn open(confinement: Confinement, duty: Duty, home: Temporary) -> io::Result<Self> {
        let (socket, far_end) = UnixStream::pair()?;
        let process = Command::new(platform::own_executable()?)
            .arg0("judge")
            .arg(if confinement == Confinement::On { CONFINED } else { UNCONFINED })
            .arg(home.path())
            .stdin(OwnedFd::from(far_end))
            .stdout(Stdio::null())
            // Out of reach of what the terminal sends to the judge's group.
            .process_group(0)
            .spawn()?;
        Ok(Self { socket, buffer: vec![0; 128 << 10], duty, process, _home: home })
    }

    pub fn pid(&self) -> i32 {
        self.process.id() as i32
    }

    pub fn dismiss(&self) {
        let _ = self.socket.shutdown(Shutdown::Both);
    }

    pub fn if_alive(mut self) -> Option<Self> {
        matches!(self.process.try_wait(), Ok(None)).then_some(self)
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.dismiss();
        let _ = self.process.wait();
    }
}
