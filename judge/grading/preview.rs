//! Short, printable pieces of what programs wrote.

use std::fmt::Write;

use crate::files::text::visible;

/// Text with control characters and bytes that are not UTF-8 spelled out.
pub fn printable(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text.push_str(&visible(chunk.valid()));
        for byte in chunk.invalid() {
            let _ = write!(text, "\\x{byte:02x}");
        }
    }
    text
}

/// About the first `max_bytes`, printable, with `…` if there is more.
pub fn head(bytes: &[u8], max_bytes: usize) -> String {
    if bytes.len() <= max_bytes {
        return printable(bytes);
    }
    printable(&bytes[..character_start(bytes, max_bytes)]) + "…"
}

/// About `width` bytes that include `focus`, printable, with `…` on each side that has more.
pub fn around(bytes: &[u8], focus: usize, width: usize) -> String {
    let start = focus.saturating_sub(width / 2).min(bytes.len().saturating_sub(width));
    let start = character_start(bytes, start);
    let mark = if start > 0 { "…" } else { "" };
    format!("{mark}{}", head(&bytes[start..], width))
}

/// Where the UTF-8 character that holds byte `index` starts.
fn character_start(bytes: &[u8], index: usize) -> usize {
    let starts_character = |&at: &usize| bytes.get(at).is_none_or(|byte| byte & 0xc0 != 0x80);
    (index.saturating_sub(3)..=index).rev().find(starts_character).unwrap_or(index)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cuts_fall_between_characters() {
        let text = "博弈".repeat(10);
        assert_eq!(head(text.as_bytes(), 7), "博弈…");
        assert_eq!(around(text.as_bytes(), 31, 8), "…弈博…");
    }

    #[test]
    fn stray_bytes_and_escapes_are_spelled_out() {
        assert_eq!(printable(b"a\xfe\x1b[0m\r\n"), "a\\xfe\\x1b[0m\\r\n");
    }
}
