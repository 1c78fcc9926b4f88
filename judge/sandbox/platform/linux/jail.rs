//! Confinement in two steps: what the supervisor gives up once, and what each run then gives up.

use std::cell::OnceCell;
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::path::Path;

use rustix::process::{self, Pid, Resource, Rlimit, Signal};
use rustix::thread::{self, CapabilitySet};

use super::bpf::{self, Filter};
use super::chmod::Chmods;
use super::landlock::{self, Access, Ruleset};
use super::listener::Listener;
use super::lookup::Granted;
use super::stat::Stats;
use super::syscalls::{self, Role};
use crate::sandbox::Confinement;
use crate::sandbox::wire::Request;

/// How many more threads and processes than exist now the kernel lets a compiler's user have.
const TASK_HEADROOM: u64 = 4096;
/// Timers and queued signals take kernel memory, from a pool that the user's other programs share.
const PENDING_SIGNALS: u64 = 4096;

pub struct Jail {
    landlock: bool,
    signals_are_scoped: bool,
    seccomp: bool,
    chmods: OnceCell<Option<Chmods>>,
    system_files: Vec<(OwnedFd, Access)>,
    supervisor: Pid,
}

impl Jail {
    /// Restricts this process, the supervisor, and so every run.
    pub fn enter(confinement: Confinement) -> io::Result<Self> {
        close_inherited_descriptors();
        // A compiler's orphans must be reaped too.
        process::set_child_subreaper(Some(process::getpid()))?;
        allow_huge_pages(false);
        let confined = confinement == Confinement::On;
        let jail = Self {
            landlock: confined && landlock::is_available(),
            signals_are_scoped: landlock::scopes_signals(),
            chmods: OnceCell::new(),
            seccomp: confined && bpf::is_available(),
            system_files: open_system_files(),
            supervisor: process::getpid(),
        };
        if confined {
            thread::set_no_new_privs(true)?;
            drop_capabilities()?;
            let signals = (Resource::Sigpending, PENDING_SIGNALS);
            for (resource, wanted) in [(Resource::Nice, 0), (Resource::Rtprio, 0), signals] {
                process::setrlimit(resource, at_most(resource, wanted))?;
            }
        }
        if jail.seccomp {
            syscalls::for_supervisor().install()?;
        }
        Ok(jail)
    }

    pub fn forbids_processes(&self) -> bool {
        self.seccomp
    }

    /// Where the calls of `request`'s run wait, if it may change modes at all.
    pub fn chmods(&self, request: &Request) -> Option<&Chmods> {
        let applies = self.seccomp && request.compiler;
        applies.then(|| self.chmods.get_or_init(|| Chmods::intercept().ok()))?.as_ref()
    }

    pub fn cell(&self, request: &Request, writable: &[&Path], stdin: &OwnedFd) -> io::Result<Cell> {
        allow_huge_pages(request.has_huge_pages);
        let chmods_are_answered = self.chmods(request).is_some();
        let role = if request.compiler { Role::Compiler { chmods_are_answered } } else { Role::Program };
        let mut veil = request.hides_metadata.then(Veil::new).transpose()?;
        let granted = veil.as_mut().map(|veil| &mut veil.granted);
        let ruleset = self.landlock.then(|| self.ruleset(request, writable, stdin, granted));
        Ok(Cell {
            ruleset: ruleset.transpose()?,
veil,
            filter: self.seccomp.then(|| syscalls::for_run(role, self.signals_are_scoped)),
            task_limit: request.compiler.then(task_limit),
            supervisor: self.supervisor,
        })
    }

    fn ruleset(
        &self,
        request: &Request,
        writable: &[&Path],
        stdin: &OwnedFd,
        mut granted: Option<&mut Granted>,
    ) -> io::Result<Ruleset> {
        let mut ruleset = Ruleset::new()?;
        let mut allow = |file: &OwnedFd, access| {
            ruleset.allow(file, access).map(|()| granted.iter_mut().for_each(|all| all.add(file)))
        };
        for (file, access) in &self.system_files {
            allow(file, *access)?;
        }
        for path in request.readable.iter().chain([&request.path]) {
            if let Ok(file) = landlock::open(&**path) {
                allow(&file, Access::Read)?;
            }
        }
        let access = if request.compiler { Access::Build } else { Access::Write };
        for folder in writable {
            allow(&landlock::open(*folder)?, access)?;
        }
        // For programs that open /dev/stdin. A pipe or a copy in memory takes no rule, and needs none.
        let _ = allow(stdin, Access::ReadFile);
        Ok(ruleset)
    }
}

