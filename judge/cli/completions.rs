//! `judge completions`.

use super::Status;
use crate::error::{Error, Result};

/// Not built yet
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _json: bool) -> Result<Status> {
    Err(Error::usage("this command is not built yet"))
}
