#include <algorithm>
#include <cstdio>
#include <vector>

// The lost pair with the difference k is (smaller[k], smaller[k] + k).
std::vector<int> smaller(1, 0);
// The first pair whose larger number the table has not passed.
int next_larger = 1;

// Each pair starts with the least number that no earlier pair holds.
void tabulate(int heap) {
    while (smaller.back() <= heap) {
        int start = smaller.back() + 1;
        if (next_larger < int(smaller.size()) && start == smaller[next_larger] + next_larger) {
            start++;
            next_larger++;
        }
        smaller.push_back(start);
    }
}

// The other number of the lost pair that holds `heap`.
int partner(int heap) {
    int k = int(std::upper_bound(smaller.begin(), smaller.end(), heap) - smaller.begin()) - 1;
    // Of the numbers 1 to `heap`, k are the smaller of a pair, and the rest are the larger.
    return smaller[k] == heap ? heap + k : smaller[heap - k];
}

typedef std::pair<int, int> Heaps;

void add(std::vector<Heaps>& moves, int x, int y) {
    Heaps left(std::min(x, y), std::max(x, y));
    if (std::find(moves.begin(), moves.end(), left) == moves.end()) moves.push_back(left);
}

int main() {
    for (int a, b; scanf("%d %d", &a, &b) == 2 && (a > 0 || b > 0);) {
        if (a > b) std::swap(a, b);
        tabulate(b);
        std::vector<Heaps> moves;
        int k = b - a;
        if (k < int(smaller.size()) && smaller[k] < a) add(moves, smaller[k], smaller[k] + k);
        if (partner(a) < b) add(moves, a, partner(a));
        if (partner(b) < a) add(moves, partner(b), b);
        puts(moves.empty() ? "0" : "1");
        for (size_t i = 0; i < moves.size(); i++) {
            printf("%d %d\n", moves[i].first, moves[i].second);
        }
    }
}
