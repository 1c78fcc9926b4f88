// expect: RE
// mistake: Has a million entries, so none for the pile of a million.

use std::io::{self, Read};

const SIZE: usize = 1_000_000;

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();

    let mut wins = vec![false; SIZE];
    for pile in 0..SIZE {
        if !wins[pile] {
            for above in (1..).map(|root| pile + root * root).take_while(|&above| above < SIZE) {
                wins[above] = true;
            }
        }
    }

    for _ in 0..next() {
        println!("{}", if wins[next()] { "First" } else { "Second" });
    }
}
