//! A reader that can look a little ahead and a little back, in constant memory.

use std::io::{self, ErrorKind, Read};

/// Bytes kept on each side of the current place, to show a mismatch in its surroundings.
pub const CONTEXT: usize = 2048;
const CAPACITY: usize = 64 << 10;

/// The source of a stream that is fed by `push`. Looking too far ahead gives `WouldBlock`.
pub struct Pushed;

impl Read for Pushed {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(ErrorKind::WouldBlock.into())
    }
}

pub struct Stream<R> {
    source: R,
    buffer: Vec<u8>,
    at: usize,
    end: usize,
    exhausted: bool,
    dropped_bytes: u64,
    dropped_lines: u64,
}

/// The bytes around one place in a stream.
pub struct Window<'a> {
    pub before: &'a [u8],
    pub after: &'a [u8],
    /// Whether the stream has more bytes than `before`.
    pub cut_before: bool,
    /// Whether the stream has more bytes than `after`.
    pub cut_after: bool,
    /// The line of the place, counted from 1.
    pub line: u64,
}

impl<R: Read> Stream<R> {
    pub fn new(source: R) -> Self {
        // Most answers are tiny, so the buffer grows only once it has been filled.
        let buffer = vec![0; 4 * CONTEXT];
        Self { source, buffer, at: 0, end: 0, exhausted: false, dropped_bytes: 0, dropped_lines: 0 }
    }

    /// The bytes ahead: at least `wanted` of them, unless the stream ends first.
    pub fn ahead(&mut self, wanted: usize) -> io::Result<&[u8]> {
        while self.end - self.at < wanted && !self.exhausted {
            self.fill()?;
        }
        Ok(&self.buffer[self.at..self.end])
    }

    pub fn peek(&mut self) -> io::Result<Option<u8>> {
        Ok(self.ahead(1)?.first().copied())
    }

    /// Passes `count` of the bytes that `ahead` returned.
    pub fn advance(&mut self, count: usize) {
        self.at += count;
    }

    pub fn skip_while(&mut self, skip: impl Fn(u8) -> bool) -> io::Result<()> {
        loop {
            let ahead = self.ahead(1)?;
            let count = ahead.iter().position(|&byte| !skip(byte)).unwrap_or(ahead.len());
            self.advance(count);
            if count == 0 || self.at < self.end {
                return Ok(());
            }
        }
    }

    pub fn window(&mut self) -> io::Result<Window<'_>> {
        self.ahead(CONTEXT + 1)?;
        let start = self.at.saturating_sub(CONTEXT);
        let stop = self.end.min(self.at + CONTEXT);
        Ok(Window {
            before: &self.buffer[start..self.at],
            after: &self.buffer[self.at..stop],
            cut_before: start > 0 || self.dropped_bytes > 0,
            cut_after: stop < self.end,
            line: 1 + self.dropped_lines + count_lines(&self.buffer[..self.at]),
        })
    }

    fn fill(&mut self) -> io::Result<()> {
        if self.end == self.buffer.len() {
            self.make_room();
        }
        match self.source.read(&mut self.buffer[self.end..]) {
            Ok(0) => self.exhausted = true,
            Ok(count) => self.end += count,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
        Ok(())
    }

    fn make_room(&mut self) {
        let dropped = self.at.saturating_sub(CONTEXT);
        self.dropped_bytes += dropped as u64;
        self.dropped_lines += count_lines(&self.buffer[..dropped]);
        self.buffer.copy_within(dropped..self.end, 0);
        self.at -= dropped;
        self.end -= dropped;
        self.buffer.resize(CAPACITY, 0);
    }
}

impl Stream<Pushed> {
    /// Takes as many of `bytes` as fit, and returns the rest.
    pub fn push<'a>(&mut self, bytes: &'a [u8]) -> &'a [u8] {
        if self.end == self.buffer.len() {
            self.make_room();
        }
        let (taken, rest) = bytes.split_at(bytes.len().min(self.buffer.len() - self.end));
        self.buffer[self.end..][..taken.len()].copy_from_slice(taken);
        self.end += taken.len();
        rest
    }

    pub fn close(&mut self) {
        self.exhausted = true;
    }
}

pub fn count_lines(bytes: &[u8]) -> u64 {
    memchr::memchr_iter(b'\n', bytes).count() as u64
}
