//! An answer validator. The format has none, but `bt validate` fails a plain problem without one.

use super::Draft;
use super::sources::source_bytes;
use crate::error::Result;
use crate::problem::{Comparison, Mode};

const FOLDER: &str = "answer_validators/reference";

impl Draft<'_> {
    pub(super) fn add_answer_validator(&mut self, comparison: &Comparison) -> Result<()> {
        let has_one_answer = comparison.mode == Mode::Tokens
            && comparison.absolute_tolerance.or(comparison.relative_tolerance).is_none();
        let reference = self.problem.reference().filter(|_| has_one_answer).unwrap_or_default();
        let extension = reference.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let source = format!("solution.{extension}");
        let command = match extension.as_str() {
            "rs" => format!("rustc --edition 2021 -O -o reference {source}"),
            "c" => format!("cc -O2 -o reference {source} -lm"),
            "cc" | "cpp" | "cxx" => format!("c++ -O2 -std=gnu++20 -o reference {source}"),
            "py" => format!(
                "echo '#!/usr/bin/env python3' | cat - {source} > reference && chmod +x reference"
            ),
            _ => {
                self.notes.push("`bt validate` will warn that there is no answer validator".into());
                return Ok(());
            }
        };
        self.files.add(format!("{FOLDER}/{source}"), source_bytes(&reference)?);
        self.files.add(format!("{FOLDER}/build"), format!("#!/bin/sh\n{command}\n"));
        self.files.add(format!("{FOLDER}/run"), include_str!("check_answer.py"));
        Ok(())
    }
}
