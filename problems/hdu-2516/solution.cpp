#include <cstdio>

int main() {
    for (int n; scanf("%d", &n) == 1 && n > 0;) {
        // The terms pass 2^31.
        long long term = 1, next = 2;
        while (term < n) {
            next += term;
            term = next - term;
        }
        puts(term == n ? "Second win" : "First win");
    }
}
