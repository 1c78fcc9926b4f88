//! The same work without a judge: no limits, no confinement, and no comparison while timed.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use crate::Result;
use crate::measure::{Round, run};
use crate::site::Site;
use crate::workload::{Problem, Program};

pub const BINARY: &str = "plain";
const OUTPUTS: &str = "outputs";

/// The compiler itself, since the start-up of rustup's shim would raise the floor.
pub fn rustc() -> Result<PathBuf> {
    let sysroot = Command::new("rustc").args(["--print", "sysroot"]).output()?.stdout;
    Ok(PathBuf::from(String::from_utf8(sysroot)?.trim_end()).join("bin/rustc"))
}

/// `rustc -O` or `g++ -O2` of the saved program.
pub fn compile(site: &Site, program: Program) -> Result<Duration> {
    let (compiler, optimise) =
        if program.file.ends_with(".rs") { (rustc()?, "-O") } else { ("g++".into(), "-O2") };
    let _ = fs::remove_file(site.path(BINARY));
    let mut command = site.command(compiler);
    command.args([optimise, program.file, "-o", BINARY]);
    Ok(run(&mut command, Round::Timed)?.exits(0)?.sample.wall)
}

/// Runs the binary on each test, from file to file, and checks the outputs afterwards.
pub fn spawn_loop(site: &Site, problem: Problem, threads: usize) -> Result<Duration> {
    let time = write_outputs(site, problem, threads)?;
    for test in 1..=problem.tests {
        if fs::read(site.path(&output(test)))? != fs::read(site.path(&problem.file(test, "ans")))? {
            return Err(format!("the plain binary is wrong on test {test}").into());
        }
    }
    Ok(time)
}

/// For a problem with one test.
pub fn run_then_cmp(site: &Site, problem: Problem, is_right: bool) -> Result<Duration> {
    let running = write_outputs(site, problem, 1)?;
    let cmp = run(site.command("cmp").args([output(1), problem.file(1, "ans")]), Round::Timed)?;
    Ok(running + cmp.exits(i32::from(!is_right))?.sample.wall)
}

fn output(test: usize) -> String {
    format!("{OUTPUTS}/{test}")
}

fn write_outputs(site: &Site, problem: Problem, threads: usize) -> Result<Duration> {
    // New files, because ext4 flushes a truncated one when it is closed.
    site.clear(OUTPUTS)?;
    let files = |test| (site.path(&problem.file(test, "in")), site.path(&output(test)));
    let tests: Vec<(PathBuf, PathBuf)> = (1..=problem.tests).map(files).collect();
    let (binary, next) = (site.path(BINARY), AtomicUsize::new(0));
    let work = || -> Result<()> {
        while let Some((input, output)) = tests.get(next.fetch_add(1, Ordering::Relaxed)) {
            let (input, output) = (File::open(input)?, File::create(output)?);
            if !Command::new(&binary).env_clear().stdin(input).stdout(output).status()?.success() {
                return Err("the plain binary failed".into());
            }
        }
        Ok(())
    };
    let started = Instant::now();
    thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().map_err(|_| "a thread panicked")?)
    })?;
    Ok(started.elapsed())
}
