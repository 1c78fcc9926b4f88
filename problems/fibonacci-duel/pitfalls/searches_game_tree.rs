// expect: TLE
// mistake: Searches every line of play without remembering positions.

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

fn winning_move(stones: usize, limit: usize) -> Option<usize> {
    (1..=limit.min(stones)).find(|&take| winning_move(stones - take, 2 * take).is_none())
}

fn main() {
    for _ in 0..read_number() {
        let mut stones = read_number();
        let mut limit = stones - 1;
        let mut my_turn = winning_move(stones, limit).is_some();
        send(if my_turn { "First" } else { "Second" });

        while stones > 0 {
            if my_turn {
                let take = winning_move(stones, limit).unwrap();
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
