use super::explain;
use crate::support::User;

/// OEIS A002188: the Grundy values of piles of 0, 1, 2, ... stones.
const GRUNDY: &[u64] = &[
    0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3, 2, 1, 3, 2, 4, 3, 0, 4, 3, 0, 4, 3, 0, 4, 1, 2, 3, 1,
    2, 4, 1, 2, 4, 1, 2, 4, 1, 5, 4, 1, 5, 4, 1, 5, 4, 1, 0, 2, 1, 0, 2, 1, 5, 2, 1, 3, 2, 1, 3, 2,
    4, 3, 2, 4, 3, 2, 4, 3, 2, 4, 3, 2, 4, 3, 2, 4, 5, 2, 4, 5, 2, 4, 3, 7, 4, 3, 7, 4, 3, 7, 4, 3,
    5, 2, 3, 5, 2, 3, 5, 2, 3,
];

#[test]
fn search_and_theory_give_the_published_grundy_values() {
    let user = User::new();
    // The problem has no empty piles.
    for (stones, &grundy) in (0..).zip(GRUNDY).skip(1) {
        let explanation = explain(&user, "grundy-game", &[1, stones]);
        assert_eq!(explanation["method"], "search");
        assert_eq!(explanation["grundy"], grundy.to_string(), "{stones} stones");
        let working = explanation["positions"][0]["working"][0].as_str().unwrap();
        assert!(working.contains(&format!("({grundy})")), "{stones} stones: {working}");
    }
}
