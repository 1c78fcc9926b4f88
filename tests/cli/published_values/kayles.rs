use super::explain;
use crate::support::User;

/// OEIS A002186: the Grundy values of rows of 0, 1, 2, ... pins.
const GRUNDY: &[u64] = &[
    0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4, 1, 2, 7, 1, 4, 3, 2, 1, 4, 6, 7, 4, 1, 2, 8, 5, 4, 7, 2,
    1, 8, 6, 7, 4, 1, 2, 3, 1, 4, 7, 2, 1, 8, 2, 7, 4, 1, 2, 8, 1, 4, 7, 2, 1, 4, 2, 7, 4, 1, 2, 8,
    1, 4, 7, 2, 1, 8, 6, 7, 4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2, 7, 4, 1, 2, 8, 1, 4, 7, 2, 1, 8, 2, 7,
    4, 1, 2, 8, 1, 4, 7, 2, 1,
];

#[test]
fn search_and_theory_give_the_published_grundy_values() {
    let user = User::new();
    for (pins, &grundy) in (0..).zip(GRUNDY) {
        let explanation = explain(&user, "kayles", &[1, pins]);
        assert_eq!(explanation["method"], "search");
        assert_eq!(explanation["grundy"], grundy.to_string(), "{pins} pins");
        assert_eq!(gamekit::games::kayles::KaylesRow::grundy(pins), grundy, "{pins} pins");
    }
}
