use super::explain;
use crate::support::User;

/// OEIS A000201 and A001950: the lower and the upper Wythoff sequence.
const LOWER: &[u64] = &[
    1, 3, 4, 6, 8, 9, 11, 12, 14, 16, 17, 19, 21, 22, 24, 25, 27, 29, 30, 32, 33, 35, 37, 38, 40,
    42, 43, 45, 46, 48, 50, 51, 53, 55, 56, 58, 59, 61, 63, 64, 66, 67, 69, 71, 72, 74, 76, 77, 79,
    80, 82, 84, 85, 87, 88, 90, 92, 93, 95, 97, 98, 100, 101, 103, 105, 106, 108, 110,
];
const UPPER: &[u64] = &[
    2, 5, 7, 10, 13, 15, 18, 20, 23, 26, 28, 31, 34, 36, 39, 41, 44, 47, 49, 52, 54, 57, 60, 62,
    65, 68, 70, 73, 75, 78, 81, 83, 86, 89, 91, 94, 96, 99, 102, 104, 107, 109, 112, 115, 117, 120,
    123, 125, 128, 130, 133, 136, 138, 141, 143, 146, 149, 151, 154, 157,
];

/// `verify` holds the strategy that answers here to exhaustive search.
#[test]
fn the_published_pairs_lose_and_their_neighbours_win() {
    let user = User::new();
    for (&lower, &upper) in LOWER.iter().zip(UPPER) {
        assert_eq!(gamekit::games::wythoff::Wythoff::partner(lower), upper);
        assert_eq!(gamekit::games::wythoff::Wythoff::losing_pair(upper - lower), (lower, upper));
        if upper < 60 {
            let pair = explain(&user, "wythoff", &[upper, lower]);
            assert_eq!((&pair["answer"], &pair["grundy"]), (&"Second".into(), &"0".into()));
            assert_eq!(explain(&user, "wythoff", &[lower, upper + 1])["answer"], "First");
        }
    }
}
