#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
    int n = 0;
    scanf("%d", &n);
    std::vector<int> grundy(n + 1);
    for (int cells = 1; cells <= n; cells++) {
        std::vector<char> seen(2 * cells);
        // A cross spoils two cells on each side.
        for (int cross = 1; cross <= cells; cross++) {
            seen[grundy[std::max(cross - 3, 0)] ^ grundy[std::max(cells - cross - 2, 0)]] = true;
        }
        while (seen[grundy[cells]]) grundy[cells]++;
    }
    puts(grundy[n] != 0 ? "1" : "2");
}
