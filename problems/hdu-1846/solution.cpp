#include <cstdio>

int main() {
    int cases = 0, heap, max_take;
    scanf("%d", &cases);
    while (cases-- > 0 && scanf("%d %d", &heap, &max_take) == 2) {
        puts(heap % (max_take + 1) != 0 ? "first" : "second");
    }
}
