//! A private Redis, and commands that run beside a test. The benchmark uses these too.

use std::io::{BufRead, BufReader, Read};
use std::net::TcpListener;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use redis::{Commands, FromRedisValue};
use rustix::process::{Pid, Signal, kill_process};

/// With letters that mean something in a URL.
pub const PASSWORD: &str = "op3n/s3same#@7";
const PATIENCE: Duration = Duration::from_secs(240);

/// Dropping it is `kill -9`.
pub struct Running {
    process: Child,
    /// Its stdout and its stderr so far.
    texts: [Arc<Mutex<String>>; 2],
    readers: Vec<JoinHandle<()>>,
}

pub struct Redis {
    pub port: u16,
    server: Option<Running>,
}

#[track_caller]
pub fn wait_until(mut is_so: impl FnMut() -> bool, failure: impl Fn() -> String) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < PATIENCE, "{}", failure());
        std::thread::sleep(Duration::from_millis(5));
    }
}

impl Running {
    pub fn start(mut command: Command) -> Self {
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (mut process, texts) = (command.spawn().unwrap(), <[Arc<Mutex<String>>; 2]>::default());
        let pipes: [Box<dyn Read + Send>; 2] =
            [Box::new(process.stdout.take().unwrap()), Box::new(process.stderr.take().unwrap())];
        let read = |(pipe, text): (_, Arc<Mutex<String>>)| {
            std::thread::spawn(move || {
                for line in BufReader::new(pipe).lines().map_while(Result::ok) {
                    *text.lock().unwrap() += &(line + "\n");
                }
            })
        };
        Self { readers: pipes.into_iter().zip(texts.clone()).map(read).collect(), process, texts }
    }

    pub fn said(&self) -> String {
        self.texts.iter().map(|text| text.lock().unwrap().clone()).collect()
    }

    #[track_caller]
    pub fn wait_for(&self, text: &str) -> &Self {
        let has_ended = || self.readers.iter().all(JoinHandle::is_finished);
        wait_until(|| has_ended() || self.said().contains(text), || self.said());
        assert!(self.said().contains(text), "{text:?} is not in:\n{}", self.said());
        self
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.process), signal).unwrap();
    }

    #[track_caller]
    pub fn finish(mut self) -> std::process::Output {
        wait_until(|| self.readers.iter().all(JoinHandle::is_finished), || self.said());
        let [stdout, stderr] = self.texts.each_ref().map(|it| it.lock().unwrap().clone().into());
        std::process::Output { status: self.process.wait().unwrap(), stdout, stderr }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

impl Redis {
    pub fn start() -> Self {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let mut redis = Self { port, server: None };
        redis.start_empty();
        redis
    }

    pub fn kill(&mut self) {
        self.server = None;
    }

    pub fn start_empty(&mut self) {
        let mut command = Command::new("redis-server");
        command.args(["--bind", "127.0.0.1", "--port", &self.port.to_string()]);
        command.args(["--save", "", "--requirepass", PASSWORD]);
        self.server.insert(Running::start(command)).wait_for("Ready to accept");
    }

    pub fn url(&self) -> String {
        format!("redis://:{PASSWORD}@127.0.0.1:{}", self.port)
    }

    pub fn connect(&self) -> redis::Connection {
        let password = String::from_iter(PASSWORD.bytes().map(|byte| format!("%{byte:02x}")));
        let url = format!("redis://:{password}@127.0.0.1:{}", self.port);
        redis::Client::open(url).unwrap().get_connection().unwrap()
    }

    #[track_caller]
    pub fn ask<T: FromRedisValue>(&self, words: &[&str]) -> T {
        redis::cmd(words[0]).arg(&words[1..]).query(&mut self.connect()).unwrap()
    }

    pub fn keys(&self, pattern: &str) -> Vec<String> {
        self.connect().keys(pattern).unwrap()
    }

    /// The first key that fits, once there is one.
    #[track_caller]
    pub fn key(&self, pattern: &str) -> String {
        wait_until(|| !self.keys(pattern).is_empty(), || format!("there is no {pattern}"));
        self.keys(pattern).remove(0)
    }
}
