use super::explain;
use crate::support::User;

/// OEIS A030193: the losing piles, in order.
const LOSING: &[u64] = &[
    0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34, 39, 44, 52, 57, 62, 65, 67, 72, 85, 95, 109, 119, 124,
    127, 130, 132, 137, 142, 147, 150, 170, 177, 180, 182, 187, 192, 197, 204, 210, 215, 238, 243,
    249, 255, 257, 260, 262, 267, 272, 275, 312, 317, 322, 327, 332, 335, 340,
];

/// The answer comes from the strategy's table, and the Grundy value from search of the rules.
#[test]
fn exactly_the_published_piles_lose() {
    let user = User::new();
    for pile in 0..=LOSING[LOSING.len() - 1] {
        let explanation = explain(&user, "subtract-square", &[pile]);
        let is_losing = LOSING.contains(&pile);
        assert_eq!(
            explanation["answer"],
            if is_losing { "Second" } else { "First" },
            "{pile} stones"
        );
        let grundy = explanation["grundy"].as_str().expect("a Grundy value");
        assert_eq!(grundy == "0", is_losing, "{pile} stones");
    }
}
