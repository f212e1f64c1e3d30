#include <cstdio>

int main() {
    for (int target, max_bid; scanf("%d %d", &target, &max_bid) == 2;) {
        if (target <= max_bid) {
            for (int bid = target; bid <= max_bid; bid++) {
                printf("%d%c", bid, bid < max_bid ? ' ' : '\n');
            }
        } else if (target % (max_bid + 1) != 0) {
            printf("%d\n", target % (max_bid + 1));
        } else {
            puts("none");
        }
    }
}
