//! A formula as MathML Core, spaced as TeX would space it.

use super::symbols::{BAR, OVERLINE};
use super::{Class, Font, Formula, Layout, Node, classes};
use crate::markup::escape_html;

/// Browsers never break inside `<math>`, so an inline formula with more nodes is cut in pieces.
const UNBROKEN_NODES: usize = 12;

#[derive(Clone, Copy, Default)]
struct Context {
    font: Option<Font>,
    in_script: bool,
    displayed: bool,
}

impl Formula {
    /// One `<math>` for each stretch between places where a line may break.
    pub fn to_inline_mathml(&self) -> Vec<String> {
        let (mut pieces, mut piece, mut depth) = (Vec::new(), String::new(), 0);
        let elements = elements(&self.nodes, Context::default());
        for (element, class) in elements.iter().zip(classes(&self.nodes)) {
            piece += element;
            depth += i32::from(class == Class::Open) - i32::from(class == Class::Close);
            let may_break = matches!(class, Class::Relation | Class::Binary | Class::Punctuation);
            if may_break && depth <= 0 && self.nodes.len() > UNBROKEN_NODES {
                pieces.push(std::mem::take(&mut piece));
            }
        }
        pieces.push(piece);
        pieces.iter().map(|piece| format!("<math>{piece}</math>")).collect()
    }

    pub fn to_display_mathml(&self) -> String {
        let row = row(&self.nodes, Context { displayed: true, ..Context::default() });
        format!("<math display=\"block\">{row}</math>")
    }
}

fn row(nodes: &[Node], context: Context) -> String {
    format!("<mrow>{}</mrow>", elements(nodes, context).concat())
}

/// Each node, with the space that follows it.
fn elements(nodes: &[Node], context: Context) -> Vec<String> {
    let classes = classes(nodes);
    let gap_after = |index: usize| {
        use Class::*;
        let is_word = |node: &Node| matches!(node, Node::Atom(_, text) if text == "mod");
        match (classes[index], classes.get(index + 1)) {
            (_, None) | (Open, _) | (_, Some(Close | Punctuation)) => 0,
            _ if nodes[index..=index + 1].iter().any(is_word) => 5,
            (Function, Some(Ordinary | Number)) if context.in_script => 3,
            _ if context.in_script => 0,
            (Relation, Some(Relation)) | (Function, Some(Open)) => 0,
            (Relation, _) | (_, Some(Relation)) => 5,
            (Binary, _) | (_, Some(Binary)) => 4,
            (Punctuation | Function | Large, _) | (_, Some(Function | Large)) => 3,
            _ => 0,
        }
    };
    (nodes.iter().enumerate())
        .map(|(index, node)| match gap_after(index) {
            0 => element(node, context),
            gap => element(node, context) + &space(gap),
        })
        .collect()
}

fn space(eighteenths: i8) -> String {
    format!("<mspace width=\"{:.2}em\"/>", f32::from(eighteenths.max(0)) / 18.0)
}

fn element(node: &Node, context: Context) -> String {
    let inner = |node: &Node| element(node, context);
    match node {
        Node::Atom(class, text) => atom(*class, text, context.font),
        Node::Text(text) => {
            format!("<mtext>{}</mtext>", lettered(text, context.font).replace(' ', "\u{a0}"))
        }
        Node::Space(width) => space(*width),
        Node::Group(nodes) => row(nodes, context),
        Node::Styled(font, node) => element(node, Context { font: Some(*font), ..context }),
        Node::Fenced(open, nodes, close) => fenced(open, &row(nodes, context), close),
        Node::Scripts { base, below, above } => scripts(base, below, above, context),
        Node::Fraction(top, bottom) => format!("<mfrac>{}{}</mfrac>", inner(top), inner(bottom)),
        Node::Binomial(top, bottom) => {
            let stack =
                format!("<mfrac linethickness=\"0\">{}{}</mfrac>", inner(top), inner(bottom));
            fenced("(", &stack, ")")
        }
        Node::Root { index: None, body } => format!("<msqrt>{}</msqrt>", inner(body)),
        Node::Root { index: Some(index), body } => {
            format!("<mroot>{}{}</mroot>", inner(body), inner(index))
        }
        Node::Accent(BAR | OVERLINE, node) => {
            format!("<mrow class=\"overline\">{}</mrow>", inner(node))
        }
        Node::Accent(mark, node) => {
            format!("<mover accent=\"true\">{}<mo>{mark}</mo></mover>", inner(node))
        }
        Node::Table(layout, rows) => table(*layout, rows, context),
    }
}

