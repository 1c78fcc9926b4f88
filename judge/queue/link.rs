//! One connection to Redis, which is opened again after it fails.

use std::sync::Mutex;
use std::time::Duration;

use redis::{Cmd, Connection, ErrorKind, FromRedisValue, Pipeline, RedisError, Value};

use super::Address;
use crate::cancel::Cancel;
use crate::error::{Error, Kind, Result};
use crate::message::message;
use crate::parallel::lock;

const CONNECTING: Duration = Duration::from_secs(5);
const ANSWERING: Duration = Duration::from_secs(10);
/// The longest that anything waits before it looks whether it was cancelled.
pub const PAUSE: Duration = Duration::from_millis(250);

/// Threads that share it take turns.
pub struct Link {
    pub address: Address,
    connection: Mutex<Option<Connection>>,
}

/// `command!["HGET", key, field]`. An argument that is a list stands for its items.
macro_rules! command {
    ($name:literal $(, $argument:expr)*) => {
        redis::cmd($name)$(.arg($argument))*.clone()
    };
}
pub(super) use command;

impl Link {
    pub fn new(address: &Address) -> Self {
        Self { address: address.clone(), connection: Mutex::default() }
    }

    /// Sends the commands together, and returns the answer to the last.
    pub fn ask<T: FromRedisValue>(&self, commands: &[Cmd]) -> Result<T> {
        let answer = self.send(commands, false)?;
        T::from_redis_value(answer).map_err(|cause| self.fault(&cause.into()))
    }

    /// Redis does all of the commands, with nothing between them, or none.
    pub fn at_once(&self, commands: &[Cmd]) -> Result<()> {
        self.send(commands, true).map(drop)
    }

    /// Makes a consumer group, unless it is there.
    pub fn ensure_group(&self, stream: &str, group: &str) -> Result<()> {
        match self.exchange(&[command!["XGROUP", "CREATE", stream, group, 0, "MKSTREAM"]], false) {
            Err(cause) if cause.code() != Some("BUSYGROUP") => Err(self.fault(&cause)),
            _ => Ok(()),
        }
    }

    fn send(&self, commands: &[Cmd], is_atomic: bool) -> Result<Value> {
        self.exchange(commands, is_atomic).map_err(|cause| self.fault(&cause))
    }

    fn exchange(&self, commands: &[Cmd], is_atomic: bool) -> Result<Value, RedisError> {
        let mut kept = lock(&self.connection);
        let mut connection = kept.take().map_or_else(|| self.connect(), Ok)?;
        let mut pipeline = Pipeline::new();
        if is_atomic {
            pipeline.atomic();
        }
        commands.iter().for_each(|command| _ = pipeline.add_command(command.clone()));
        let answers: Vec<Value> = pipeline.ignore_errors().query(&mut connection)?;
        *kept = Some(connection);
        answers.into_iter().try_fold(Value::Nil, |_, answer| answer.extract_error())
    }

    fn connect(&self) -> Result<Connection, RedisError> {
        let connection = self.address.client.get_connection_with_timeout(CONNECTING)?;
        connection.set_read_timeout(Some(ANSWERING))?;
        connection.set_write_timeout(Some(ANSWERING))?;
        Ok(connection)
    }

    fn fault(&self, error: &RedisError) -> Error {
        let (address, cause) = (&self.address, error.to_string());
        let is_shut_out = error.kind() == ErrorKind::AuthenticationFailed
            || matches!(error.code(), Some("NOAUTH" | "WRONGPASS"));
        let message = match error.code() {
            _ if is_shut_out && address.has_password => message!(queue_password_wrong, address),
            _ if is_shut_out => message!(queue_password_missing, address),
            Some("DENIED") => message!(queue_protected, address),
            Some("OOM") => message!(queue_full, address),
            Some(_) => message!(queue_refuses, address, cause),
            None if error.is_io_error() => message!(queue_unreachable, address),
            None => message!(queue_not_redis, address),
        };
        Error::new(Kind::Io, message)
    }
}

/// Tries until it works, since an outage of Redis is no job's failure. Fails only if cancelled.
pub fn insist<T>(cancel: &Cancel, attempt: impl Fn() -> Result<T>) -> Result<T> {
    loop {
        cancel.check()?;
        match attempt() {
            Ok(done) => return Ok(done),
            Err(_) => std::thread::sleep(PAUSE),
        }
    }
}
