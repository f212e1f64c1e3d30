#include <cstdio>
#include <vector>

int main() {
    for (int n; scanf("%d", &n) == 1 && n > 0;) {
        std::vector<int> heaps(n);
        int total = 0, moves = 0;
        for (int i = 0; i < n; i++) {
            scanf("%d", &heaps[i]);
            total ^= heaps[i];
        }
        for (int i = 0; i < n; i++) moves += (heaps[i] ^ total) < heaps[i];
        printf("%d\n", moves);
    }
}
