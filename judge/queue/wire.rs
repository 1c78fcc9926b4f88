//! What is in Redis. Only equal versions share a stream, so none of this has to stay compatible.
//!
//! | key | holds |
//! |---|---|
//! | `judge:members` | Who is there. See `members.rs`. |
//! | `judge:VERSION:jobs` | A stream with the group `workers`. An entry names a coordinator and one of its jobs. |
//! | `judge:COORDINATOR:data` | Each [`Order`] under its number, and files under their hashes. |
//! | `judge:COORDINATOR:replies` | A stream of [`Reply`]. |
//!
//! A coordinator's keys expire soon after it is gone.

use std::time::Duration;

use redis::Cmd;
use redis::streams::{StreamId, StreamReadReply};
use serde::{Deserialize, Serialize};

use super::link::command;
use crate::error::{Error, Kind, Result};
use crate::judging::{Job, Outcome};
use crate::message::Message;

/// The package's version is too coarse: two builds from git can share it and judge differently.
pub const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), "+", env!("JUDGE_SOURCE_HASH"));
pub const JOBS: &str =
    concat!("judge:", env!("CARGO_PKG_VERSION"), "+", env!("JUDGE_SOURCE_HASH"), ":jobs");
pub const GROUP: &str = "workers";

/// How often each member says that it is there, and a worker that its jobs are under way.
pub const HEARTBEAT: Duration = Duration::from_secs(1);
const KEPT_SECONDS: u64 = 120;

/// A job, and all of the coordinator's that decides its verdict.
#[derive(Serialize, Deserialize)]
pub struct Order {
    pub job: Job,
    /// The hash of the list of the problem's files. A built-in problem needs none.
    pub parcel: Option<String>,
    /// The text of `config.toml`.
    pub config: String,
    pub legacy: String,
    pub most_stack: u64,
    pub hides_metadata: bool,
    pub wants_verdict_early: bool,
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// More is to come.
    Verdict(Outcome),
    Judged(Box<Report>),
    LacksFiles,
    /// The worker is stopping.
    Returned,
    /// So many workers have died at it.
    GivenUp(usize),
}

#[derive(Serialize, Deserialize)]
pub struct Report {
    pub judged: Result<Outcome>,
    pub compiler: Option<String>,
    pub worker_id: String,
    pub worker_name: String,
    /// How long it kept the worker's other jobs from running.
    pub time_alone: Duration,
}

impl Report {
    /// What went wrong with the worker's machine, and so may go well on another.
    pub fn trouble(&self) -> Option<&Message> {
        let error = match &self.judged {
            Ok(outcome) => outcome.ran()?.search.as_ref()?.as_ref().err()?,
            Err(error) => error,
        };
        matches!(error.kind, Kind::Config | Kind::Toolchain | Kind::Sandbox | Kind::Io)
            .then_some(&error.message)
    }
}

pub fn data_key(coordinator: &str) -> String {
    format!("judge:{coordinator}:data")
}

pub fn replies_key(coordinator: &str) -> String {
    format!("judge:{coordinator}:replies")
}

pub fn renewal(key: &str) -> Cmd {
    command!["EXPIRE", key, KEPT_SECONDS]
}

/// Takes an entry off the stream of jobs for good.
pub fn removal(entry: &str) -> [Cmd; 2] {
    [command!["XACK", JOBS, GROUP, entry], command!["XDEL", JOBS, entry]]
}

pub fn entries(read: Option<StreamReadReply>) -> Vec<StreamId> {
    read.into_iter().flat_map(|read| read.keys).flat_map(|stream| stream.ids).collect()
}

pub fn encoded(value: &impl Serialize) -> Result<Vec<u8>> {
    serde_json::to_vec(value).map_err(Error::internal)
}

/// Tells one process from all others.
pub fn new_id() -> Result<String> {
    Ok(format!("{:016x}", getrandom::u64().map_err(Error::internal)?))
}
