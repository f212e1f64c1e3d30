#include <algorithm>
#include <cstdio>

// Whether x <= k * phi, as phi is the positive root of t^2 - t - 1. Exact for x, k below 2^31.
bool at_most_k_phi(long long x, long long k) { return x * (x - k) <= k * k; }

int main() {
    for (int a, b; scanf("%d %d", &a, &b) == 2;) {
        if (a > b) std::swap(a, b);
        // Lost when a is the floor of (b - a) * phi.
        bool lost = at_most_k_phi(a, b - a) && !at_most_k_phi(a + 1LL, b - a);
        puts(lost ? "0" : "1");
    }
}
