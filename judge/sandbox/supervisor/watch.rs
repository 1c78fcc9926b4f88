//! Holds a running program to its limits, and reaps it.

use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use rustix::process::{self, Pid};

use super::scratch::{self, Quota};
use super::signals::ChildSignal;
use crate::sandbox::platform::{self, Chmods, Sample, Stats};
use crate::sandbox::wire::{self, Order, Report, Request};
use crate::sandbox::{Exit, Limit, Limits, Signal};

/// How often time, memory and threads are read.
const TICK: Duration = Duration::from_millis(4);
/// No runtime makes so many calls of `stat`. Each further one counts as waiting, or a loop of them
/// would hold a server's judge for minutes.
const FREE_LOOKUPS: u64 = 20_000;
const LOOKUP_TIME: Duration = Duration::from_micros(40);
/// How often the dearer things are: processes, files, and whether the run is idle.
const SURVEY: Duration = Duration::from_millis(16);
/// So long a gap between surveys means that the whole machine was paused.
const FROZEN: Duration = Duration::from_secs(10);

const MAX_THREADS: u64 = 256;
const MAX_PROCESSES: usize = 64;
/// With more threads than this a run gets the lowest priority, or it would starve its watch.
/// Other runs keep theirs, so that a busy machine does not starve them.
const CROWD: u64 = 32;
/// A pipe that holds less has room, so its writer is not waiting for the judge.
const PIPE_BYTES: u64 = 4096;

pub struct Watch<'a> {
    pid: Pid,
    started: Instant,
    limits: Limits,
    tick: Duration,
    room: u64,
    /// The run can start processes. They are all in the process group `pid`.
    has_family: bool,
    quota: &'a Quota<'a>,
    outputs: &'a [OwnedFd; 2],
    members: Vec<i32>,
    stats: Option<Stats>,
    lookups: u64,
    partners: Vec<i32>,
    relay: Option<i32>,
    surveyed: Instant,
    idle: Duration,
    /// While the judge was stopped, or this process too.
    suspended: Duration,
    cpu: Duration,
    memory: u64,
    is_demoted: bool,
}

enum End {
    Exited(ExitStatus),
    Over(Limit),
    Stopped,
}

impl<'a> Watch<'a> {
    pub fn new(
        pid: Pid,
        started: Instant,
        request: &Request,
        has_family: bool,
        quota: &'a Quota<'a>,
        outputs: &'a [OwnedFd; 2],
        stats: Option<Stats>,
    ) -> Self {
        Self {
            pid,
            started,
            limits: request.limits,
            // A compiler's limits are loose, and watching it slows it down.
            tick: if request.compiler { SURVEY } else { TICK },
            room: request.room(),
            has_family,
            quota,
            outputs,
            members: vec![pid.as_raw_pid()],
            stats,
            lookups: 0,
            partners: Vec::new(),
            relay: request.relay,
            surveyed: started,
            idle: Duration::ZERO,
            suspended: Duration::ZERO,
            cpu: Duration::ZERO,
            memory: 0,
            is_demoted: false,
        }
    }

    /// Whatever it returns, no process of the run is left.
    pub fn until_end(
        mut self,
        socket: &UnixStream,
        signal: &ChildSignal,
        chmods: Option<&Chmods>,
    ) -> io::Result<Report> {
        let end = self.follow(socket, signal, chmods);
        let mut status = match end {
            Ok(End::Exited(status)) => Some(status),
            _ => None,
        };
        if status.is_none() || self.has_family {
            let _ = process::kill_process_group(self.pid, process::Signal::KILL);
        }
        if status.is_none() {
            // An unconfined program may have left its group.
            let _ = process::kill_process(self.pid, process::Signal::KILL);
            status = self.reap(self.pid.as_raw_pid(), 0);
        }
        while self.has_family && self.reap(-self.pid.as_raw_pid(), 0).is_some() {}

        let status = status.ok_or_else(|| io::Error::from(rustix::io::Errno::CHILD))?;
        let exit = match status.signal() {
            Some(signal) => Exit::Signal(Signal(signal)),
            None => Exit::Code(status.code().unwrap_or_default()),
        };
        let end = end?;
        let limit = match (&end, status.signal()) {
            (End::Over(limit), _) => Some(*limit),
            _ if self.memory > self.limits.memory => Some(Limit::Memory),
            _ if self.cpu > self.limits.cpu => Some(Limit::Cpu),
            (_, Some(libc::SIGXFSZ)) => Some(Limit::Scratch),
            _ => None,
        };
        let stopped = matches!(end, End::Stopped) && status.signal() == Some(libc::SIGKILL);
        let wall = self.started.elapsed();
        let active = wall.min(self.idle + self.cpu);
        Ok(Report { exit, limit, stopped, cpu: self.cpu, wall, active, memory: self.memory })
    }