fn atom(class: Class, text: &str, font: Option<Font>) -> String {
    let is_italic = |letter: char| letter.is_lowercase() || letter.is_ascii_uppercase();
    let shown = lettered(text, font);
    match class {
        Class::Number => format!("<mn>{shown}</mn>"),
        Class::Large => format!("<mo lspace=\"0\" rspace=\"0\">{shown}</mo>"),
        Class::Ordinary if font != Some(Font::Upright) && text.chars().all(is_italic) => {
            format!("<mi>{shown}</mi>")
        }
        // Unlike `<mo>`, this brings no spacing or stretching of its own.
        _ => format!("<mi mathvariant=\"normal\">{}</mi>", shown.replace('·', "⋅")),
    }
}

/// MathML Core has no font attribute: each font is a range of Unicode.
fn lettered(text: &str, font: Option<Font>) -> String {
    let (capitals, exceptions) = match font {
        Some(Font::Bold) => (0x1d400, ""),
        Some(Font::Calligraphic) => (0x1d49c, "BℬEℰFℱHℋIℐLℒMℳRℛeℯgℊoℴ"),
        Some(Font::Blackboard) => (0x1d538, "CℂHℍNℕPℙQℚRℝZℤ"),
        Some(Font::Typewriter) => (0x1d670, ""),
        _ => return escape_html(text),
    };
    let letter = |plain: char| {
        let offset = match plain {
            'A'..='Z' => plain as u32 - 'A' as u32,
            'a'..='z' => plain as u32 - 'a' as u32 + 26,
            _ => return None,
        };
        let exception = exceptions.chars().skip_while(|&known| known != plain).nth(1);
        exception.or(char::from_u32(capitals + offset))
    };
    escape_html(&text.chars().map(|plain| letter(plain).unwrap_or(plain)).collect::<String>())
}

fn fenced(open: &str, inside: &str, close: &str) -> String {
    let fence = |text: &str| match text {
        "" => String::new(),
        _ => format!(
            "<mo stretchy=\"true\" symmetric=\"true\" lspace=\"0\" rspace=\"0\">{text}</mo>"
        ),
    };
    format!("<mrow>{}{inside}{}</mrow>", fence(open), fence(close))
}

fn scripts(
    base: &Node,
    below: &Option<Box<Node>>,
    above: &Option<Box<Node>>,
    context: Context,
) -> String {
    let small = Context { in_script: true, displayed: false, ..context };
    // A font's prime is small and raised already.
    if let Some(primes) = above.as_ref().filter(|node| node.to_text().chars().all(|c| c == '′')) {
        let primed = format!("<mrow>{}{}</mrow>", element(base, context), element(primes, context));
        return match below {
            Some(below) => format!("<msub>{primed}{}</msub>", element(below, small)),
            None => primed,
        };
    }
    let takes_limits = context.displayed
        && matches!(base, Node::Atom(class, text)
            if *class == Class::Large || ["max", "min", "lim"].contains(&text.as_str()));
    let tag = match (below.is_some(), above.is_some(), takes_limits) {
        (true, true, false) => "msubsup",
        (true, false, false) => "msub",
        (false, _, false) => "msup",
        (true, true, true) => "munderover",
        (true, false, true) => "munder",
        (false, _, true) => "mover",
    };
    let scripts: String = below.iter().chain(above).map(|node| element(node, small)).collect();
    format!("<{tag}>{}{scripts}</{tag}>", element(base, context))
}

fn table(layout: Layout, rows: &[Vec<Vec<Node>>], context: Context) -> String {
    let attributes = match layout {
        Layout::Aligned => " class=\"aligned\" displaystyle=\"true\"",
        Layout::Cases => " class=\"cases\"",
        Layout::Centred => "",
    };
    let rows = rows.iter().map(|cells| {
        let cells = cells.iter().map(|cell| format!("<mtd>{}</mtd>", row(cell, context)));
        format!("<mtr>{}</mtr>", cells.collect::<String>())
    });
    format!("<mtable{attributes}>{}</mtable>", rows.collect::<String>())
}
