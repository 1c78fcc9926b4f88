// expect: WA
// mistake: Takes the largest term of the Zeckendorf sum instead of the smallest.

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
        send(if my_turn { "First" } else { "Second" });

        while stones > 0 {
            if my_turn {
                let take = largest_term(stones);
                send(&take.to_string());
                stones -= take;
            } else {
                stones -= read_number();
            }
            my_turn = !my_turn;
        }
    }
}
