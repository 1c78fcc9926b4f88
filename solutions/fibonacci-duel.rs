//! Playing Fibonacci Nim: always take the smallest term of the pile's Zeckendorf sum.

use std::io::{self, Write};

fn read_number() -> usize {
    // One line only: the next does not exist until we have answered.
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    line.trim().parse().unwrap()
}

fn send(line: &str) {
    println!("{line}");
    io::stdout().flush().unwrap();
}

/// The largest Fibonacci number that is at most `stones`.
fn largest_term(stones: usize) -> usize {
    let (mut term, mut following) = (1, 2);
    while following <= stones {
        (term, following) = (following, term + following);
    }
    term
}

/// The last term when the largest Fibonacci number that fits is taken again and again.
fn smallest_term(stones: usize) -> usize {
    let term = largest_term(stones);
    if term == stones { term } else { smallest_term(stones - term) }
}

fn main() {
    for _ in 0..read_number() {
        let mut stones = read_number();
        let mut my_turn = smallest_term(stones) != stones;
        send(if my_turn { "First" } else { "Second" });

        while stones > 0 {
            if my_turn {
                let take = smallest_term(stones);
                send(&take.to_string());
                stones -= take;
            } else {
                stones -= read_number();
            }
            my_turn = !my_turn;
        }
    }
}
