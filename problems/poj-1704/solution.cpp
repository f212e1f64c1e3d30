#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
    int cases = 0, n;
    scanf("%d", &cases);
    while (cases-- > 0 && scanf("%d", &n) == 1) {
        std::vector<int> cells(n + 1);  // The wall is at cell 0.
        for (int i = 1; i <= n; i++) scanf("%d", &cells[i]);
        std::sort(cells.begin(), cells.end());
        int total = 0;
        for (int i = n; i >= 1; i -= 2) total ^= cells[i] - cells[i - 1] - 1;
        puts(total != 0 ? "Georgia will win" : "Bob will win");
    }
}
