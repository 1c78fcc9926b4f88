//! Arguments of the commands that the judge suggests.

use std::fmt::Display;

use super::submit::one_line;

/// For a POSIX shell. A path that starts with `-` gets `./`, so that it is not read as a flag.
pub fn shell_word(word: impl Display) -> String {
    let word = word.to_string();
    let word = if word.starts_with('-') { format!("./{word}") } else { word };
    let is_plain = |character: char| character.is_alphanumeric() || "-_./+,:".contains(character);
    if !word.is_empty() && word.chars().all(is_plain) {
        word
    } else if one_line(&word) == word {
        format!("'{}'", word.replace('\'', r"'\''"))
    } else {
        // Control characters must not reach the terminal, even inside quotes.
        let octal: String = word.bytes().map(|byte| format!("\\{byte:03o}")).collect();
        format!("\"$(printf '{octal}')\"")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shell_reads_each_word_back_as_it_was() {
        for word in ["nim.rs", "week 1/練習 (2).cpp", "it's $HOME `x`", "a\x1b[2J%s\\n", ""] {
            let quoted = shell_word(word);
            let shell = std::process::Command::new("sh")
                .args(["-c", &format!("printf %s {quoted}")])
                .output();
            assert_eq!(shell.unwrap().stdout, word.as_bytes());
            assert!(!quoted.contains('\x1b'));
        }
    }
}
