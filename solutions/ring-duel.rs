//! Playing on the ring: cut what the opponent's first move leaves into two equal rows, then copy
//! every move in the other row.

use std::io::{self, Write};

/// Reads one line only: the next does not exist until we have answered.
fn read_numbers() -> Vec<usize> {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    line.split_ascii_whitespace().map(|token| token.parse().unwrap()).collect()
}

fn send(line: &str) {
    println!("{line}");
    io::stdout().flush().unwrap();
}

/// The first stone of the opponent's move, and how many stones it takes.
fn read_move() -> (usize, usize) {
    let numbers = read_numbers();
    (numbers[0], numbers[1])
}

fn play_second(n: usize) {
    // The opening leaves one row. Its places count from 0, just after the stones taken.
    let (opening, taken) = read_move();
    let row_start = opening - 1 + taken;
    let stone_at = |place: usize| (row_start + place) % n + 1;
    let place_of = |stone: usize| (stone - 1 + 2 * n - row_start) % n;

    let row = n - taken;
    let middle = if row % 2 == 1 { 1 } else { 2 };
    let half = (row - middle) / 2;
    send(&format!("{} {middle}", stone_at(half)));

    let mut left_in_each_half = half;
    while left_in_each_half > 0 {
        let (stone, count) = read_move();
        let place = place_of(stone);
        let twin = if place < half { place + half + middle } else { place - half - middle };
        send(&format!("{} {count}", stone_at(twin)));
        left_in_each_half -= count;
    }
}

fn main() {
    for _ in 0..read_numbers()[0] {
        let n = read_numbers()[0];
        if n <= 2 {
            send("First");
            send(&format!("1 {n}"));
        } else {
            send("Second");
            play_second(n);
        }
    }
}
