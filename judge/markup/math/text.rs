//! A formula as Unicode text.

use unicode_width::UnicodeWidthStr;

use super::{Class, Font, Formula, Layout, Node, classes};

/// Pairs of a character and its raised or lowered form.
const RAISED: &str =
    "0⁰1¹2²3³4⁴5⁵6⁶7⁷8⁸9⁹+⁺−⁻=⁼(⁽)⁾aᵃbᵇcᶜdᵈeᵉfᶠgᵍhʰiⁱjʲkᵏlˡmᵐnⁿoᵒpᵖrʳsˢtᵗuᵘvᵛwʷxˣyʸzᶻ′′∗*∘°";
const LOWERED: &str = "0₀1₁2₂3₃4₄5₅6₆7₇8₈9₉+₊−₋=₌(₍)₎aₐeₑhₕiᵢjⱼkₖlₗmₘnₙoₒpₚrᵣsₛtₜuᵤvᵥxₓ";
const BLACKBOARD: &str = "CℂNℕPℙQℚRℝZℤ";

impl Formula {
    pub fn to_text(&self) -> String {
        row(&self.nodes, true).trim().to_owned()
    }

    /// For a displayed formula, where a final table gets a line for each of its rows.
    pub fn to_lines(&self) -> Vec<String> {
        let is_stop = |node: &Node| matches!(node, Node::Atom(_, text) if ".,".contains(text));
        let end = self.nodes.iter().rposition(|node| !is_stop(node)).map_or(0, |last| last + 1);
        if let [before @ .., Node::Fenced(open, inner, close)] = &self.nodes[..end]
            && let [Node::Table(layout, rows)] = &inner[..]
        {
            let lead = row(before, true);
            let mut lines = table_lines(*layout, rows);
            for (index, line) in lines.iter_mut().enumerate() {
                let lead = if index == 0 { lead.clone() } else { " ".repeat(lead.width()) };
                let gap = if open.is_empty() { "" } else { " " };
                *line = format!("{lead}{open}{gap}{line}{gap}{close}").trim_end().to_owned();
            }
            if let Some(last) = lines.last_mut() {
                last.push_str(row(&self.nodes[end..], true).trim());
            }
            return lines;
        }
        vec![self.to_text()]
    }
}

impl Node {
    pub(super) fn to_text(&self) -> String {
        text(self, true)
    }
}

/// Scripts are set without spaces.
fn row(nodes: &[Node], spaced: bool) -> String {
    let classes = classes(nodes);
    let mut line = String::new();
    for (index, (node, &class)) in nodes.iter().zip(&classes).enumerate() {
        let previous = index.checked_sub(1).map(|index| (&nodes[index], classes[index]));
        let mut part = text(node, spaced);
        let is_factor = |class| matches!(class, Class::Ordinary | Class::Number | Class::Open);
        let before_factor = nodes.get(index + 1).is_some_and(|next| {
            is_factor(next.class()) && !matches!(next, Node::Space(_)) && !is_atom(next, ".")
        });
        let after_slash = previous.is_some_and(|(node, _)| is_atom(node, "/"));
        if matches!(node, Node::Fraction(..)) && (before_factor || after_slash) {
            part = format!("({part})");
        }
        if previous.is_some_and(|previous| needs_space(previous, (node, class), spaced))
            && !line.ends_with(' ')
        {
            line.push(' ');
        }
        line += if line.ends_with(' ') && part != "   " { part.trim_start() } else { &part };
    }
    if spaced && classes.last() == Some(&Class::Relation) {
        line.push(' ');
    }
    line
}

fn is_atom(node: &Node, wanted: &str) -> bool {
    matches!(node, Node::Atom(_, text) if text == wanted)
}

fn needs_space(left: (&Node, Class), right: (&Node, Class), spaced: bool) -> bool {
    use Class::*;
    match (left.1, right.1) {
        _ if is_atom(left.0, "mod") || is_atom(right.0, "mod") => true,
        (Open, _) | (_, Close | Punctuation) | (Relation, Relation) => false,
        (Binary | Relation | Punctuation, _) | (_, Binary | Relation) => spaced,
        (Function, Open) => matches!(left.0, Node::Scripts { .. }) && !is_atom(right.0, "("),
        (Function | Large, _) => true,
        (_, Function | Large) => !is_atom(left.0, "/") && !is_atom(left.0, "−"),
        // Otherwise `a_b c` and `√5 x` would seem to go on.
        _ => match left.0 {
            Node::Root { .. } => !is_atom(right.0, "/") && !is_atom(right.0, "."),
            Node::Scripts { below, above, .. } => {
                let flat = |script: &Option<Box<Node>>, forms| {
                    script.as_ref().is_some_and(|node| convert(&text(node, false), forms).is_none())
                };
                (flat(below, LOWERED) || flat(above, RAISED))
                    && right.1 != Open
                    && !matches!(right.0, Node::Atom(_, text) if "./|".contains(text))
            }
            _ => false,
        },
    }
}

