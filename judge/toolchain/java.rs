//! Reads from a Java source what its file must be called and which class to start.

#[derive(Debug, PartialEq, Eq)]
pub struct Outline {
    pub file_stem: String,
    /// With its package. `None` if no class has a `main` method.
    pub main_class: Option<String>,
}

/// Also the name of the class that Java makes around a `main` that stands alone.
const USUAL: &str = "Main";

pub fn outline(text: &str) -> Outline {
    let tokens = tokens(text);
    let mut package = String::new();
    let mut public = None;
    let mut mains: Vec<String> = Vec::new();
    // One item for each open brace: the class that it began, if it began one.
    let mut open: Vec<Option<&str>> = Vec::new();
    let (mut declared, mut is_public) = (None, false);
    for index in 0..tokens.len() {
        let follows_dot = index > 0 && tokens[index - 1] == ".";
        match tokens[index..] {
            ["package", ref rest @ ..] if open.is_empty() && package.is_empty() => {
                package = rest.iter().copied().take_while(|&token| token != ";").collect();
                package.push('.');
            }
            ["public", ..] if open.is_empty() => is_public = true,
            ["class" | "interface" | "enum", name, ..] | ["record", name, "(" | "<", ..]
                if !follows_dot =>
            {
                declared = Some(name);
                if open.is_empty() && std::mem::take(&mut is_public) {
                    public = public.or(declared);
                }
            }
            ["{", ..] => open.push(declared.take()),
            ["}", ..] => _ = open.pop(),
            ["void", "main", "(", ..] => {
                let classes: Option<Vec<&str>> = open.iter().take(16).copied().collect();
                let name =
                    |path: Vec<&str>| if path.is_empty() { USUAL.into() } else { path.join("$") };
                mains.extend(classes.map(name));
            }
            _ => {}
        }
    }
    let preferred = |wanted: &str| mains.iter().find(|name| *name == wanted);
    let main = public.and_then(preferred).or(preferred(USUAL)).or(mains.first());
    let is_file_name = |name: &&str| name.len() < 200 && name.chars().all(is_word);
    Outline {
        file_stem: public.filter(is_file_name).unwrap_or(USUAL).to_owned(),
        main_class: main.map(|name| format!("{package}{name}")),
    }
}

fn is_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_' || character == '$'
}

/// Words and single punctuation marks, without comments and literals.
fn tokens(text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        rest = if let Some(comment) = rest.strip_prefix("//") {
            comment.split_once('\n').unwrap_or_default().1
        } else if let Some(comment) = rest.strip_prefix("/*") {
            comment.split_once("*/").unwrap_or_default().1
        } else if let Some(quote) = ["\"\"\"", "\"", "'"].iter().find(|&&q| rest.starts_with(q)) {
            after_literal(&rest[quote.len()..], quote)
        } else {
            let word = rest.find(|character| !is_word(character)).unwrap_or(rest.len());
            let (token, after) = rest.split_at(word.max(first.len_utf8()));
            tokens.push(token);
            after
        }
        .trim_start();
    }
    tokens
}

fn after_literal<'a>(body: &'a str, quote: &str) -> &'a str {
    let mut characters = body.chars();
    loop {
        if let Some(after) = characters.as_str().strip_prefix(quote) {
            return after;
        }
        match characters.next() {
            Some('\\') => _ = characters.next(),
            Some(_) => {}
            None => return "",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_outline(text: &str, file_stem: &str, main_class: Option<&str>) {
        let (file_stem, main_class) = (file_stem.to_owned(), main_class.map(str::to_owned));
        assert_eq!(outline(text), Outline { file_stem, main_class });
    }

    #[test]
    fn comments_and_literals_name_no_class() {
        let text = r#"/* public class A { */ package x.y; // public class B {
            class Helper { char c = '{'; String s = "\" void main( {"; Object o = Helper.class; }
            public final class Solver { public static void main(String[] a) {} }"#;
        assert_outline(text, "Solver", Some("x.y.Solver"));
    }

    #[test]
    fn main_may_be_in_a_class_that_is_not_the_public_one() {
        assert_outline("public class A {} class B { static void main() {} }", "A", Some("B"));
        assert_outline("class A { static class B { void main() {} } }", "Main", Some("A$B"));
        assert_outline("void main() {}", "Main", Some("Main"));
        assert_outline("public class A { /* void main(", "A", None);
    }
}
