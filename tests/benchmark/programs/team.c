// A team's solution. FIRST_WINS is defined above it, and reads one game.
#include <stdio.h>

typedef unsigned long long number;

static number n, a, b;

static number next(void) {
    number value = 0;
    return scanf("%llu", &value) == 1 ? value : 0;
}

static void read_bash(void) { n = next(), a = next(), b = next(); }

// Leaves the xor of the piles in a, and their or in b.
static void read_piles(void) {
    n = next(), a = b = 0;
    for (number i = 0; i < n; i++) {
        number pile = next();
        a ^= pile, b |= pile;
    }
}

static int is_fibonacci(number value) {
    for (a = 1, b = 2; a < value; a = b - a) b += a;
    return a == value;
}

int main(void) {
    for (number games = next(); games > 0; games--) puts((FIRST_WINS) ? "First" : "Second");
}
