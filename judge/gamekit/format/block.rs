//! A line, a list or rows, and whether a game's values for it are valid.

use std::collections::HashSet;

use super::field::Field;
use super::formula::{Condition, Formula, Place};
use super::graph::Graph;
use crate::case::Case;
use crate::column::Column;
use crate::helpers::in_range;
use crate::message::Message;
use crate::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Line,
    List,
    Rows,
}

#[derive(Clone, Debug)]
pub(crate) struct Block {
    pub shape: Shape,
    pub fields: Vec<Field>,
    /// How many items there are. A line is one.
    pub count: Option<Formula>,
    /// No row repeats.
    pub distinct: bool,
    pub conditions: Vec<Condition>,
    /// What the first two fields of the rows must be, as edges.
    pub graph: Graph,
}

/// A fault, with the index of its item.
pub(crate) type Checked = Result<(), (usize, Message)>;

impl Block {
    pub fn new(shape: Shape, count: Option<Formula>, fields: Vec<Field>) -> Self {
        Self { shape, fields, count, distinct: false, conditions: Vec::new(), graph: Graph::ANY }
    }

    pub fn length(&self, case: &Case) -> usize {
        self.count.map_or(1, |count| count.count(case, 0))
    }

    pub fn check(&self, case: &Case) -> Checked {
        let length = self.length(case);
        for field in &self.fields {
            let items = case.named(field.name).items();
            if items != length {
                return Err((0, say::wrong_length(field.name, items, length)));
            }
            self.check_bounds(field, case, 0..length)?;
        }
        self.check_relations(case, length)?;
        self.graph.check_whole(self, case).map_err(|fault| (0, fault))
    }

    pub fn check_bounds(
        &self,
        field: &Field,
        case: &Case,
        items: std::ops::Range<usize>,
    ) -> Checked {
        let column = case.named(field.name);
        let fixed = (!field.varies_by_item()).then(|| field.range(case, Place::default()));
        if let (Some((low, high)), None) = (fixed, &column.ends) {
            if items.clone().all(|item| (low..=high).contains(&column.value(item))) {
                return Ok(());
            }
        }
        for item in items {
            let cells = if column.is_word() { item..item + 1 } else { column.cells(item) };
            if let Some(due) = field.run.map(|run| run.count(case, item)) {
                if cells.len() != due {
                    let label = self.label(field, item, None);
                    return Err((item, say::wrong_length(label, cells.len(), due)));
                }
            }
            for (cell, index) in cells.enumerate() {
                let place = Place { item, index: field.run.map_or(item, |_| cell) };
                let (low, high) = fixed.unwrap_or_else(|| field.range(case, place));
                let value = column.measure(index);
                if !(low..=high).contains(&value) {
                    let label = self.label(field, item, field.run.map(|_| cell));
                    return Err((item, out_of_bounds(field, label, value, low, high)));
                }
            }
        }
        Ok(())
    }

    pub fn has_graph(&self) -> bool {
        self.graph != Graph::ANY
    }

    pub fn has_relations(&self) -> bool {
        self.distinct
            || !self.conditions.is_empty()
            || self.has_graph()
            || self.fields.iter().any(|field| field.is_distinct || field.is_sorted)
    }

    /// What ties values to each other, as far as the first `items` can break it.
    pub fn check_relations(&self, case: &Case, items: usize) -> Checked {
        for condition in &self.conditions {
            let places = if condition.varies_by_item() { items } else { 1 };
            if let Some(item) = (0..places).find(|&item| !condition.holds(case, item)) {
                return Err((item, say::condition_fails(condition)));
            }
        }
        for field in self.fields.iter().filter(|field| field.is_distinct || field.is_sorted) {
            self.check_order(field, case.named(field.name), items)?;
        }
        if let Some(item) = self.first_repeat(case, items) {
            let names: Vec<String> =
                self.fields.iter().map(|field| self.label(field, item, None)).collect();
            return Err((item, say::repeats(names.join(" "))));
        }
        self.graph.check_edges(self, case, items)
    }

    fn check_order(&self, field: &Field, column: &Column, items: usize) -> Checked {
        let (mut seen, mut last) = (HashSet::new(), i128::MIN);
        for item in 0..items {
            if field.has_runs() {
                (seen, last) = (HashSet::new(), i128::MIN);
            }
            for (cell, index) in column.cells(item).enumerate() {
                let label = || self.label(field, item, Some(cell).filter(|_| field.has_runs()));
                let value = column.value(index);
                if field.is_distinct && !seen.insert(value) {
                    return Err((item, say::repeats(label())));
                }
                if field.is_sorted && value < last {
                    return Err((item, say::out_of_order(label())));
                }
                last = value;
            }
        }
        Ok(())
    }

    fn first_repeat(&self, case: &Case, items: usize) -> Option<usize> {
        if !self.distinct {
            return None;
        }
        let (columns, mut seen) = (self.columns(case), HashSet::with_capacity(items));
        (0..items).find(|&item| !seen.insert(row(&columns, item)))
    }

    pub fn columns<'a>(&self, case: &'a Case) -> Vec<&'a Column> {
        self.fields.iter().map(|field| case.named(field.name)).collect()
    }

    /// `a`, `a_3` or `a_3,2`.
    fn label(&self, field: &Field, item: usize, cell: Option<usize>) -> String {
        match (self.shape, cell) {
            (Shape::Line, None) => field.name.to_owned(),
            (Shape::Line, Some(cell)) => format!("{}_{}", field.name, cell + 1),
            (_, None) => format!("{}_{}", field.name, item + 1),
            (_, Some(cell)) => format!("{}_{},{}", field.name, item + 1, cell + 1),
        }
    }

    pub fn write(&self, case: &Case, text: &mut String) {
        use std::fmt::Write;
        let columns = self.columns(case);
        let space = |text: &mut String| {
            if !text.is_empty() && !text.ends_with('\n') {
                text.push(' ');
            }
        };
        for item in 0..columns[0].items() {
            for column in &columns {
                if column.is_word() {
                    space(text);
                    text.push_str(&column.word(item));
                    continue;
                }
                for index in column.cells(item) {
                    space(text);
                    // Writing an `i128` is slow.
                    let _ = match column.value(index) {
                        value if value < 0 => write!(text, "{}", value as i64),
                        value => write!(text, "{}", value as u64),
                    };
                }
            }
            text.extend(Some('\n').filter(|_| self.shape != Shape::List));
        }
        text.extend(Some('\n').filter(|_| self.shape == Shape::List));
    }
}

/// One row's values. Equal rows, and only those, give the same.
pub(super) fn row(columns: &[&Column], item: usize) -> Vec<u64> {
    let mut values = Vec::new();
    for column in columns {
        values.extend(column.ends.as_ref().map(|_| column.cells(item).len() as u64));
        values.extend(&column.values[column.cells(item)]);
    }
    values
}

fn out_of_bounds(field: &Field, label: String, value: i128, low: i128, high: i128) -> Message {
    let (what, name) = match field.alphabet() {
        Some(_) => (say::length_of(label), format!("|{}|", field.name)),
        None => (Message::Verbatim(label), field.name.to_owned()),
    };
    let fault = in_range(what, value, low, high).unwrap_err();
    match (field.low, field.high) {
        (Formula::Number(_), Formula::Number(_)) => fault,
        (low, high) => say::with_bounds(fault, low, name, high),
    }
}
