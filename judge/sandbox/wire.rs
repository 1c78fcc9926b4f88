//! The messages between the judge and a supervisor: a length, then JSON, with descriptors.

use std::ffi::CString;
use std::io::{self, IoSlice, IoSliceMut, Read, Write};
use std::mem::MaybeUninit;
use std::os::fd::{BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::io::{Errno, FdFlags, fcntl_setfd, retry_on_intr};
use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
    SendAncillaryMessage, SendFlags, recvmsg, sendmsg,
};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize, Serializer};

use super::{Exit, Limit, Limits};
use crate::message::Message;

#[derive(Serialize, Deserialize)]
pub enum Order {
    /// Comes with standard input, output and error.
    Start(Box<Request>),
    /// While this process works, the run's waiting is not the run's fault.
    Partner(i32),
    Stop,
}

#[derive(Serialize, Deserialize)]
pub struct Request {
    #[serde(serialize_with = "as_text")]
    pub path: CString,
    #[serde(serialize_with = "as_texts")]
    pub args: Vec<CString>,
    /// `NAME=value`.
    #[serde(serialize_with = "as_texts")]
    pub env: Vec<CString>,
    #[serde(serialize_with = "as_texts")]
    pub readable: Vec<CString>,
    pub folder: Option<CString>,
    /// Its name in `folder`.
    pub output_file: Option<String>,
    pub limits: Limits,
    pub compiler: bool,
    pub has_huge_pages: bool,
    /// Never for a supervisor that has run a compiler, whose `chmod` took the one listener.
    pub hides_metadata: bool,
    /// In a dialogue, the judge's thread that carries what is said. Only then is `Reply::Started`
    /// sent, which costs the judge a wake-up.
    pub relay: Option<i32>,
}

impl Request {
    /// All that the run may write to files.
    pub fn room(&self) -> u64 {
        let output = if self.output_file.is_some() { self.limits.output } else { 0 };
        self.limits.scratch.saturating_add(output)
    }
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Started(i32),
    Ended(Report),
    Failed(Message),
}

#[derive(Serialize, Deserialize)]
pub struct Report {
    pub exit: Exit,
    pub limit: Option<Limit>,
    /// Killed by `Order::Stop`.
    pub stopped: bool,
    pub cpu: Duration,
    pub wall: Duration,
    pub active: Duration,
    pub memory: u64,
}

/// A `CString` is read from a string too, which is far quicker than its usual array of numbers.
fn as_text<S: Serializer>(text: &CString, to: S) -> Result<S::Ok, S::Error> {
    match text.to_str() {
        Ok(unicode) => to.serialize_str(unicode),
        Err(_) => text.serialize(to),
    }
}

fn as_texts<S: Serializer>(texts: &[CString], to: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Text<'a>(#[serde(serialize_with = "as_text")] &'a CString);
    to.collect_seq(texts.iter().map(Text))
}

const HEADER: usize = size_of::<usize>();

pub fn send(
    mut socket: &UnixStream,
    message: &impl Serialize,
    descriptors: &[BorrowedFd<'_>],
) -> io::Result<()> {
    let mut frame = Vec::with_capacity(4096);
    frame.resize(HEADER, 0);
    serde_json::to_writer(&mut frame, message)?;
    let length = frame.len() - HEADER;
    frame[..HEADER].copy_from_slice(&length.to_ne_bytes());
    let mut sent = 0;
    if !descriptors.is_empty() {
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(3))];
        let mut control = SendAncillaryBuffer::new(&mut space);
        control.push(SendAncillaryMessage::ScmRights(descriptors));
        let parts = [IoSlice::new(&frame)];
        sent = retry_on_intr(|| sendmsg(socket, &parts, &mut control, SendFlags::empty()))?;
    }
    socket.write_all(&frame[sent..])
}

pub fn receive<T: DeserializeOwned>(mut socket: &UnixStream) -> io::Result<(T, Vec<OwnedFd>)> {
    let mut header = [0; HEADER];
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(3))];
    let mut control = RecvAncillaryBuffer::new(&mut space);
    let received = retry_on_intr(|| {
        recvmsg(socket, &mut [IoSliceMut::new(&mut header)], &mut control, RecvFlags::empty())
    })?;
    let mut descriptors = Vec::new();
    for message in control.drain() {
        if let RecvAncillaryMessage::ScmRights(rights) = message {
            descriptors.extend(rights);
        }
    }
    for descriptor in &descriptors {
        fcntl_setfd(descriptor, FdFlags::CLOEXEC)?;
    }
    socket.read_exact(&mut header[received.bytes..])?;
    let mut body = vec![0; usize::from_ne_bytes(header)];
    socket.read_exact(&mut body)?;
    Ok((serde_json::from_slice(&body)?, descriptors))
}

/// Waits until one of `readers` or `writers` is ready, the time is up or a signal arrives.
/// Says which of `readers` are ready.
pub fn wait<const N: usize>(
    readers: [Option<BorrowedFd<'_>>; N],
    writers: &[Option<BorrowedFd<'_>>],
    timeout: Duration,
) -> io::Result<[bool; N]> {
    let reading = readers.iter().flatten().map(|fd| PollFd::new(fd, PollFlags::IN));
    let writing = writers.iter().flatten().map(|fd| PollFd::new(fd, PollFlags::OUT));
    let mut polled: Vec<_> = reading.chain(writing).collect();
    let timeout = Timespec::try_from(timeout).map_err(io::Error::other)?;
    match rustix::event::poll(&mut polled, Some(&timeout)) {
        Ok(_) | Err(Errno::INTR) => {}
        Err(cause) => return Err(cause.into()),
    }
    let mut ready = polled.iter().map(|fd| !fd.revents().is_empty());
    Ok(readers.map(|reader| reader.is_some() && ready.next() == Some(true)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_request_keeps_every_byte() {
        let texts = vec![c"練習 \"a\"\\\n".to_owned(), c"\xa4\xfd".to_owned(), c"".to_owned()];
        let request = Request {
            path: texts[1].clone(),
            args: texts.clone(),
            env: texts.clone(),
            readable: texts.clone(),
            folder: None,
            output_file: None,
            limits: Limits::new(Duration::ZERO, 0),
            compiler: false,
            has_huge_pages: false,
            hides_metadata: false,
            relay: None,
        };
        let (judge, supervisor) = UnixStream::pair().unwrap();
        send(&judge, &request, &[]).unwrap();
        let got: Request = receive(&supervisor).unwrap().0;
        assert_eq!(got.path, texts[1]);
        assert_eq!([&got.args, &got.env, &got.readable], [&texts; 3]);
    }
}
