//! Which system calls a run may make.
//!
//! A call that is not named here fails with `ENOSYS`, which runtimes take as an old kernel.
//! Among those are `ptrace`, `io_uring_*`, `bpf`, `mount`, `unshare`, `pidfd_*`, System V IPC,
//! `memfd_create` (memory that is not resident), and `clone3` (arguments that a filter cannot
//! read).

use libc::*;

use super::bpf::Action::{Allow, Ask, Fail, Pretend};
use super::bpf::{Filter, OWN_PID, Test};

/// The calls listed, and on x86-64 also the older forms after the semicolon.
macro_rules! calls {
    ($($call:expr),* $(; $($older:expr),*)?) => {
        &[$($call,)* $($(#[cfg(target_arch = "x86_64")] $older,)*)?]
    };
}

/// `renameat`, which the `libc` crate does not name on AArch64.
const RENAME_AT: c_long = if cfg!(target_arch = "x86_64") { 264 } else { 38 };

/// The folder that the supervisor gives to `fchmodat`, to tell its own calls from a compiler's.
const NO_FOLDER: c_int = -EBADF;

#[rustfmt::skip]
const ALLOWED: &[&[c_long]] = &[
    // Open descriptors.
    calls![SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv,
        SYS_pwritev, SYS_preadv2, SYS_pwritev2, SYS_lseek, SYS_close, SYS_close_range, SYS_dup,
        SYS_dup3, SYS_pipe2, SYS_sendfile, SYS_splice, SYS_copy_file_range, SYS_ftruncate,
        SYS_fsync, SYS_fdatasync, SYS_fadvise64, SYS_getdents64; SYS_dup2, SYS_pipe, SYS_getdents],
    // Looking at paths.
    calls![SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat,
        SYS_faccessat2, SYS_readlinkat, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_umask;
        SYS_stat, SYS_lstat, SYS_access, SYS_readlink],
    // Changing folders, where Landlock allows it.
    calls![SYS_mkdirat, SYS_unlinkat, RENAME_AT, SYS_renameat2;
        SYS_creat, SYS_mkdir, SYS_rmdir, SYS_unlink, SYS_rename],
    // Memory.
    calls![SYS_brk, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore,
        SYS_membarrier],
    // Threads, and the process itself.
    calls![SYS_futex, SYS_set_tid_address, SYS_set_robust_list, SYS_rseq, SYS_sched_yield,
        SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_personality;
        SYS_arch_prctl, SYS_getrlimit],
    // Its own signals and timers.
    calls![SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigpending,
        SYS_rt_sigsuspend, SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_restart_syscall,
        SYS_getitimer, SYS_setitimer, SYS_timer_create, SYS_timer_settime, SYS_timer_gettime,
        SYS_timer_getoverrun, SYS_timer_delete; SYS_alarm, SYS_pause],
    // Waiting.
    calls![SYS_nanosleep, SYS_clock_nanosleep, SYS_ppoll, SYS_pselect6, SYS_epoll_create1,
        SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2, SYS_timerfd_create, SYS_timerfd_settime,
        SYS_timerfd_gettime; SYS_poll, SYS_select, SYS_epoll_create, SYS_epoll_wait],
    // Questions.
    calls![SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_times, SYS_getrusage,
        SYS_getrandom, SYS_uname, SYS_sysinfo, SYS_getcpu, SYS_getpid, SYS_getppid, SYS_gettid,
        SYS_getpgid, SYS_getsid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid, SYS_getresuid,
        SYS_getresgid, SYS_getgroups, SYS_capget, SYS_getpriority, SYS_sched_getaffinity,
        SYS_sched_getparam, SYS_sched_getscheduler, SYS_sched_get_priority_min,
        SYS_sched_get_priority_max; SYS_time, SYS_getpgrp],
    // Both ends of a socket pair.
    calls![SYS_sendto, SYS_recvfrom, SYS_recvmsg, SYS_shutdown, SYS_getsockname, SYS_getpeername,
        SYS_getsockopt],
    // For confining a run. Filters and rules take kernel memory, so `for_run` allows no new ones.
    calls![SYS_seccomp, SYS_landlock_create_ruleset, SYS_landlock_add_rule,
        SYS_landlock_restrict_self],
    // For the supervisor or for compilers. `for_run` takes them away from the others.
    calls![SYS_kill, SYS_tgkill, SYS_setpgid, SYS_setpriority, SYS_fchmod, SYS_fchmodat,
        SYS_sendmsg, SYS_openat2; SYS_chmod, SYS_fork, SYS_vfork],
];

/// The long filter, which the supervisor installs once and every run inherits.
pub fn for_supervisor() -> Filter {
    let mut filter = Filter::native_only();

    // Shared anonymous pages can be kept without being resident.
    let shared = MAP_SHARED | MAP_ANONYMOUS;
    let hidden_memory = Test { argument: 3, mask: shared, values: &[shared] };
    filter.when(calls![SYS_mmap], hidden_memory, Fail(EPERM), Allow);

    // Before Linux 6.2, Landlock lets a file that may only be read be opened with O_TRUNC. And it
    // lets anything be opened in the mode that neither reads nor writes, which sets off a device.
    const NEITHER: c_int = O_WRONLY | O_RDWR;
    let ungoverned = |argument| Test {
        argument,
        mask: O_TRUNC | NEITHER,
        values: &[O_TRUNC, NEITHER, O_TRUNC | NEITHER],
    };
    filter.when(calls![SYS_openat], ungoverned(2), Fail(EACCES), Allow);
    #[cfg(target_arch = "x86_64")]
    filter.when(calls![SYS_open], ungoverned(1), Fail(EACCES), Allow);

    // The other commands lock files, grow pipes, or have signals sent to other processes.
    let commands = [F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETPIPE_SZ];
    filter.when(calls![SYS_fcntl], Test::one_of(1, &commands), Allow, Fail(EINVAL));

    // The other requests type into terminals or change the attributes of files.
    let requests =
        [FIONREAD, FIONBIO, FIOCLEX, FIONCLEX, SECCOMP_IOCTL_NOTIF_RECV, SECCOMP_IOCTL_NOTIF_SEND, SECCOMP_IOCTL_NOTIF_ID_VALID, SECCOMP_IOCTL_NOTIF_SET_FLAGS];
    let requests = requests.map(|request| request as c_int);
    filter.when(calls![SYS_ioctl], Test::one_of(1, &requests), Allow, Fail(ENOTTY));

    // On Arm with SVE, Java asks for the length of its vectors, and may choose a shorter one.
    const PR_SVE_SET_VL: c_int = 50;
    const PR_SVE_GET_VL: c_int = 51;
    let of_runs = [PR_SET_NAME, PR_GET_NAME, PR_SET_VMA, PR_SVE_SET_VL, PR_SVE_GET_VL];
    let options = [&of_runs[..], &SUPERVISORS_OPTIONS].concat();
    filter.when(calls![SYS_prctl], Test::one_of(0, &options), Allow, Fail(EINVAL));

    // Only its own limits. A core limit of 0 would send its dump to the system's crash reporter,
    // and sanitizers stop if they are refused that.
    let core = [RLIMIT_CORE as c_int];
    filter.require(calls![SYS_prlimit64], Test::one_of(0, &[0]), Fail(EPERM));
    filter.when(calls![SYS_prlimit64], Test::one_of(1, &core), Pretend, Allow);
    #[cfg(target_arch = "x86_64")]
    filter.when(calls![SYS_setrlimit], Test::one_of(0, &core), Pretend, Allow);

    // A new user namespace would bring new capabilities, and the other kinds need those.
    let namespace = Test { argument: 0, mask: CLONE_NEWUSER, values: &[0] };
    filter.when(calls![SYS_clone], namespace, Allow, Fail(EPERM));

    // One of a pair of datagram sockets could still send to any named socket.
    let connected = Test { argument: 1, mask: 0xf, values: &[SOCK_STREAM, SOCK_SEQPACKET] };
    filter.when(calls![SYS_socketpair], connected, Allow, Fail(EPERM));

    // It can reserve disk space beyond the limit on a file's size.
    filter.always(calls![SYS_fallocate], Fail(EOPNOTSUPP));

    // Landlock does not govern most of these. They get an error that a person understands.
    filter.always(calls![SYS_socket, SYS_setsid, SYS_truncate], Fail(EPERM));
    filter.always(calls![SYS_linkat, SYS_symlinkat; SYS_link, SYS_symlink], Fail(EPERM));
    filter.always(calls![SYS_fchown, SYS_fchownat; SYS_chown, SYS_lchown], Fail(EPERM));
    filter.always(calls![SYS_utimensat], Fail(EPERM));

    filter.allow_only(ALLOWED.concat(), Fail(ENOSYS))
}

/// What the supervisor adds before its first compiler.
pub fn for_chmods() -> Filter {
    let mut filter = Filter::new();
    filter.when(calls![SYS_fchmodat], Test::one_of(0, &[NO_FOLDER]), Allow, Ask);
    filter.always(calls![SYS_fchmod; SYS_chmod], Ask);
    filter.otherwise(Allow)
}

/// What a run adds first if metadata is hidden from it.
pub fn for_stats() -> Filter {
    let mut filter = Filter::new();
    filter.always(calls![SYS_newfstatat, SYS_statx; SYS_stat, SYS_lstat], Ask);
    // Landlock lets anything be opened with O_PATH. Without that, `fstat` needs no check.
    let only_a_path = |argument| Test { argument, mask: O_PATH, values: &[O_PATH] };
    filter.when(calls![SYS_openat], only_a_path(2), Fail(EACCES), Allow);
    #[cfg(target_arch = "x86_64")]
    filter.when(calls![SYS_open], only_a_path(1), Fail(EACCES), Allow);
    filter.otherwise(Allow)
}

/// Of `prctl`. A run must die with its supervisor, and does not choose its size of page.
const SUPERVISORS_OPTIONS: [c_int; 2] = [PR_SET_PDEATHSIG, PR_SET_THP_DISABLE];

#[derive(Clone, Copy)]
pub enum Role {
    Program,
    Compiler { chmods_are_answered: bool },
}

/// The short filter that each run adds.
pub fn for_run(role: Role, signals_are_scoped: bool) -> Filter {
    let mut filter = Filter::new();
    let chmods = calls![SYS_fchmod, SYS_fchmodat; SYS_chmod];
    // Every process must stay in the group that is counted and killed.
    let refused = calls![SYS_setpgid, SYS_setpriority, SYS_seccomp, SYS_landlock_create_ruleset];
    match role {
        Role::Program => {
            let forks: &[c_long] = calls![; SYS_fork, SYS_vfork];
            filter.always(&[&refused[..], chmods, forks].concat(), Fail(EPERM));
            // With CLONE_VFORK, the caller would sleep in a state that looks like disk work.
            let thread = CLONE_THREAD | CLONE_FILES;
            let is_thread = Test { argument: 0, mask: thread | CLONE_VFORK, values: &[thread] };
            filter.when(calls![SYS_clone], is_thread, Allow, Fail(EPERM));
        }
        Role::Compiler { chmods_are_answered } => {
            filter.always(refused, Fail(EPERM));
            // Linkers, `cp` and `touch` must think that these worked.
            filter.always(calls![SYS_utimensat], Pretend);
            if chmods_are_answered {
                filter.when(calls![SYS_fchmodat], Test::one_of(0, &[NO_FOLDER]), Pretend, Allow);
            } else {
                filter.always(chmods, Pretend);
            }
        }
    }
    // A file in a message would stay open where the watch cannot count it. And a filter
    // cannot read the flags of `openat2`.
    filter.always(calls![SYS_sendmsg, SYS_openat2], Fail(ENOSYS));
    filter.when(calls![SYS_prctl], Test::one_of(0, &SUPERVISORS_OPTIONS), Fail(EPERM), Allow);
    if !signals_are_scoped {
        filter.when(calls![SYS_kill, SYS_tgkill], Test::one_of(0, &[OWN_PID]), Allow, Fail(EPERM));
    }
    filter.otherwise(Allow)
}
