//! Breaks styled text into lines, by the rules of English and of Chinese.

use anstyle::Style;
use unicode_width::UnicodeWidthChar;

const NEVER_STARTS_A_LINE: &str = "，。、；：！？）」』》〉】〕．％…—,.;:!?)]”’";
const NEVER_ENDS_A_LINE: &str = "（「『《〈【〔([“‘";

#[derive(Clone, Copy)]
pub struct Glyph {
    pub character: char,
    pub style: Style,
    /// No line may end just after this glyph.
    pub glued: bool,
}

pub fn is_wide(character: char) -> bool {
    character.width() == Some(2)
}

pub fn is_wide_punctuation(character: char) -> bool {
    matches!(character, '\u{3001}'..='\u{303f}' | '\u{ff01}'..='\u{ff65}')
        && !character.is_alphanumeric()
}

pub fn never_starts_a_line(character: char) -> bool {
    NEVER_STARTS_A_LINE.contains(character)
}

pub fn never_ends_a_line(character: char) -> bool {
    NEVER_ENDS_A_LINE.contains(character)
}

pub fn width(glyphs: &[Glyph]) -> usize {
    glyphs.iter().filter_map(|glyph| glyph.character.width()).sum()
}

/// Lines of at most `columns`. A word that is longer than that is cut.
pub fn lines(glyphs: &[Glyph], columns: usize) -> Vec<&[Glyph]> {
    let mut lines = Vec::new();
    let mut rest = trim(glyphs);
    while !rest.is_empty() {
        let (line, after) = rest.split_at(line_length(rest, columns));
        lines.push(trim(line));
        rest = trim(after);
    }
    lines
}

fn line_length(glyphs: &[Glyph], columns: usize) -> usize {
    let (mut used, mut last_break) = (0, None);
    for (index, glyph) in glyphs.iter().enumerate() {
        if index > 0 && may_break(glyphs[index - 1], *glyph) {
            last_break = Some(index);
        }
        used += glyph.character.width().unwrap_or(0);
        if used > columns && glyph.character != ' ' {
            return last_break.unwrap_or(index.max(1));
        }
    }
    glyphs.len()
}

fn may_break(before: Glyph, after: Glyph) -> bool {
    let (left, right) = (before.character, after.character);
    let at_space = left == ' ' && !(is_wide(right) && never_starts_a_line(right));
    !before.glued && (at_space || may_break_in_chinese(left, right))
}

pub fn may_break_in_chinese(left: char, right: char) -> bool {
    (is_wide(left) || is_wide(right)) && !never_ends_a_line(left) && !never_starts_a_line(right)
}

fn trim(glyphs: &[Glyph]) -> &[Glyph] {
    let is_ink = |glyph: &Glyph| glyph.character != ' ';
    let start = glyphs.iter().position(is_ink).unwrap_or(0);
    let end = glyphs.iter().rposition(is_ink).map_or(0, |last| last + 1);
    &glyphs[start..end]
}

/// The text with its escape codes.
pub fn paint(glyphs: &[Glyph]) -> String {
    let runs = glyphs.chunk_by(|left, right| left.style == right.style);
    runs.map(|run| {
        let (style, text) = (run[0].style, String::from_iter(run.iter().map(|g| g.character)));
        format!("{style}{text}{style:#}")
    })
    .collect()
}