    fn follow(
        &mut self,
        socket: &UnixStream,
        signal: &ChildSignal,
        chmods: Option<&Chmods>,
    ) -> io::Result<End> {
        let mut next_tick = Instant::now() + self.tick;
        loop {
            let sources = [
                Some(socket.as_fd()),
                Some(signal.descriptor()),
                chmods.map(Chmods::descriptor),
                self.stats.as_ref().map(Stats::descriptor),
            ];
            let timeout = next_tick.saturating_duration_since(Instant::now());
            let [ordered, signalled, asked, looked] = wire::wait(sources, &[], timeout)?;
            if let Some(chmods) = chmods.filter(|_| asked) {
                chmods.answer(|| self.quota.folders().for_each(scratch::mark_programs));
            }
            if looked {
                self.stats.take_if(|stats| !stats.answer());
                self.lookups += 1;
                self.idle += LOOKUP_TIME * u32::from(self.lookups > FREE_LOOKUPS);
            }
            if signalled {
                signal.clear();
            }
            if let Some(status) = self.reap(self.pid.as_raw_pid(), libc::WNOHANG) {
                return Ok(End::Exited(status));
            }
            if ordered {
                match wire::receive(socket)?.0 {
                    Order::Partner(pid) => self.partners.push(pid),
                    Order::Stop | Order::Start(_) => return Ok(End::Stopped),
                }
            }
            if Instant::now() >= next_tick {
                if let Some(limit) = self.check() {
                    return Ok(End::Over(limit));
                }
                next_tick = Instant::now() + self.tick;
            }
        }
    }

    fn check(&mut self) -> Option<Limit> {
        if self.surveyed.elapsed() >= SURVEY
            && let Some(limit) = self.survey()
        {
            return Some(limit);
        }
        let mut total = Sample::default();
        for sample in self.members.iter().filter_map(|&pid| platform::sample(pid)) {
            total.cpu += sample.cpu;
            total.memory += sample.memory;
            total.threads += sample.threads;
        }
        self.memory = self.memory.max(total.memory);
        if total.threads > CROWD && !self.is_demoted {
            self.is_demoted = true;
            let _ = process::setpriority_pgrp(Some(self.pid), 19);
        }
        let elapsed = self.started.elapsed();
        // However busy the machine is, a run ends some time.
        let patience = self.limits.wall.saturating_mul(20).saturating_add(Duration::from_secs(60));
        [
            (self.memory > self.limits.memory, Limit::Memory),
            (total.cpu > self.limits.cpu, Limit::Cpu),
            (total.threads > MAX_THREADS, Limit::Threads),
            (elapsed.min(self.idle + total.cpu) > self.limits.wall, Limit::Wall),
            (elapsed.saturating_sub(self.suspended) > patience, Limit::Wall),
        ]
        .into_iter()
        .find_map(|(passed, limit)| passed.then_some(limit))
    }

    fn survey(&mut self) -> Option<Limit> {
        if self.has_family {
            self.members = platform::group_members(self.pid);
        }
        if self.members.len() > MAX_PROCESSES {
            return Some(Limit::Processes);
        }
        let interval = std::mem::replace(&mut self.surveyed, Instant::now()).elapsed();
        let is_judge_stopped =
            || process::getppid().is_some_and(|it| platform::is_stopped(it.as_raw_pid()));
        if interval > FROZEN || self.started.elapsed() > self.limits.wall && is_judge_stopped() {
            self.suspended += interval;
        } else if self.is_idle() {
            self.idle += interval;
        }
        self.has_written_too_much().then_some(Limit::Scratch)
    }

    fn has_written_too_much(&self) -> bool {
        let total = |measure: fn(i32) -> u64| {
            self.members.iter().map(|&pid| measure(pid)).fold(0, u64::saturating_add)
        };
        // A deleted file that is only mapped has neither a name nor a descriptor. The count of
        // writes sees it, but counts a page again each time that it is rewritten.
        self.quota.is_exceeded(total(platform::unlinked_bytes))
            || total(platform::written_bytes) > self.room.saturating_mul(4)
    }

    /// Idle means waiting, and not for a processor, the disk, the judge, this process or a partner.
    fn is_idle(&self) -> bool {
        let may_be_full = |pipe| rustix::io::ioctl_fionread(pipe).is_ok_and(|n| n >= PIPE_BYTES);
        !self.members.iter().chain(&self.partners).any(|&pid| platform::is_busy(pid))
            // After the threads' states: one that was asleep on a call is so still.
            && !self.stats.as_ref().is_some_and(Stats::is_awaited)
            && !self.relay.is_some_and(platform::is_held_up)
            && !self.outputs.iter().any(may_be_full)
    }

    /// Reaps one process that matches `target`, and adds its use to the bill.
    fn reap(&mut self, target: i32, options: i32) -> Option<ExitStatus> {
        let mut status = 0;
        // SAFETY: all zeros is a valid `rusage`, and both pointers are to live locals.
        let (reaped, usage) = unsafe {
            let mut usage: libc::rusage = std::mem::zeroed();
            (libc::wait4(target, &mut status, options, &mut usage), usage)
        };
        if reaped <= 0 {
            return None;
        }
        for time in [usage.ru_utime, usage.ru_stime] {
            self.cpu += Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        }
        self.memory = self.memory.max(platform::peak_memory(&usage));
        Some(ExitStatus::from_raw(status))
    }
}
