// expect: TLE
// mistake: Writes through a buffer and never flushes it, so both sides wait for ever.

use std::io::{self, BufWriter, Write};

fn read_numbers() -> Vec<usize> {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    line.split_ascii_whitespace().map(|token| token.parse().unwrap()).collect()
}

fn nim_sum(piles: &[usize]) -> usize {
    piles.iter().fold(0, |sum, pile| sum ^ pile)
}

fn winning_move(piles: &[usize]) -> (usize, usize) {
    let sum = nim_sum(piles);
    let i = piles.iter().position(|&pile| (pile ^ sum) < pile).unwrap();
    (i, piles[i] - (piles[i] ^ sum))
}

fn main() {
    let mut output = BufWriter::new(io::stdout());
    let mut send = |line: &str| writeln!(output, "{line}").unwrap();
    for _ in 0..read_numbers()[0] {
        read_numbers(); // The number of piles, which the next line shows anyway.
        let mut piles = read_numbers();
        let mut my_turn = nim_sum(&piles) != 0;
        send(if my_turn { "First" } else { "Second" });

        while piles.iter().any(|&pile| pile > 0) {
            if my_turn {
                let (i, take) = winning_move(&piles);
                send(&format!("{} {take}", i + 1));
                piles[i] -= take;
            } else {
                let reply = read_numbers();
                piles[reply[0] - 1] -= reply[1];
            }
            my_turn = !my_turn;
        }
    }
}
