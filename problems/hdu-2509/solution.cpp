#include <cstdio>

int main() {
    for (int rows; scanf("%d", &rows) == 1;) {
        int total = 0;
        bool has_long_row = false;
        for (int apples; rows-- > 0 && scanf("%d", &apples) == 1;) {
            total ^= apples;
            if (apples > 1) has_long_row = true;
        }
        puts((has_long_row ? total != 0 : total == 0) ? "Yes" : "No");
    }
}
