//! All that one name of a format stands for in one game.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Natural,
    /// Stored in two's complement.
    Signed,
    /// Stored as places in this alphabet, so that its first letter is the smallest. Without an
    /// alphabet, as bytes.
    Letters(&'static [u8]),
}

/// An item is what one row holds: a single value, or a run of them, such as a word.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Column {
    pub name: &'static str,
    pub kind: Kind,
    pub values: Vec<u64>,
    /// Where each run ends, if the items are runs.
    pub ends: Option<Vec<usize>>,
}

impl Column {
    pub fn plain(name: &'static str, kind: Kind, values: Vec<u64>) -> Self {
        Self { name, kind, values, ends: None }
    }

    pub fn of_runs(name: &'static str, kind: Kind, runs: impl Iterator<Item = Vec<u64>>) -> Self {
        let mut column = Self { name, kind, values: Vec::new(), ends: Some(Vec::new()) };
        for run in runs {
            column.values.extend(run);
            column.end_item();
        }
        column
    }

    #[inline]
    pub fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Letters(_))
    }

    #[inline]
    pub fn items(&self) -> usize {
        self.ends.as_ref().map_or(self.values.len(), Vec::len)
    }

    /// The indices of an item's values.
    #[inline]
    pub fn cells(&self, item: usize) -> Range<usize> {
        match &self.ends {
            Some(ends) => item.checked_sub(1).map_or(0, |before| ends[before])..ends[item],
            None => item..item + 1,
        }
    }

    #[inline]
    pub fn value(&self, index: usize) -> i128 {
        match self.kind {
            Kind::Signed => i128::from(self.values[index] as i64),
            _ => i128::from(self.values[index]),
        }
    }

    /// What a formula means by the name: a number's value, or a word's length.
    #[inline]
    pub fn measure(&self, item: usize) -> i128 {
        if self.is_word() { self.cells(item).len() as i128 } else { self.value(item) }
    }

    /// All that bounds and sums apply to.
    pub fn measures(&self) -> impl Iterator<Item = i128> + '_ {
        let count = if self.is_word() { self.items() } else { self.values.len() };
        (0..count).map(move |index| self.measure(index))
    }

    pub fn magnitudes(&self) -> impl Iterator<Item = u64> + '_ {
        (0..self.values.len()).map(move |index| magnitude(self.value(index)))
    }

    pub fn word(&self, item: usize) -> String {
        let letter = |&value: &u64| match self.kind {
            Kind::Letters(alphabet) if !alphabet.is_empty() => alphabet[value as usize],
            _ => value as u8,
        };
        let bytes: Vec<u8> = self.values[self.cells(item)].iter().map(letter).collect();
        String::from_utf8_lossy(&bytes).into_owned()
    }

    pub fn push(&mut self, value: i128) {
        self.values.push(value as u64);
    }

    pub fn end_item(&mut self) {
        if let Some(ends) = &mut self.ends {
            ends.push(self.values.len());
        }
    }

    pub fn truncate(&mut self, items: usize) {
        let items = items.min(self.items());
        self.values.truncate(items.checked_sub(1).map_or(0, |last| self.cells(last).end));
        self.ends.iter_mut().for_each(|ends| ends.truncate(items));
    }

    /// The items that `keeps_item`, each with the places of its run that `keeps_cell`.
    pub fn filtered(
        &self,
        keeps_item: &dyn Fn(usize) -> bool,
        keeps_cell: &dyn Fn(usize, usize) -> bool,
    ) -> Self {
        let ends = self.ends.as_ref().map(|_| Vec::new());
        let mut kept = Self { values: Vec::new(), ends, ..*self };
        for item in (0..self.items()).filter(|&item| keeps_item(item)) {
            for (place, index) in self.cells(item).enumerate() {
                if keeps_cell(item, place) {
                    kept.values.push(self.values[index]);
                }
            }
            kept.end_item();
        }
        kept
    }
}

/// How much a value adds to a game's size. -3 counts as 4, so that 3 is the smaller.
#[inline]
pub(crate) fn magnitude(value: i128) -> u64 {
    (value.unsigned_abs() + u128::from(value < 0)).min(u128::from(u64::MAX)) as u64
}