fn text(node: &Node, spaced: bool) -> String {
    match node {
        Node::Atom(_, text) | Node::Text(text) => text.clone(),
        Node::Space(..=0) => String::new(),
        Node::Space(1..18) => " ".to_owned(),
        Node::Space(_) => "   ".to_owned(),
        Node::Group(nodes) => row(nodes, spaced),
        Node::Styled(font, inner) => {
            let plain = text(inner, spaced);
            convert(&plain, BLACKBOARD).filter(|_| *font == Font::Blackboard).unwrap_or(plain)
        }
        Node::Fenced(open, nodes, close) => format!("{open}{}{close}", row(nodes, spaced)),
        Node::Scripts { base, below, above } => {
            let base = match &**base {
                Node::Fraction(..) | Node::Root { .. } => format!("({})", text(base, spaced)),
                _ => text(base, spaced),
            };
            let (below, above) = (script(below, '_', LOWERED), script(above, '^', RAISED));
            if above.starts_with('′') { base + &above + &below } else { base + &below + &above }
        }
        Node::Fraction(top, bottom) => {
            format!("{}/{}", operand(top, spaced), operand(bottom, spaced))
        }
        Node::Binomial(top, bottom) => {
            format!("C({}, {})", text(top, spaced), text(bottom, spaced))
        }
        Node::Root { index, body } => {
            format!("{}√{}", script(index, '^', RAISED), operand(body, spaced))
        }
        Node::Accent(accent, inner) => {
            text(inner, spaced).chars().flat_map(|letter| [letter, *accent]).collect()
        }
        Node::Table(_, rows) => {
            let cells = |cells: &Vec<Vec<Node>>| {
                let cells = cells.iter().map(|cell| row(cell, spaced).trim().to_owned());
                cells.collect::<Vec<_>>().join(" ")
            };
            rows.iter().map(cells).collect::<Vec<_>>().join("; ")
        }
    }
}

/// In brackets, unless it is one symbol or number.
fn operand(node: &Node, spaced: bool) -> String {
    fn is_single(node: &Node) -> bool {
        match node {
            Node::Group(nodes) => matches!(&nodes[..], [only] if is_single(only)),
            Node::Fraction(..) | Node::Table(..) => false,
            _ => true,
        }
    }
    if is_single(node) { text(node, spaced) } else { format!("({})", text(node, spaced)) }
}

fn script(script: &Option<Box<Node>>, mark: char, forms: &str) -> String {
    let Some(node) = script else { return String::new() };
    let plain = text(node, false);
    convert(&plain, forms).unwrap_or_else(|| match plain.chars().count() {
        1 => format!("{mark}{plain}"),
        _ => format!("{mark}({plain})"),
    })
}

/// `None` unless `pairs` has a form for every character.
fn convert(text: &str, pairs: &str) -> Option<String> {
    let pairs = pairs.chars().step_by(2).zip(pairs.chars().skip(1).step_by(2));
    text.chars()
        .map(|plain| pairs.clone().find(|pair| pair.0 == plain).map(|pair| pair.1))
        .collect()
}

fn table_lines(layout: Layout, rows: &[Vec<Vec<Node>>]) -> Vec<String> {
    let rows: Vec<Vec<String>> = (rows.iter())
        .map(|cells| cells.iter().map(|cell| row(cell, true).trim().to_owned()).collect())
        .collect();
    let mut lines = vec![String::new(); rows.len()];
    for column in 0..rows.iter().map(Vec::len).max().unwrap_or(0) {
        let cells = rows.iter().map(|cells| cells.get(column).map_or("", String::as_str));
        let width = cells.clone().map(str::width).max().unwrap_or(0);
        let ends_left_side = layout == Layout::Aligned && column % 2 == 0;
        for (line, cell) in lines.iter_mut().zip(cells) {
            let padding = " ".repeat(width - cell.width());
            *line += &match (ends_left_side, layout) {
                (true, _) => format!("{padding}{cell} "),
                (false, Layout::Centred) => format!("{padding}{cell}  "),
                (false, _) => format!("{cell}{padding}   "),
            };
        }
    }
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}
