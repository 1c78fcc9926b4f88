// expect: WA
// mistake: Builds the sequence in f64, which rounds it above 2^53.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (n, k) = (next() as f64, next() as f64);
        let (mut terms, mut last, mut j) = (vec![1.0], 1.0, 0);
        while last < n {
            while terms[j] * k < last {
                j += 1;
            }
            last += terms[j];
            terms.push(last);
        }
        println!("{}", if last != n { "First" } else { "Second" });
    }
}
