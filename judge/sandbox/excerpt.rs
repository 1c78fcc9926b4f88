//! The start and the end of a stream: a compiler's first error matters, and a crash's last words.

use std::collections::VecDeque;

pub struct Excerpt {
    bytes: Vec<u8>,
    tail: VecDeque<u8>,
    capacity: usize,
    is_cut: bool,
}

impl Excerpt {
    const GAP: &[u8] = b"\n...\n";

    pub fn new(capacity: usize) -> Self {
        Self { bytes: Vec::new(), tail: VecDeque::new(), capacity, is_cut: false }
    }

    pub fn push(&mut self, chunk: &[u8]) {
        let room = self.capacity / 2 - self.bytes.len();
        let (head, rest) = chunk.split_at(room.min(chunk.len()));
        self.bytes.extend_from_slice(head);
        self.tail.extend(rest);
        let excess = (self.bytes.len() + self.tail.len()).saturating_sub(self.capacity);
        self.is_cut |= excess > 0;
        self.tail.drain(..excess);
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        if self.is_cut {
            self.tail.iter_mut().zip(Self::GAP).for_each(|(byte, gap)| *byte = *gap);
        }
        self.bytes.extend(self.tail);
        self.bytes
    }
}

#[cfg(test)]
mod tests {
    use super::Excerpt;

    #[test]
    fn an_excerpt_keeps_both_ends_however_the_stream_is_split() {
        let text = b"abcdefghijklmnopqrstuvwxyz";
        for step in 1..=text.len() {
            for (capacity, kept) in [(26, &text[..]), (16, b"abcdefgh\n...\nxyz"), (0, b"")] {
                let mut excerpt = Excerpt::new(capacity);
                text.chunks(step).for_each(|chunk| excerpt.push(chunk));
                assert_eq!(excerpt.into_bytes(), kept);
            }
        }
    }
}
