// expect: WA
// mistake: Lists only the Fibonacci numbers that fit in 32 bits.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    let mut fibonacci = vec![1, 2];
    for i in 2..45 {
        fibonacci.push(fibonacci[i - 1] + fibonacci[i - 2]);
    }

    for _ in 0..next() {
        let n = next();
        let (mut rest, mut smallest) = (n, n);
        for &term in fibonacci.iter().rev() {
            if term <= rest {
                rest -= term;
                smallest = term;
            }
        }
        println!("{}", if smallest < n { smallest } else { 0 });
    }
}
