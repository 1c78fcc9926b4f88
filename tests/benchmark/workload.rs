//! Problems and programs for the rows to judge.

use std::fmt::Write;

use gamekit::Rng;

use crate::Result;
use crate::site::Site;

#[derive(Clone, Copy)]
pub struct Program {
    pub file: &'static str,
    pub source: &'static str,
}

pub const NIM: Program = Program { file: "nim.rs", source: include_str!("../../solutions/nim.rs") };
pub const NIM_CPP: Program = Program { file: "nim.cpp", source: include_str!("programs/nim.cpp") };
pub const COUNT: Program = Program { file: "count.rs", source: include_str!("programs/count.rs") };

/// Its tests are `NAME/data/secret/1.in` and so on.
#[derive(Clone, Copy)]
pub struct Problem {
    pub name: &'static str,
    pub tests: usize,
}

impl Problem {
    /// Each test is one game of Nim with three piles.
    pub fn tiny(site: &Site, name: &'static str, tests: usize) -> Result<Self> {
        let mut rng = Rng::new(1);
        let test = |_| {
            let [a, b, c] = [(); 3].map(|()| rng.between(0, 3));
            let winner = if a ^ b ^ c == 0 { "Second" } else { "First" };
            (format!("1\n3\n{a} {b} {c}\n"), format!("{winner}\n"))
        };
        Self::write(site, name, (0..tests).map(test))
    }

    /// One test, whose answer is 50 MB of numbers. `last` is the one on its last line.
    pub fn long_answer(site: &Site, last: u64) -> Result<Self> {
        let mut answer = String::new();
        for number in (FIRST_NUMBER..LAST_NUMBER).chain([last]) {
            writeln!(answer, "{number}")?;
        }
        Self::write(site, "problem", [(format!("{FIRST_NUMBER} {LAST_NUMBER}\n"), answer)])
    }

    fn write(
        site: &Site,
        name: &'static str,
        tests: impl IntoIterator<Item = (String, String)>,
    ) -> Result<Self> {
        site.write(&format!("{name}/problem.toml"), "title = 'Benchmark'\ntime_limit = 10.0\n")?;
        let mut problem = Self { name, tests: 0 };
        for (input, answer) in tests {
            problem.tests += 1;
            site.write(&problem.file(problem.tests, "in"), input)?;
            site.write(&problem.file(problem.tests, "ans"), answer)?;
        }
        Ok(problem)
    }

    pub fn file(self, test: usize, extension: &str) -> String {
        format!("{}/data/secret/{test}.{extension}", self.name)
    }
}

/// 6,250,000 lines of eight bytes.
const FIRST_NUMBER: u64 = 1_000_000;
pub const LAST_NUMBER: u64 = 7_249_999;
