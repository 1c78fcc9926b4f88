//! Prints the numbers from `first` to `last`, one to a line.

use std::io::{self, BufWriter, Write};

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let (first, last) = input.trim().split_once(' ').unwrap();
    let mut output = BufWriter::new(io::stdout().lock());
    for number in first.parse::<u64>().unwrap()..=last.parse().unwrap() {
        writeln!(output, "{number}").unwrap();
    }
}
