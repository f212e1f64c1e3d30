#include <cstdio>

const int MAX_SIDE = 210;
int grundy[MAX_SIDE + 1][MAX_SIDE + 1];

int main() {
    for (int w = 2; w <= MAX_SIDE; w++) {
        for (int h = 2; h <= w; h++) {
            bool seen[256] = {};  // A sheet has fewer safe cuts than that, mirror images aside.
            // Both parts are at least 2 wide: a strip would hand the opponent the win.
            for (int x = 2; x <= w / 2; x++) seen[grundy[h][x] ^ grundy[h][w - x]] = true;
            for (int y = 2; y <= h / 2; y++) seen[grundy[w][y] ^ grundy[w][h - y]] = true;
            int mex = 0;
            while (seen[mex]) mex++;
            grundy[w][h] = grundy[h][w] = mex;
        }
    }
    for (int w, h; scanf("%d %d", &w, &h) == 2;) puts(grundy[w][h] != 0 ? "WIN" : "LOSE");
}
