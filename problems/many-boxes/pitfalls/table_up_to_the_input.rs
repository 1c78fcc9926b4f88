// expect: TLE
// mistake: Tabulates what sharing each number of sweets can reach, up to the largest box.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut numbers = input.split_ascii_whitespace().map(|token| token.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();

    let mut reachable: Vec<u64> = Vec::new();
    for _ in 0..next() {
        let n = next();
        let mut nim_sum = 0;
        for _ in 0..n {
            let (x, y) = (next(), next());
            while reachable.len() <= x.max(y) {
                let sweets = reachable.len();
                let values = (1..sweets)
                    .map(|left| (reachable[left] | reachable[sweets - left]).trailing_ones());
                reachable.push(values.fold(0, |set, value| set | (1 << value)));
            }
            nim_sum ^= (reachable[x] | reachable[y]).trailing_ones();
        }
        println!("{}", if nim_sum != 0 { "First" } else { "Second" });
    }
}
