// expect: WA
// mistake: Looks only at whether the last number of a game is odd.

fn main() {
    for line in std::io::stdin().lines().skip(1) {
        let is_odd = line.unwrap().ends_with(['1', '3', '5', '7', '9']);
        println!("{}", if is_odd { "First" } else { "Second" });
    }
}
