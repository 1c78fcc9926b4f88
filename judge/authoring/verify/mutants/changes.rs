//! The small slips that can be made in a source file.

use std::ops::Range;

/// One slip: `to` in place of each of `spans`, which all read `from`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    spans: Vec<Range<usize>>,
    pub from: String,
    pub to: String,
}

#[rustfmt::skip]
const SWAPS: &[(&str, &[&str])] = &[
    ("<", &["<=", ">"]), ("<=", &["<", "=="]), (">", &[">=", "<"]), (">=", &[">", "=="]),
    ("==", &["!=", "<=", ">="]), ("!=", &["==", "<", ">"]),
    ("+", &["-"]), ("-", &["+"]), ("*", &["+"]), ("/", &["%"]), ("%", &["/"]),
    ("+=", &["-=", "="]), ("-=", &["+="]), ("*=", &["+="]), ("/=", &["%="]), ("%=", &["/="]),
    ("^", &["|", "+"]), ("|", &["^", "&"]), ("&", &["|"]),
    ("^=", &["|=", "+=", "="]), ("|=", &["^=", "="]), ("&=", &["|="]),
    ("<<", &[">>"]), (">>", &["<<"]), ("<<=", &[">>="]), (">>=", &["<<="]),
    ("&&", &["||"]), ("||", &["&&"]), ("and", &["or"]), ("or", &["and"]),
    ("..", &["..="]), ("..=", &[".."]),
    ("min", &["max"]), ("max", &["min"]), ("any", &["all"]), ("all", &["any"]),
    ("true", &["false"]), ("false", &["true"]), ("True", &["False"]), ("False", &["True"]),
];

#[rustfmt::skip]
const NARROWER: &[(&str, &str)] = &[
    ("u128", "u64"), ("i128", "i64"), ("u64", "u32"), ("i64", "i32"), ("u32", "u16"),
    ("i32", "i16"), ("u16", "u8"), ("f64", "f32"), ("long long", "int"), ("long", "int"),
    ("int64_t", "int32_t"), ("uint64_t", "uint32_t"), ("__int128", "long long"), ("double", "float"),
];

/// Tokens of several characters that are not words, longest first.
const COMPOUNDS: &[&str] = &[
    "long long",
    "<<=",
    ">>=",
    "..=",
    "===",
    "!==",
    "<<",
    ">>",
    "<=",
    ">=",
    "==",
    "!=",
    "&&",
    "||",
    "+=",
    "-=",
    "*=",
    "/=",
    "%=",
    "^=",
    "|=",
    "&=",
    "..",
    "->",
    "=>",
    "++",
    "--",
    "**",
    "//",
];

impl Change {
    pub fn apply(&self, source: &str) -> String {
        let mut changed = source.to_owned();
        for span in self.spans.iter().rev() {
            changed.replace_range(span.clone(), &self.to);
        }
        changed
    }

    /// The line and column, from 1; `None` if the change is made throughout.
    pub fn place(&self, source: &str) -> Option<(usize, usize)> {
        let [span] = &self.spans[..] else { return None };
        let before = &source[..span.start];
        let column = before.chars().rev().take_while(|&character| character != '\n').count();
        Some((before.matches('\n').count() + 1, column + 1))
    }
}

/// `extension` tells the language. Some of the changes will not compile.
pub fn all(source: &str, extension: &str) -> Vec<Change> {
    let tokens = tokens(source, extension);
    let mut changes = Vec::new();
    let mut add = |spans: Vec<Range<usize>>, from: &str, to: &str| {
        changes.push(Change { spans, from: from.to_owned(), to: to.to_owned() });
    };
    for span in &tokens {
        let token = &source[span.clone()];
        let swaps = SWAPS.iter().filter(|(from, _)| *from == token).flat_map(|(_, to)| *to);
        let narrower = NARROWER.iter().filter(|(from, _)| *from == token).map(|(_, to)| to);
        if extension != "rs" || !is_rust_punctuation(source, span) {
            swaps.chain(narrower).for_each(|to| add(vec![span.clone()], token, to));
        }
        if !source[..span.start].ends_with('.') || source[..span.start].ends_with("..") {
            off_by_one(token).iter().for_each(|to| add(vec![span.clone()], token, to));
        }
    }
    for (from, to) in NARROWER {
        let spans = tokens.iter().filter(|&span| source[span.clone()] == **from);
        let spans: Vec<_> = spans.cloned().collect();
        if spans.len() > 1 {
            add(spans, from, to);
        }
    }
    changes
}

