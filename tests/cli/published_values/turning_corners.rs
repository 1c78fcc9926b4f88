use super::explain;
use crate::support::User;

/// OEIS A051775: the table of nim products by antidiagonals, the last of them in part.
const PRODUCTS: &[u64] = &[
    0, 0, 0, 0, 1, 0, 0, 2, 2, 0, 0, 3, 3, 3, 0, 0, 4, 1, 1, 4, 0, 0, 5, 8, 2, 8, 5, 0, 0, 6, 10,
    12, 12, 10, 6, 0, 0, 7, 11, 15, 6, 15, 11, 7, 0, 0, 8, 9, 13, 2, 2, 13, 9, 8, 0, 0, 9, 12, 14,
    14, 7, 14, 14, 12, 9, 0, 0, 10, 14, 4, 10, 8, 8, 10, 4, 14, 10, 0, 0, 11, 15, 7, 11,
];

#[test]
fn search_and_theory_give_the_published_nim_products() {
    let user = User::new();
    let places = (0..).flat_map(|sum: u64| (0..=sum).map(move |x| (x, sum - x)));
    for ((x, y), &product) in places.zip(PRODUCTS) {
        let explanation = explain(&user, "turning-corners", &[1, x, y]);
        assert_eq!(explanation["method"], "search");
        assert_eq!(explanation["grundy"], product.to_string(), "({x}, {y})");
        let working = explanation["positions"][0]["working"][0].as_str().unwrap();
        assert!(working.contains(&format!("({product})")), "({x}, {y}): {working}");
    }
}
