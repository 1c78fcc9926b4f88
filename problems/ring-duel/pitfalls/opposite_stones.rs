// expect: WA
// mistake: Answers every move half a turn away, which works only when n is even.

use std::io::{self, Write};

fn read_numbers() -> Vec<usize> {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    line.split_ascii_whitespace().map(|token| token.parse().unwrap()).collect()
}

fn send(line: &str) {
    println!("{line}");
    io::stdout().flush().unwrap();
}

fn read_move() -> (usize, usize) {
    let numbers = read_numbers();
    (numbers[0], numbers[1])
}

fn play_second(n: usize) {
    let mut left = n;
    while left > 0 {
        let (stone, count) = read_move();
        send(&format!("{} {count}", (stone - 1 + n / 2) % n + 1));
        left = left.saturating_sub(2 * count);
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
