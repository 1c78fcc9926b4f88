#include <bits/stdc++.h>
using namespace std;

int main() {
    int games;
    cin >> games;
    while (games--) {
        int n;
        cin >> n;
        vector<unsigned long long> piles(n);
        for (auto &pile : piles) cin >> pile;
        auto sum = accumulate(piles.begin(), piles.end(), 0ULL, bit_xor<>());
        cout << (sum ? "First" : "Second") << '\n';
    }
}
