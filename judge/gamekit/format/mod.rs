//! The layout and bounds of an input file, written once. Reading, writing, validation,
//! enumerating, drawing, shrinking and starter programs all follow from it.

mod block;
mod complete;
mod field;
mod formula;
mod graph;
mod parse;
mod random;
mod reader;
mod smallest;
mod syntax;
mod values;

pub(crate) use self::block::{Block, Shape};
pub(crate) use self::complete::Slot;
pub use self::field::{Bound, Field, int};
pub(crate) use self::formula::{Formula, Operator, Place, Span};
pub(crate) use self::random::Scale;
pub(crate) use self::reader::{Check, Reader, Spacing, checked, quote};
pub(crate) use self::syntax::Cursor;
use crate::case::Case;
use crate::column::magnitude;
use crate::message::Message;
use crate::say;

/// An input file: the count of games `T` on line 1, then the games, each laid out as given here.
/// [`Format::parse`] can also describe a file of one game, with no `T`.
#[derive(Clone, Debug)]
pub struct Format {
    pub(crate) has_count: bool,
    pub(crate) most_games: u64,
    pub(crate) blocks: Vec<Block>,
    /// Bounds on a formula's total over the file, such as that of `r*c`.
    pub(crate) sums: Vec<(Formula, u64)>,
    /// Why the text that it was parsed from is no format.
    fault: Option<Message>,
}

impl Default for Format {
    fn default() -> Self {
        Self::new()
    }
}

impl Format {
    /// Up to 1000 games.
    pub fn new() -> Self {
        Self {
            has_count: true,
            most_games: 1000,
            blocks: Vec::new(),
            sums: Vec::new(),
            fault: None,
        }
    }

    /// The largest `T`.
    pub fn games(self, most_games: u64) -> Self {
        Self { has_count: true, most_games, ..self }
    }

    /// One line of single numbers.
    pub fn line(self, fields: impl IntoIterator<Item = Field>) -> Self {
        self.block(Shape::Line, None, fields.into_iter().collect())
    }

    /// One line of `count` numbers, where `count` names an earlier number.
    pub fn list(self, count: &'static str, field: Field) -> Self {
        self.block(Shape::List, Some(count), vec![field])
    }

    /// `count` lines, where `count` names an earlier number, as `"m"` or `"n-1"`.
    pub fn rows(self, count: &'static str, fields: impl IntoIterator<Item = Field>) -> Self {
        self.block(Shape::Rows, Some(count), fields.into_iter().collect())
    }

    /// No item of the list, or none of the rows, just added may repeat.
    pub fn distinct(mut self) -> Self {
        if let Some(block) = self.blocks.last_mut() {
            block.distinct = true;
        }
        self
    }

    fn block(mut self, shape: Shape, count: Option<&'static str>, fields: Vec<Field>) -> Self {
        let count = count.map(|count| match count.strip_suffix("-1") {
            Some(name) => {
                Formula::binary(Operator::Subtract, Formula::Single(name), Formula::Number(1))
            }
            None => Formula::Single(count),
        });
        self.blocks.push(Block::new(shape, count, fields));
        self
    }

    /// Finds mistakes in the declaration itself.
    pub(crate) fn check_names(&self) -> Result<(), Message> {
        if let Some(fault) = &self.fault {
            return Err(fault.clone());
        }
        if self.most_games == 0 || self.blocks.is_empty() {
            return Err(say::format_is_empty());
        }
        let mut singles: Vec<&str> = Vec::new();
        let mut all: Vec<&str> = if self.has_count { vec!["T"] } else { Vec::new() };
        for block in &self.blocks {
            if block.fields.is_empty() {
                return Err(say::line_is_empty());
            }
            for field in &block.fields {
                for used in [Some(field.low), Some(field.high), block.count].iter().flatten() {
                    match used.shifted_name() {
                        Some((name, _)) if !used.varies_by_item() && !singles.contains(&name) => {
                            return Err(say::name_is_unknown(name));
                        }
                        _ => {}
                    }
                }
                if all.contains(&field.name) {
                    return Err(say::name_is_taken(field.name));
                }
                all.push(field.name);
                singles.extend(Some(field.name).filter(|_| block.shape == Shape::Line));
            }
        }
        Ok(())
    }

    pub(crate) fn fields(&self) -> impl Iterator<Item = &Field> {
        self.blocks.iter().flat_map(|block| &block.fields)
    }

    pub(crate) fn field(&self, name: &str) -> Option<&Field> {
        self.fields().find(|field| field.name == name)
    }

