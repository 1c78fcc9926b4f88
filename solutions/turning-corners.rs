//! Turning Corners: a head at (x, y) is worth the nim product of x and y.

use std::io::{self, Read};

/// Remembers the nim products of numbers below 256.
type SmallProducts = [[Option<u8>; 256]; 256];

/// The nim product of two numbers of `width` bits, where `width` is a power of two.
fn nim_product(x: u64, y: u64, width: u32, known: &mut SmallProducts) -> u64 {
    if width == 1 {
        return x & y;
    }
    let remembered = if width <= 8 { known[x as usize][y as usize] } else { None };
    if let Some(product) = remembered {
        return u64::from(product);
    }

    // With F = 2^half, x is x1 * F + x0, and the nim product of F and F is F xor F / 2.
    let half = width / 2;
    let mask = (1 << half) - 1;
    let (x1, x0, y1, y0) = (x >> half, x & mask, y >> half, y & mask);
    let lows = nim_product(x0, y0, half, known);
    let highs = nim_product(x1, y1, half, known);
    let upper = nim_product(x1 ^ x0, y1 ^ y0, half, known) ^ lows;
    let lower = nim_product(highs, 1 << (half - 1), half, known) ^ lows;
    let product = (upper << half) | lower;

    if width <= 8 {
        known[x as usize][y as usize] = Some(product as u8);
    }
    product
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    let mut known = [[None; 256]; 256];
    for _ in 0..next() {
        let n = next();
        let mut nim_sum = 0;
        for _ in 0..n {
            let (x, y) = (next(), next());
            nim_sum ^= nim_product(x, y, 64, &mut known);
        }
        println!("{}", if nim_sum != 0 { "First" } else { "Second" });
    }
}
