// expect: WA
// mistake: Prints the smallest term even when it is the whole pile.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let mut rest = next();
        let mut term = 0;
        while rest > 0 {
            let (mut current, mut following) = (1, 2);
            while following <= rest {
                (current, following) = (following, current + following);
            }
            term = current;
            rest -= term;
        }
        println!("{term}");
    }
}
