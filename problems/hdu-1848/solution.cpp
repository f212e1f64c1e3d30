#include <cstdio>

const int MAX_HEAP = 2000;
int grundy[MAX_HEAP + 1];

int main() {
    for (int heap = 1; heap <= MAX_HEAP; heap++) {
        unsigned seen = 0;  // A heap has at most 16 moves, so the values fit in its bits.
        for (int take = 1, next = 2; take <= heap; next += take, take = next - take) {
            seen |= 1u << grundy[heap - take];
        }
        while (seen >> grundy[heap] & 1) grundy[heap]++;
    }
    for (int m, n, p; scanf("%d %d %d", &m, &n, &p) == 3 && m + n + p > 0;) {
        puts((grundy[m] ^ grundy[n] ^ grundy[p]) != 0 ? "Fibo" : "Nacci");
    }
}
