// expect: WA
// mistake: Divides up to the square root, and forgets the prime that remains.

use std::io::{self, Read};

fn count_prime_factors(mut number: u32) -> u32 {
    let mut count = 0;
    let mut divisor = 2;
    while divisor * divisor <= number {
        if number % divisor == 0 {
            number /= divisor;
            count += 1;
        } else {
            divisor += 1;
        }
    }
    count
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u32>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let n = next();
        let mut nim_sum = 0;
        for _ in 0..n {
            nim_sum ^= count_prime_factors(next());
        }
        println!("{}", if nim_sum != 0 { "First" } else { "Second" });
    }
}
