// expect: WA
// mistake: Spaces the differences of the losing pairs k apart instead of k + 1.

use std::io::{self, Read};

fn at_most_alpha_times(t: u64, n: u64, c: u64) -> bool {
    let (t, n, c) = (u128::from(t), u128::from(n), u128::from(c));
    t * t + c * t * n <= 2 * t * n + c * n * n
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (x, y, k) = (next(), next(), next());
        let (smaller, difference) = (x.min(y), x.abs_diff(y));
        let c = k.max(1);
        let n = difference / c;
        let losing = n * c == difference
            && at_most_alpha_times(smaller, n, c)
            && !at_most_alpha_times(smaller + 1, n, c);
        println!("{}", if losing { "Second" } else { "First" });
    }
}
