//! `judge doctor`.

use super::Status;
use crate::error::Result;
use crate::render::{doctor as render, output};
use crate::sandbox::Confinement;
use crate::toolchain::{Toolchain, doctor};

/// Check which languages work, and which protections this machine gives
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  judge doctor\n  judge doctor --precompile cpp")]
pub struct Args {
    /// Only precompile bits/stdc++.h now, instead of after the first verdict that needs it
    #[arg(long, value_name = "LANGUAGE")]
    precompile: Option<String>,
    /// Try the languages without confinement
    #[arg(long)]
    no_sandbox: bool,
}

pub fn run(args: Args, json: bool) -> Result<Status> {
    let toolchain = Toolchain::open(Confinement::unless(args.no_sandbox))?;
    let is_fine = match &args.precompile {
        Some(name) => {
            let language = toolchain.languages().named(name)?;
            let is_ready = toolchain.precompile_header(&language)?;
            if json {
                output::print_json(&serde_json::json!({ "precompiled": is_ready }));
            } else {
                output::print(&render::header(&language, is_ready));
            }
            is_ready
        }
        None => {
            let bar = output::progress_bar("Trying", toolchain.languages().all().len() as u64);
            let report = doctor::examine(&toolchain, |language| {
                bar.set_message(language.name.clone());
                bar.inc(1);
            });
            bar.finish_and_clear();
            let report = report?;
            if json {
                output::print_json(&report);
            } else {
                output::print(&render::report(&report));
            }
            report.is_healthy()
        }
    };
    Ok(if is_fine { Status::Fine } else { Status::Rejected })
}
