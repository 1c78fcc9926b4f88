// expect: WA
// mistake: Assumes that every set repeats from pile 100 on with a period of at most 100.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (n, k) = (next(), next());
        let set: Vec<usize> = (0..k).map(|_| next()).collect();
        let mut wins = vec![false; 300];
        for pile in 1..wins.len() {
            wins[pile] = set.iter().any(|&take| take <= pile && !wins[pile - take]);
        }
        let period = (1..100)
            .find(|&period| wins[100..200] == wins[100 + period..200 + period])
            .unwrap_or(100);
        println!(
            "{}",
            if wins[if n < 100 { n } else { 100 + (n - 100) % period }] {
                "First"
            } else {
                "Second"
            }
        );
    }
}
