// expect: WA
// mistake: Takes everything when it may, and otherwise one stone.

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

fn main() {
    for _ in 0..read_number() {
        let mut stones = read_number();
        let mut my_turn = largest_term(stones) != stones;
        let mut limit = stones - 1;
        send(if my_turn { "First" } else { "Second" });

        while stones > 0 {
            if my_turn {
                let take = if stones <= limit { stones } else { 1 };
                send(&take.to_string());
                stones -= take;
            } else {
                let taken = read_number();
                stones -= taken;
                limit = 2 * taken;
            }
            my_turn = !my_turn;
        }
    }
}
