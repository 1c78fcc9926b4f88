//! One game as it is written in an input file.

use std::convert::TryFrom;
use std::fmt::Display;

use crate::column::{Column, Kind};
use crate::message::Message;
use crate::say;

/// The values of one game, under the names that the [`crate::Format`] gives them.
/// A number that only counts a list, rows or letters need not be set.
#[derive(Clone, Debug, Default)]
pub struct Case {
    pub(crate) columns: Vec<Column>,
    pub(crate) known: Option<String>,
    /// It came from [`crate::Format::random`], with no thought for its answer.
    pub(crate) is_random: bool,
}

impl Case {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn set(self, name: &'static str, value: u64) -> Self {
        self.set_list(name, vec![value])
    }

    /// Sets a list, or one column of rows.
    pub fn set_list(mut self, name: &'static str, values: impl IntoIterator<Item = u64>) -> Self {
        self.put(Column::plain(name, Kind::Natural, values.into_iter().collect()));
        self
    }

    /// Sets rows of two columns.
    pub fn set_pairs(
        self,
        left: &'static str,
        right: &'static str,
        rows: impl IntoIterator<Item = (u64, u64)>,
    ) -> Self {
        let (lefts, rights): (Vec<u64>, Vec<u64>) = rows.into_iter().unzip();
        self.set_list(left, lefts).set_list(right, rights)
    }

    pub fn set_signed(self, name: &'static str, value: i64) -> Self {
        self.set_signed_list(name, vec![value])
    }

    pub fn set_signed_list(
        mut self,
        name: &'static str,
        values: impl IntoIterator<Item = i64>,
    ) -> Self {
        self.put(Column::plain(name, Kind::Signed, stored(values)));
        self
    }

    /// Sets a grid of numbers, or rows of differing lengths.
    pub fn set_rows(
        mut self,
        name: &'static str,
        rows: impl IntoIterator<Item = Vec<i64>>,
    ) -> Self {
        self.put(Column::of_runs(name, Kind::Signed, rows.into_iter().map(stored)));
        self
    }

    pub fn set_word(self, name: &'static str, word: impl AsRef<[u8]>) -> Self {
        self.set_words(name, vec![word])
    }

    /// Sets a list of words, or the rows of a board.
    pub fn set_words(
        mut self,
        name: &'static str,
        words: impl IntoIterator<Item = impl AsRef<[u8]>>,
    ) -> Self {
        let bytes = |word: &[u8]| word.iter().copied().map(u64::from).collect();
        let runs = words.into_iter().map(|word| bytes(word.as_ref()));
        self.put(Column::of_runs(name, Kind::Letters(&[]), runs));
        self
    }

    /// Labels a game that was constructed to have this answer, such as [`crate::Outcome::Loss`].
    /// The reference solution must agree, which checks it at sizes that search cannot reach.
    pub fn known(self, answer: impl Display) -> Self {
        Self { known: Some(answer.to_string()), ..self }
    }

    #[track_caller]
    pub fn int(&self, name: &str) -> u64 {
        *only(name, self.list(name))
    }

    /// A list, or one column of rows.
    #[track_caller]
    pub fn list(&self, name: &str) -> &[u64] {
        let column = self.numeric(name);
        if column.kind == Kind::Signed {
            refuse(say::may_be_negative(name));
        }
        &column.values
    }

    /// Rows of two columns.
    #[track_caller]
    pub fn pairs(&self, left: &str, right: &str) -> Vec<(u64, u64)> {
        self.list(left).iter().copied().zip(self.list(right).iter().copied()).collect()
    }

    /// A number that may be negative.
    #[track_caller]
    pub fn signed(&self, name: &str) -> i64 {
        *only(name, &self.signed_list(name))
    }

    #[track_caller]
    pub fn signed_list(&self, name: &str) -> Vec<i64> {
        let mut values = Vec::new();
        for value in self.numeric(name).measures() {
            match i64::try_from(value) {
                Ok(value) => values.push(value),
                Err(_) => refuse(say::must_be_between(name, value, i64::MIN, i64::MAX)),
            }
        }
        values
    }

