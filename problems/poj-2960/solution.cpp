#include <algorithm>
#include <cstdio>
#include <vector>

const int MAX_HEAP = 10100;
int grundy[MAX_HEAP + 1];

void tabulate(std::vector<int> amounts) {
    std::sort(amounts.begin(), amounts.end());
    // The last heap with a move to each value, which needs no clearing between heaps.
    std::vector<int> reached_from(amounts.size() + 1, -1);
    for (int heap = 0; heap <= MAX_HEAP; heap++) {
        for (size_t i = 0; i < amounts.size() && amounts[i] <= heap; i++) {
            reached_from[grundy[heap - amounts[i]]] = heap;
        }
        int mex = 0;
        while (reached_from[mex] == heap) mex++;
        grundy[heap] = mex;
    }
}

int read_number() {
    int number;
    return scanf("%d", &number) == 1 ? number : 0;
}

int main() {
    while (int k = read_number()) {
        std::vector<int> amounts(k);
        std::generate(amounts.begin(), amounts.end(), read_number);
        tabulate(amounts);
        for (int positions = read_number(); positions > 0; positions--) {
            int total = 0;
            for (int heaps = read_number(); heaps > 0; heaps--) total ^= grundy[read_number()];
            putchar(total != 0 ? 'W' : 'L');
        }
        putchar('\n');
    }
}
