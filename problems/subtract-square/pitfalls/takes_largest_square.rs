// expect: WA
// mistake: Assumes that both players always take the largest square.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let mut n = next();
        let mut moves = 0;
        while n > 0 {
            let root = (n as f64).sqrt() as u64;
            n -= root * root;
            moves += 1;
        }
        println!("{}", if moves % 2 == 1 { "First" } else { "Second" });
    }
}
