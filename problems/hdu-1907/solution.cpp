#include <cstdio>

int main() {
    int cases = 0, colours;
    scanf("%d", &cases);
    while (cases-- > 0 && scanf("%d", &colours) == 1) {
        int total = 0;
        bool has_big_heap = false;
        for (int sweets; colours-- > 0 && scanf("%d", &sweets) == 1;) {
            total ^= sweets;
            if (sweets > 1) has_big_heap = true;
        }
        puts((has_big_heap ? total != 0 : total == 0) ? "John" : "Brother");
    }
}
