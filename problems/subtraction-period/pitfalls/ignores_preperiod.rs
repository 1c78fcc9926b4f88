// expect: WA
// mistake: Finds the right period, but assumes that it holds from pile 0.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (n, k) = (next(), next());
        let set: Vec<usize> = (0..k).map(|_| next()).collect();
        let mut wins = vec![false; 2000];
        for pile in 1..wins.len() {
            wins[pile] = set.iter().any(|&take| take <= pile && !wins[pile - take]);
        }
        let period = (1..500)
            .find(|&period| wins[1000..1500] == wins[1000 + period..1500 + period])
            .unwrap();
        println!(
            "{}",
            if wins[if n < wins.len() { n } else { n % period }] { "First" } else { "Second" }
        );
    }
}
