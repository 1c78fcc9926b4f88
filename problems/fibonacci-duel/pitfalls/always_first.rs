// expect: WA
// mistake: Always chooses to move first, even from a Fibonacci number.

use std::io::{self, Write};

fn read_number() -> usize {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    line.trim().parse().unwrap()
}

fn send(line: &str) {
    println!("{line}");
    io::stdout().flush().unwrap();
}

fn largest_term(stones: usize) -> usize {
    let (mut term, mut following) = (1, 2);
    while following <= stones {
        (term, following) = (following, term + following);
    }
    term
}

fn smallest_term(stones: usize) -> usize {
    let term = largest_term(stones);
    if term == stones { term } else { smallest_term(stones - term) }
}

fn main() {
    for _ in 0..read_number() {
        let mut stones = read_number();
        let mut my_turn = true;
        send("First");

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
