//! The limits of the five classic games leave room for plain CPython.

use crate::support::{User, has_tool};

const FIRST_PLAYER_WINS: [(&str, &str); 5] = [
    ("bash", "n, a, b = numbers(); return n % (a + b) >= a"),
    ("nim", "numbers(); return reduce(xor, numbers()) != 0"),
    ("wythoff", "x, y = sorted(numbers()); d = y - x; return x != (d + isqrt(5 * d * d)) // 2"),
    (
        "fibonacci",
        "[n] = numbers(); return all(isqrt(s) ** 2 != s for s in (5*n*n - 4, 5*n*n + 4))",
    ),
    ("ring", "[n] = numbers(); return n <= 2"),
];

#[test]
fn plain_python_passes() {
    if !has_tool("python3") {
        return;
    }
    let user = User::new();
    for (id, wins) in FIRST_PLAYER_WINS {
        let source = format!(
            "from functools import reduce\nfrom math import isqrt\nfrom operator import xor\n\
             def numbers(): return list(map(int, input().split()))\n\
             def wins(): {wins}\n\
             for _ in range(int(input())): print('First' if wins() else 'Second')\n"
        );
        user.write(&format!("{id}.py"), source);
        user.judge(&["submit", &format!("{id}.py")]).exits(0).says("Accepted");
    }
}
