//! Compares an output with its answer as both stream by, in constant memory.
//!
//! Both are read as tokens with gaps of white space between them. The modes differ only in
//! which gaps count as equal. Runs of identical bytes are passed without looking for tokens.

mod mismatch;
mod stream;
#[cfg(test)]
mod tests;

use std::io::{self, Read};

pub use mismatch::{DiffLine, DiffSide, Difference, Mismatch};
use stream::{Pushed, Stream};

use crate::problem::{Comparison, Mode};

/// A longer token is never taken for a number.
const LONGEST_NUMBER: usize = 1024;

/// White space as C's `isspace` has it, which is what contest checkers use.
fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}

/// Every step below may stop for lack of output, and is safe to repeat when more has come.
pub struct Comparer<A> {
    comparison: Comparison,
    answer: Stream<A>,
    output: Stream<Pushed>,
    state: State,
}

enum State {
    BetweenTokens,
    InLongToken,
    /// Waiting for the bytes to show after the difference.
    Found(Difference),
    Decided(io::Result<Option<Mismatch>>),
}

impl<A: Read> Comparer<A> {
    pub fn new(comparison: Comparison, answer: A) -> Self {
        let (answer, output) = (Stream::new(answer), Stream::new(Pushed));
        Self { comparison, answer, output, state: State::BetweenTokens }
    }

    /// Takes the next piece of the output.
    pub fn feed(&mut self, mut chunk: &[u8]) {
        while !chunk.is_empty() && !matches!(self.state, State::Decided(_)) {
            chunk = self.output.push(chunk);
            match self.resume() {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                decision => self.state = State::Decided(decision),
            }
        }
    }

    /// The first difference, if there is one. Fails only if the answer cannot be read.
    pub fn finish(mut self) -> io::Result<Option<Mismatch>> {
        if let State::Decided(decision) = self.state {
            return decision;
        }
        self.output.close();
        self.resume()
    }

    fn resume(&mut self) -> io::Result<Option<Mismatch>> {
        let difference = match self.state {
            State::Found(difference) => Some(difference),
            _ => self.first_difference()?,
        };
        let Some(difference) = difference else { return Ok(None) };
        self.state = State::Found(difference);
        let (output, answer) = (self.output.window()?, self.answer.window()?);
        Ok(Some(Mismatch::new(difference, &self.comparison, &answer, &output)))
    }

    fn first_difference(&mut self) -> io::Result<Option<Difference>> {
        if matches!(self.state, State::InLongToken) && !self.pass_long_token()? {
            return Ok(Some(Difference::Token));
        }
        loop {
            self.state = State::BetweenTokens;
            self.pass_identical_tokens()?;
            if let Some(difference) = self.pass_gap()? {
                return Ok(Some(difference));
            }
            match (self.answer.peek()?, self.output.peek()?) {
                (None, None) => return Ok(None),
                (Some(_), None) => return Ok(Some(Difference::Missing)),
                (None, Some(_)) => return Ok(Some(Difference::Extra)),
                _ if !self.pass_token()? => return Ok(Some(Difference::Token)),
                _ => {}
            }
        }
    }

    fn advance(&mut self, count: usize) {
        self.answer.advance(count);
        self.output.advance(count);
    }

    fn pass_identical_tokens(&mut self) -> io::Result<()> {
        let (answer, output) = (self.answer.ahead(1)?, self.output.ahead(1)?);
        let common = &answer[..common_prefix(answer, output)];
        // The token after the last gap may go on differently.
        let whole = common.iter().rposition(|&byte| is_space(byte)).map_or(0, |last| last + 1);
        self.advance(whole);
        Ok(())
    }

    fn pass_gap(&mut self) -> io::Result<Option<Difference>> {
        match self.comparison.mode {
            Mode::Tokens => self.skip_both(is_space).map(|()| None),
            Mode::Lines => self.pass_line_breaks(),
            Mode::Exact => self.pass_identical_gap(),
        }
    }

    fn skip_both(&mut self, skip: impl Fn(u8) -> bool + Copy) -> io::Result<()> {
        self.answer.skip_while(skip)?;
        self.output.skip_while(skip)
    }