    /// A grid of numbers, or rows of differing lengths.
    #[track_caller]
    pub fn rows(&self, name: &str) -> Vec<Vec<i64>> {
        let (column, values) = (self.numeric(name), self.signed_list(name));
        (0..column.items()).map(|item| values[column.cells(item)].to_vec()).collect()
    }

    #[track_caller]
    pub fn word(&self, name: &str) -> String {
        only(name, &self.words(name)).clone()
    }

    /// A list of words, or the rows of a board.
    #[track_caller]
    pub fn words(&self, name: &str) -> Vec<String> {
        let column = self.named(name);
        if !column.is_word() {
            refuse(say::is_no_word(name));
        }
        (0..column.items()).map(|item| column.word(item)).collect()
    }

    #[track_caller]
    fn numeric(&self, name: &str) -> &Column {
        let column = self.named(name);
        if column.is_word() {
            refuse(say::is_a_word(name));
        }
        column
    }

    #[track_caller]
    pub(crate) fn named(&self, name: &str) -> &Column {
        match self.column(name) {
            Some(column) => column,
            None => refuse(say::not_in_game(name)),
        }
    }

    #[inline]
    pub(crate) fn column(&self, name: &str) -> Option<&Column> {
        self.columns.iter().find(|column| is_same(column.name, name))
    }

    pub(crate) fn put(&mut self, column: Column) {
        match self.columns.iter_mut().find(|old| old.name == column.name) {
            Some(old) => *old = column,
            None => {
                // A small range is tens of thousands of games, and most have two columns.
                self.columns.reserve_exact(if self.columns.is_empty() { 2 } else { 1 });
                self.columns.push(column)
            }
        }
    }

    /// The magnitude of each number and letter.
    pub(crate) fn numbers(&self) -> impl Iterator<Item = u64> + '_ {
        self.columns.iter().flat_map(Column::magnitudes)
    }

    /// How many numbers and letters there are.
    pub(crate) fn length(&self) -> usize {
        self.columns.iter().map(|column| column.values.len()).sum()
    }

    /// What "smallest game" means: how many numbers there are, plus their total.
    pub(crate) fn size(&self) -> u128 {
        self.numbers().map(|number| u128::from(number) + 1).sum()
    }
}

/// Names are a letter or two, and this spares a call to `memcmp` for each.
#[inline]
fn is_same(left: &str, right: &str) -> bool {
    left.len() == right.len() && left.bytes().zip(right.bytes()).all(|(left, right)| left == right)
}

fn stored(values: impl IntoIterator<Item = i64>) -> Vec<u64> {
    values.into_iter().map(|value| value as u64).collect()
}

#[track_caller]
fn only<'a, T>(name: &str, values: &'a [T]) -> &'a T {
    match values {
        [value] => value,
        _ => refuse(say::is_a_list(name)),
    }
}

#[track_caller]
fn refuse(why: Message) -> ! {
    panic!("{}", why.lend_to_rules())
}

/// Smallest first, without repeats. Of equal games, one with a label stays.
pub(crate) fn sort_distinct(mut cases: Vec<Case>) -> Vec<Case> {
    let rank = |(index, case): (usize, &Case)| ((case.size(), opening(case)), index);
    let mut order: Vec<((u128, u128), usize)> = cases.iter().enumerate().map(rank).collect();
    order.sort_by(|(left_rank, left), (right_rank, right)| {
        left_rank.cmp(right_rank).then_with(|| {
            let (left, right) = (&cases[*left], &cases[*right]);
            (left.numbers().cmp(right.numbers()))
                .then_with(|| left.columns.cmp(&right.columns))
                .then_with(|| right.known.cmp(&left.known))
        })
    });
    order.dedup_by(|left, right| {
        left.0 == right.0 && cases[left.1].columns == cases[right.1].columns
    });
    order.into_iter().map(|(_, index)| std::mem::take(&mut cases[index])).collect()
}

/// The first numbers, 16 bits each. Where two games differ in it, it orders them as their numbers do.
fn opening(case: &Case) -> u128 {
    let mut packed = 0;
    for (place, number) in case.numbers().take(8).enumerate() {
        let digit = number.min(0xfffe) + 1;
        packed |= u128::from(digit) << (112 - 16 * place);
        if digit == 0xffff {
            break;
        }
    }
    packed
}
