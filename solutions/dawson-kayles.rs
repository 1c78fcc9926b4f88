//! Dawson's Kayles: xor the rows' Grundy values, which repeat with period 34 from 53 pins on.

use std::io::{self, Read};

const PERIOD_START: u64 = 53;
const PERIOD: u64 = 34;

/// The Grundy values of all rows shorter than `limit`.
fn grundy_table(limit: usize) -> Vec<usize> {
    let mut grundy: Vec<usize> = Vec::new();
    for pins in 0..limit {
        let mut reachable = Vec::new();
        if let Some(rest) = pins.checked_sub(2) {
            reachable.extend((0..=rest).map(|left| grundy[left] ^ grundy[rest - left]));
        }
        grundy.push((0..).find(|value| !reachable.contains(value)).unwrap());
    }
    grundy
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    let grundy = grundy_table((PERIOD_START + PERIOD) as usize);
    for _ in 0..next() {
        let n = next();
        let mut nim_sum = 0;
        for _ in 0..n {
            let pins = next();
            let row = if pins < PERIOD_START {
                pins
            } else {
                PERIOD_START + (pins - PERIOD_START) % PERIOD
            };
            nim_sum ^= grundy[row as usize];
        }
        println!("{}", if nim_sum != 0 { "First" } else { "Second" });
    }
}
