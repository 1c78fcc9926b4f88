//! A supervisor process, as the judge holds it.

use std::io;
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

use super::interrupt::Grace;
use super::{Confinement, platform};

const CONFINED: &str = "__supervise";
const UNCONFINED: &str = "__supervise-unconfined";

pub fn started_as_supervisor() -> Option<Confinement> {
    match std::env::args_os().nth(1)?.to_str()? {
        CONFINED => Some(Confinement::On),
        UNCONFINED => Some(Confinement::Off),
        _ => None,
    }
}

/// Dropping it kills the current run, and waits until the supervisor has cleaned up.
pub struct Link {
    pub socket: UnixStream,
    process: Child,
    _grace: Grace,
}

impl Link {
    pub fn open(confinement: Confinement) -> io::Result<Self> {
        let (socket, far_end) = UnixStream::pair()?;
        let process = Command::new(platform::own_executable()?)
            .arg0("judge")
            .arg(if confinement == Confinement::On { CONFINED } else { UNCONFINED })
            .stdin(OwnedFd::from(far_end))
            .stdout(Stdio::null())
            // Out of reach of what the terminal sends to the judge's group.
            .process_group(0)
            .spawn()?;
        Ok(Self { socket, process, _grace: Grace::new() })
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        let _ = self.socket.shutdown(Shutdown::Both);
        let _ = self.process.wait();
    }
}
