//! `judge gen`.

use super::Status;
use crate::authoring::generate::generate;
use crate::error::Result;
use crate::render::{authoring, output};
use crate::sandbox::Confinement;
use crate::toolchain::Toolchain;
use crate::{grading, problem};

/// Write a problem's tests from its rules or generators, and its reference solution
///
/// An input of your own that has no answer gets one. No file that you wrote is ever changed.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  judge gen my-game")]
pub struct Args {
    /// An id or a folder [default: the problem in this folder]
    problem: Option<String>,
    /// Run programs without confinement
    #[arg(long)]
    no_sandbox: bool,
}

pub fn run(args: Args, json: bool) -> Result<Status> {
    let problem = problem::find(args.problem.map_or_else(problem::here, Ok)?)?;
    let toolchain = Toolchain::open(Confinement::unless(args.no_sandbox))?;
    let mut launchers = grading::launchers(toolchain.confinement(), None);
    let spinner = authoring::spinner("Generating");
    let generated = generate(&problem, &toolchain, &mut launchers)?;
    drop(spinner);
    if json {
        output::print_json(&generated);
    } else {
        output::print(&authoring::generated(&generated));
    }
    Ok(Status::Fine)
}