/// What it takes to hide metadata from one run. The filter cannot be the supervisor's, whose own
/// `stat` would wait for itself. So the run installs it, and sends the listener back.
struct Veil {
    filter: Filter,
    granted: Granted,
    sockets: (UnixStream, UnixStream),
}

impl Veil {
    fn new() -> io::Result<Self> {
        let sockets = UnixStream::pair()?;
        Ok(Self { filter: syscalls::for_stats(), granted: Granted::default(), sockets })
    }
}

/// The confinement of one run, ready to be applied.
pub struct Cell {
    ruleset: Option<Ruleset>,
    veil: Option<Veil>,
    filter: Option<Filter>,
    task_limit: Option<Rlimit>,
    supervisor: Pid,
}

impl Cell {
    /// Confines the calling process. Does not allocate.
    pub fn lock(&mut self) -> io::Result<()> {
        process::set_parent_process_death_signal(Some(Signal::KILL))?;
        if process::getppid() != Some(self.supervisor) {
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        if let Some(limit) = self.task_limit {
            process::setrlimit(Resource::Nproc, limit)?;
        }
        if let Some(ruleset) = &mut self.ruleset {
            // Runtimes find their stack and their options here. Only the child can name it.
            ruleset.allow(landlock::open(c"/proc/self")?, Access::Read)?;
            ruleset.enforce()?;
        }
        if let Some(Veil { filter, sockets, .. }) = &self.veil {
            Listener::install(filter)?.send(&sockets.0)?;
        }
        if let Some(filter) = &mut self.filter {
            filter.set_own_pid(process::getpid());
            filter.install()?;
        }
        Ok(())
    }

    /// Where the calls of the run `pid` wait, if metadata is hidden. Without a listener they fail.
    pub fn into_stats(self, pid: Pid) -> Option<Stats> {
        // The supervisor's own size is the least that a later run is charged.
        allow_huge_pages(false);
        let Veil { granted, sockets, .. } = self.veil?;
        // Each attempt to start has sent one.
        let listener = std::iter::from_fn(|| Listener::receive(&sockets.1)).last()?;
        Some(Stats::new(listener, granted, pid))
    }
}

/// For this process, and those that it then starts. They charge 2 MiB for each byte touched.
fn allow_huge_pages(allowed: bool) {
    let _ = thread::disable_transparent_huge_pages(!allowed);
}

/// Whoever started the judge may have left files open, and a run must not get them.
fn close_inherited_descriptors() {
    let open: Vec<i32> = super::probe::numbered_entries("/proc/self/fd").collect();
    for descriptor in open.into_iter().filter(|&descriptor| descriptor > 2) {
        // SAFETY: the supervisor has opened nothing yet that it still holds.
        unsafe { libc::close(descriptor) };
    }
}

fn open_system_files() -> Vec<(OwnedFd, Access)> {
    [
        (c"/dev/null", Access::WriteFile),
        (c"/dev/zero", Access::ReadFile),
        (c"/dev/random", Access::ReadFile),
        (c"/dev/urandom", Access::ReadFile),
        // Runtimes size their heaps and choose their instructions by these.
        (c"/proc/cpuinfo", Access::ReadFile),
        (c"/proc/meminfo", Access::ReadFile),
        (c"/sys/devices/system/cpu", Access::Read),
    ]
    .into_iter()
    .filter_map(|(path, access)| Some((landlock::open(path).ok()?, access)))
    .collect()
}

/// Root keeps only the right to pass file permissions, without which it could not use a
/// toolchain in another user's home. Landlock binds it all the same.
fn drop_capabilities() -> io::Result<()> {
    let mut sets = thread::capabilities(None)?;
    sets.effective &= CapabilitySet::DAC_OVERRIDE;
    sets.permitted &= CapabilitySet::DAC_OVERRIDE;
    sets.inheritable = CapabilitySet::empty();
    Ok(thread::set_capabilities(None, sets)?)
}

/// Stands behind the watch's count of processes. The kernel does not hold root to it.
fn task_limit() -> Rlimit {
    at_most(Resource::Nproc, u64::from(rustix::system::sysinfo().procs) + TASK_HEADROOM)
}

fn at_most(resource: Resource, wanted: u64) -> Rlimit {
    let limit = Some(wanted.min(process::getrlimit(resource).current.unwrap_or(u64::MAX)));
    Rlimit { current: limit, maximum: limit }
}
