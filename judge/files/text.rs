//! Text in whatever encoding and line ends an editor chose.

use std::fs;
use std::io::Read;
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE};

use crate::error::{Error, IoContext, Result};

pub struct Decoded {
    /// Without a byte order mark, and with `\n` for every line end.
    pub text: String,
    pub encoding: &'static Encoding,
}

/// The encoding that a file's first bytes prove, and the length of its byte order mark.
pub fn sniff(head: &[u8]) -> Option<(&'static Encoding, usize)> {
    Encoding::for_bom(head).or(match head {
        [1..=127, 0, 1..=127, 0, ..] | [1..=127, 0] => Some((UTF_16LE, 0)),
        [0, 1..=127, 0, 1..=127, ..] | [0, 1..=127] => Some((UTF_16BE, 0)),
        _ => None,
    })
}

/// `None` if the bytes are not text. A legacy encoding, such as Big5, is guessed.
pub fn decode(bytes: &[u8]) -> Option<Decoded> {
    let (encoding, mark) = sniff(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..])?;
    if text.contains('\0') {
        return None;
    }
    let text = if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.into_owned()
    };
    Some(Decoded { text, encoding })
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    if std::str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    legacy_encoding(bytes)
}

/// The likeliest code page of text that is not UTF-8.
pub fn legacy_encoding(bytes: &[u8]) -> &'static Encoding {
    const ENOUGH_TO_DETECT: usize = 40;
    let mut rest = bytes.iter().copied();
    let next_pair =
        || Some(u16::from_be_bytes([rest.find(|byte| !byte.is_ascii())?, rest.next()?]));
    let pairs: Vec<u16> = std::iter::from_fn(next_pair).take(ENOUGH_TO_DETECT).collect();
    // A few names are too little for the detector, but both Chinese code pages keep their common
    // characters together.
    let count = |is_common: fn(u16) -> bool| pairs.iter().filter(|&&pair| is_common(pair)).count();
    let big5 = count(|pair| (0xa440..=0xc67e).contains(&pair));
    let gbk = count(|pair| (0xb0a1..=0xd7f9).contains(&pair) && pair & 0xff >= 0xa1);
    let chinese = if big5 >= gbk { BIG5 } else { GBK };
    if pairs.len() < ENOUGH_TO_DETECT
        && 2 * big5.max(gbk) > pairs.len()
        && !chinese.decode_without_bom_handling(bytes).1
    {
        return chinese;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Deny)
}

/// Reads a regular file of at most `max_bytes`.
pub fn read_bytes(path: &Path, max_bytes: u64) -> Result<Vec<u8>> {
    let metadata = fs::metadata(path).cannot("read", path)?;
    if !metadata.is_file() {
        let what = if metadata.is_dir() { "a folder" } else { "a device or a pipe" };
        return Err(Error::usage(format!("{} is {what}; name a file", path.display())));
    }
    if metadata.len() > max_bytes {
        let (path, size) = (path.display(), metadata.len());
        return Err(Error::usage(format!("{path} has {size} bytes; the limit is {max_bytes}")));
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    fs::File::open(path)
        .and_then(|file| file.take(max_bytes).read_to_end(&mut bytes))
        .cannot("read", path)?;
    Ok(bytes)
}

/// Reads and decodes a text file of at most `max_bytes`.
pub fn read(path: &Path, max_bytes: u64) -> Result<Decoded> {
    decode(&read_bytes(path, max_bytes)?).ok_or_else(|| {
        Error::usage(format!("{} is not a text file; save it as UTF-8 text", path.display()))
    })
}

/// Makes control characters visible, so that nobody's text can steer a terminal.
/// Line breaks and tabs stay.
pub fn visible(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\n' | '\t' => shown.push(character),
            '\r' => shown.push_str("\\r"),
            '\0'..='\x1f' | '\x7f' => shown.push_str(&format!("\\x{:02x}", character as u32)),
            '\u{80}'..='\u{9f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2066}'..='\u{2069}'
            | '\u{feff}' => shown.extend(character.escape_unicode()),
            _ => shown.push(character),
        }
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn editors_variants_decode_to_the_clean_text() {
        let utf16: Vec<u8> = "a 1\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let marked = [&[0xff, 0xfe], &utf16[..]].concat();
        for bytes in [b"\xef\xbb\xbfa 1\r\n", &b"a 1\r"[..], &utf16, &marked] {
            assert_eq!(decode(bytes).unwrap().text, "a 1\n");
        }
    }

    #[test]
    fn a_program_is_not_text() {
        assert!(decode(b"\x7fELF\x02\x01\x01\0\0\0").is_none());
    }

    #[test]
    fn escapes_become_visible() {
        assert_eq!(visible("\x1b[2J\u{202e}é\n"), "\\x1b[2J\\u{202e}é\n");
    }
}