/// Brackets of generics and closures, and signs of references, touch a neighbour; operators in
/// formatted Rust have a space on each side.
fn is_rust_punctuation(source: &str, span: &Range<usize>) -> bool {
    let (before, after) = (&source[..span.start], &source[span.end..]);
    let is_spaced = before.ends_with(char::is_whitespace) && after.starts_with(char::is_whitespace);
    match &source[span.clone()] {
        "||" => before.trim_end().ends_with(['=', '(', ',']),
        "<" | ">" | ">>" | "&" | "&&" | "|" | "*" => !is_spaced,
        _ => false,
    }
}

/// For a whole number, with or without a suffix such as `u64`.
fn off_by_one(token: &str) -> Vec<String> {
    let token = token.replace('_', "");
    let (radix, digits) = match token.split_at_checked(2) {
        Some(("0x", digits)) => (16, digits),
        Some(("0b", digits)) => (2, digits),
        _ => (10, &*token),
    };
    let end = digits.find(|digit: char| !digit.is_digit(radix)).unwrap_or(digits.len());
    let (digits, suffix) = digits.split_at(end);
    let Ok(number) = u128::from_str_radix(digits, radix) else { return Vec::new() };
    if suffix.starts_with(['e', 'E']) {
        return Vec::new();
    }
    let neighbours = [number.checked_add(1), number.checked_sub(1)];
    neighbours.into_iter().flatten().map(|number| format!("{number}{suffix}")).collect()
}

/// The words, numbers and operators outside comments, strings and import lines.
fn tokens(source: &str, extension: &str) -> Vec<Range<usize>> {
    let is_word = |character: char| character.is_alphanumeric() || character == '_';
    let comment = if extension == "py" { "#" } else { "//" };
    let (mut tokens, mut at) = (Vec::new(), 0);
    while let Some(first) = source[at..].chars().next() {
        let rest = &source[at..];
        let through = |end: &str, skip: usize| {
            rest[skip..].find(end).map_or(rest.len(), |found| skip + found + end.len())
        };
        let is_lifetime = extension == "rs"
            && rest.chars().nth(1) != Some('\\')
            && rest.chars().nth(2) != Some('\'');
        if [comment, "#include", "#[", "use ", "import "]
            .iter()
            .any(|start| rest.starts_with(start))
        {
            at += through("\n", 0);
        } else if rest.starts_with("/*") {
            at += through("*/", 2);
        } else if first == '"' || (first == '\'' && !is_lifetime) {
            at += quoted_length(rest, first);
        } else {
            let length = match COMPOUNDS.iter().find(|compound| rest.starts_with(**compound)) {
                Some(compound) => compound.len(),
                None if is_word(first) => rest.find(|next| !is_word(next)).unwrap_or(rest.len()),
                None => first.len_utf8(),
            };
            tokens.push(at..at + length);
            at += length;
        }
    }
    tokens
}

fn quoted_length(text: &str, quote: char) -> usize {
    let mut escaped = false;
    let end = text[1..].find(|character| {
        let closes = character == quote && !escaped;
        escaped = character == '\\' && !escaped;
        closes
    });
    end.map_or(text.len(), |end| end + 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mutants(source: &str, extension: &str) -> Vec<String> {
        all(source, extension).iter().map(|change| change.apply(source)).collect()
    }

    #[test]
    fn constants_operators_and_types_change() {
        assert_eq!(mutants("a % 1_0u8", "rs"), ["a / 1_0u8", "a % 11u8", "a % 9u8"]);
        assert_eq!(mutants("f(u64, u64)", "rs"), ["f(u32, u64)", "f(u64, u32)", "f(u32, u32)"]);
        assert_eq!(mutants("long long x", "cpp"), ["int x"]);
    }

    #[test]
    fn comments_strings_and_brackets_stay() {
        let rust = "// 1 < 2\nlet f = || g::<Vec<&'a T>>(\"\\\"1 + 2\", '1', |x| *x.0); /* 3 */";
        assert_eq!(mutants(rust, "rs"), [""; 0]);
        assert_eq!(mutants("x = '1' # a + b", "py"), [""; 0]);
    }
}
