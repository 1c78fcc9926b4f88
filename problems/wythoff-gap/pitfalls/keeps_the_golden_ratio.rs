// expect: WA
// mistake: Spaces the differences rightly, but still multiplies by the golden ratio.

use std::io::{self, Read};

fn at_most_phi_times(t: u64, n: u64) -> bool {
    let (t, n) = (u128::from(t), u128::from(n));
    t * t <= t * n + n * n
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<u64>().unwrap());
    let mut next = || numbers.next().unwrap();

    for _ in 0..next() {
        let (x, y, k) = (next(), next(), next());
        let (smaller, difference) = (x.min(y), x.abs_diff(y));
        let c = k + 1;
        let n = difference / c;
        let losing = n * c == difference
            && at_most_phi_times(smaller, n)
            && !at_most_phi_times(smaller + 1, n);
        println!("{}", if losing { "Second" } else { "First" });
    }
}