    /// Each formula that says how many items, numbers of a row or letters there are.
    pub(crate) fn counts(&self) -> impl Iterator<Item = Formula> + '_ {
        let counts = self.blocks.iter().filter_map(|block| block.count);
        counts.chain(self.fields().filter_map(Field::width))
    }

    pub(crate) fn is_count(&self, name: &str) -> bool {
        self.counts().any(|count| count.uses(name))
    }

    /// No game has a value of `field` outside this.
    pub(crate) fn span(&self, field: &Field) -> Span {
        let (low, high) = (self.span_of(field.low).0, self.span_of(field.high).1);
        (low.max(field.narrowed.0), high.min(field.narrowed.1))
    }

    pub(crate) fn span_of(&self, formula: Formula) -> Span {
        // A formula names only earlier fields, so this ends.
        formula.span(&|leaf| match leaf.name().and_then(|name| self.field(name)) {
            Some(field) => self.span(field),
            None => (1, u32::MAX.into()),
        })
    }

    /// The largest number that any field allows.
    pub(crate) fn top(&self) -> u64 {
        let own = |field: &Field| {
            let (low, high) = self.span(field);
            // An index is no larger than its count.
            let is_index = field.high.has_leaf(&|leaf| leaf == Formula::Index);
            if is_index { 1 } else { magnitude(high.max(-low)) }
        };
        self.fields().map(own).max().unwrap_or(1)
    }

    /// Each bounded sum over a file: what is added up, and its most.
    pub(crate) fn bounded_sums(&self) -> Vec<(String, u64)> {
        let of_fields = self.fields().filter_map(|field| {
            let bars = if field.alphabet().is_some() { "|" } else { "" };
            Some((format!("{bars}{}{bars}", field.name), field.sum?))
        });
        of_fields.chain(self.sums.iter().map(|(sum, most)| (sum.to_string(), *most))).collect()
    }

    /// What a file may hold: games, then each bounded sum.
    pub(crate) fn capacity(&self) -> Vec<u64> {
        let sums = self.fields().filter_map(|field| field.sum);
        let sums = sums.chain(self.sums.iter().map(|sum| sum.1));
        std::iter::once(self.most_games).chain(sums).collect()
    }

    /// How much of each capacity a game takes.
    pub(crate) fn load(&self, case: &Case) -> Vec<u64> {
        let mut load = Vec::with_capacity(3);
        load.push(1);
        load.extend(self.fields().filter(|it| it.sum.is_some()).map(|field| field.total(case)));
        for (sum, _) in &self.sums {
            let used = case.columns.iter().filter(|column| sum.uses(column.name));
            let items = used.map(|column| column.items()).max().filter(|_| sum.varies_by_item());
            let terms = (0..items.unwrap_or(1)).map(|item| sum.count(case, item) as u64);
            load.push(terms.fold(0, u64::saturating_add));
        }
        load
    }

    /// Splits games, in order, into as few files as the bounds allow.
    pub(crate) fn pack<'a>(&self, cases: &'a [Case]) -> Vec<&'a [Case]> {
        let (capacity, mut rest, mut files) = (self.capacity(), cases, Vec::new());
        while !rest.is_empty() {
            let fit = fitting_prefix(rest.iter().map(|case| self.load(case)), &capacity);
            files.push(&rest[..fit]);
            rest = &rest[fit..];
        }
        files
    }

    pub(crate) fn write(&self, case: &Case) -> String {
        let mut text = String::with_capacity(32);
        self.append(case, &mut text);
        text
    }

    fn append(&self, case: &Case, text: &mut String) {
        self.blocks.iter().for_each(|block| block.write(case, text));
    }

    /// What stands before `games` games.
    pub(crate) fn heading(&self, games: usize) -> String {
        if self.has_count { format!("{games}\n") } else { String::new() }
    }

    pub(crate) fn write_file(&self, cases: &[Case]) -> String {
        let mut text = self.heading(cases.len());
        cases.iter().for_each(|case| self.append(case, &mut text));
        text
    }
}

/// How many games with these loads fit into one file; at least one, if there are any.
pub fn fitting_prefix<L: AsRef<[u64]>>(loads: impl Iterator<Item = L>, capacity: &[u64]) -> usize {
    let mut used = vec![0u64; capacity.len()];
    let mut fitting = 0;
    for load in loads {
        for (used, &more) in used.iter_mut().zip(load.as_ref()) {
            *used = used.saturating_add(more);
        }
        if fitting > 0 && used.iter().zip(capacity).any(|(used, most)| used > most) {
            break;
        }
        fitting += 1;
    }
    fitting
}

#[cfg(test)]
#[path = "../../gamekit_tests/format.rs"]
mod tests;
