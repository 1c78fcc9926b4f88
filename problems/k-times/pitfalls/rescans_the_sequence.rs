// expect: TLE
// mistake: Looks for the term to add from the start of the sequence each time.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (n, k) = (next(), next());
        let (mut terms, mut last) = (vec![1], 1);
        while last < n {
            last += *terms.iter().find(|&&term| term * k >= last).unwrap();
            terms.push(last);
        }
        println!("{}", if last != n { "First" } else { "Second" });
    }
}
