// expect: TLE
// mistake: Builds the whole table again for each game.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let n = next();
        let mut wins = vec![false; n + 1];
        for pile in 1..=n {
            wins[pile] = (1..)
                .map(|root| root * root)
                .take_while(|&take| take <= pile)
                .any(|take| !wins[pile - take]);
        }
        println!("{}", if wins[n] { "First" } else { "Second" });
    }
}