    fn pass_line_breaks(&mut self) -> io::Result<Option<Difference>> {
        loop {
            self.skip_both(|byte| is_space(byte) && byte != b'\n')?;
            match (self.answer.peek()?, self.output.peek()?) {
                (Some(b'\n'), Some(b'\n')) => self.advance(1),
                (None, _) | (_, None) => return self.skip_both(is_space).map(|()| None),
                (Some(b'\n'), _) | (_, Some(b'\n')) => return Ok(Some(Difference::LineBreak)),
                _ => return Ok(None),
            }
        }
    }

    fn pass_identical_gap(&mut self) -> io::Result<Option<Difference>> {
        loop {
            let (expected, got) = (self.answer.peek()?, self.output.peek()?);
            if !expected.is_some_and(is_space) && !got.is_some_and(is_space) {
                return Ok(None);
            }
            if expected != got {
                return Ok(Some(Difference::Spacing));
            }
            self.advance(1);
        }
    }

    /// Passes one token of each stream if they match.
    fn pass_token(&mut self) -> io::Result<bool> {
        let expected = short_token(self.answer.ahead(LONGEST_NUMBER + 1)?);
        let got = short_token(self.output.ahead(LONGEST_NUMBER + 1)?);
        let (Some(expected), Some(got)) = (expected, got) else { return self.pass_long_token() };
        if !tokens_match(&self.comparison, expected, got) {
            return Ok(false);
        }
        let lengths = (expected.len(), got.len());
        self.answer.advance(lengths.0);
        self.output.advance(lengths.1);
        Ok(true)
    }

    /// On a mismatch, stops at the first byte that differs.
    fn pass_long_token(&mut self) -> io::Result<bool> {
        self.state = State::InLongToken;
        let fold_case = !self.comparison.case_sensitive;
        loop {
            let (answer, output) = (self.answer.ahead(1)?, self.output.ahead(1)?);
            let common = first_token(&answer[..common_prefix(answer, output)]).len();
            self.advance(common);
            let expected = self.answer.peek()?.filter(|&byte| !is_space(byte));
            let got = self.output.peek()?.filter(|&byte| !is_space(byte));
            match (expected, got) {
                (None, None) => return Ok(true),
                (Some(a), Some(b)) if a == b || fold_case && a.eq_ignore_ascii_case(&b) => {
                    self.advance(1);
                }
                _ => return Ok(false),
            }
        }
    }
}

fn common_prefix(left: &[u8], right: &[u8]) -> usize {
    let length = left.len().min(right.len());
    let mut same = 0;
    for block in [1024, 32] {
        while same + block <= length && left[same..same + block] == right[same..same + block] {
            same += block;
        }
    }
    same + left[same..].iter().zip(&right[same..]).take_while(|(a, b)| a == b).count()
}

fn first_token(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.iter().position(|&byte| is_space(byte)).unwrap_or(bytes.len())]
}

fn short_token(ahead: &[u8]) -> Option<&[u8]> {
    let token = first_token(&ahead[..ahead.len().min(LONGEST_NUMBER + 1)]);
    (token.len() <= LONGEST_NUMBER).then_some(token)
}

fn tokens_match(comparison: &Comparison, expected: &[u8], got: &[u8]) -> bool {
    if expected == got || !comparison.case_sensitive && expected.eq_ignore_ascii_case(got) {
        return true;
    }
    let (absolute, relative) = (comparison.absolute_tolerance, comparison.relative_tolerance);
    if absolute.is_none() && relative.is_none() {
        return false;
    }
    let (Some(expected), Some(got)) = (number(expected), number(got)) else { return false };
    let error = (expected - got).abs();
    absolute.is_some_and(|tolerance| error <= tolerance)
        || relative.is_some_and(|tolerance| error <= tolerance * expected.abs())
}

fn number(token: &[u8]) -> Option<f64> {
    std::str::from_utf8(token).ok()?.parse().ok().filter(|value: &f64| value.is_finite())
}
