//! Tests with nothing around them: `1.in` and `1.out`, as most Chinese judges keep them.

use std::collections::{BTreeMap, BTreeSet};

use super::Draft;
use crate::error::Result;
use crate::exchange::numbered_name;
use crate::message::message;
use crate::order::Order;
use crate::problem::natural_order;

const ANSWERS: [&str; 2] = ["ans", "out"];
const SAMPLE_WORDS: [&str; 5] = ["sample", "example", "範例", "样例", "樣例"];
const MOST_NAMED: usize = 8;

pub fn is_input(name: &str) -> bool {
    name.to_lowercase().ends_with(".in")
}

impl Draft<'_> {
    /// Returns how many tests.
    pub(super) fn fill_from_bare_tests(&mut self) -> Result<usize> {
        let package = self.package;
        // Windows does not tell `1.IN` from `1.in`.
        let mut by_lowercase = BTreeMap::new();
        for name in package.names() {
            if let Some(other) = by_lowercase.insert(name.to_lowercase(), name) {
                return Err(package.refuse(message!(import_names_alike, name, other)));
            }
        }
        let mut inputs = Vec::from_iter(package.names().filter(|name| is_input(name)));
        inputs.order_by(|left, right| natural_order(left, right));
        let (mut used, mut tests) = (BTreeSet::new(), [Vec::new(), Vec::new()]);
        for name in inputs {
            let stem = &name[..name.len() - ".in".len()];
            let find =
                |extension| by_lowercase.get(&format!("{}.{extension}", stem.to_lowercase()));
            let lacking = || package.refuse(message!(import_no_partner, name, extension = "out"));
            let answer = *ANSWERS.into_iter().find_map(find).ok_or_else(lacking)?;
            used.extend([name, answer]);
            let is_sample = SAMPLE_WORDS.iter().any(|word| stem.to_lowercase().contains(word));
            tests[usize::from(!is_sample)].push((stem, name, answer));
        }
        let left = Vec::from_iter(package.names().filter(|name| !used.contains(name)));
        for &name in &left {
            let (stem, extension) = name.rsplit_once('.').unwrap_or_default();
            let has_input = by_lowercase.contains_key(&format!("{}.in", stem.to_lowercase()));
            if ANSWERS.contains(&&*extension.to_lowercase()) && !has_input && stem != "a" {
                return Err(package.refuse(message!(import_no_partner, name, extension = "in")));
            }
        }
        for (folder, tests) in ["sample", "secret"].into_iter().zip(&tests) {
            self.add_bare_group(folder, tests);
        }
        if !left.is_empty() {
            let (count, names) = (left.len(), &left[..left.len().min(MOST_NAMED)]);
            self.notes.push(message!(import_bare_left_out, count, names));
        }
        self.notes.push(message!(import_bare_next));
        Ok(tests[0].len() + tests[1].len())
    }

    fn add_bare_group(&mut self, folder: &str, tests: &[(&str, &str, &str)]) {
        let own = |stem: &str| stem.rsplit('/').next().unwrap_or(stem).to_owned();
        let names = Vec::from_iter(tests.iter().map(|test| own(test.0)));
        let keeps_names = names.is_sorted_by(|left, right| natural_order(left, right).is_lt())
            && names.iter().all(|name| name.starts_with(char::is_alphanumeric));
        for (index, (&(stem, input, answer), name)) in tests.iter().zip(names).enumerate() {
            let name = if keeps_names { name } else { numbered_name(index, tests.len(), stem) };
            for (extension, from) in [("in", input), ("ans", answer)] {
                if let Some(path) = self.package.path(from) {
                    self.files.copy(format!("data/{folder}/{name}.{extension}"), path);
                }
            }
        }
    }
}
