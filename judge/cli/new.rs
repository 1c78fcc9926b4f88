//! `judge new`.

use std::path::PathBuf;

use serde_json::json;

use super::Status;
use crate::authoring::scaffold;
use crate::error::Result;
use crate::render::{authoring, output};
use crate::sandbox::Confinement;
use crate::toolchain::Toolchain;
use crate::{grading, problem};

/// Start a problem of your own, from a small game that already passes `verify`
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  judge new my-game\n  judge new my-nim --from nim")]
pub struct Args {
    /// A new or empty folder; its name is the problem's id
    dir: PathBuf,
    /// Make an editable copy of this problem instead
    #[arg(long, value_name = "PROBLEM")]
    from: Option<String>,
    /// Run programs without confinement
    #[arg(long)]
    no_sandbox: bool,
}

pub fn run(args: Args, json: bool) -> Result<Status> {
    let original = args.from.map(problem::find).transpose()?;
    let toolchain = Toolchain::open(Confinement::unless(args.no_sandbox))?;
    let mut launchers = grading::launchers(toolchain.confinement(), None);
    let spinner = authoring::spinner("Making the problem and its tests");
    let problem = scaffold::create(&args.dir, original.as_ref(), &toolchain, &mut launchers)?;
    drop(spinner);
    if json {
        output::print_json(
            &json!({ "problem": problem.id, "folder": problem.folder.to_string_lossy() }),
        );
    } else {
        output::print(&authoring::created(&problem, &args.dir));
    }
    Ok(Status::Fine)
}
