#include <algorithm>
#include <iostream>

int main() {
    // Streams read 64 bits everywhere, while the judges differ on the format that scanf wants.
    std::ios::sync_with_stdio(false);
    std::cin.tie(0);
    for (long long a, b; std::cin >> a >> b && (a > 0 || b > 0);) {
        if (a > b) std::swap(a, b);
        bool is_stans_turn = true;
        // Make the forced moves. Whoever first has a choice, or can make a 0, wins.
        while (a < b && b - a < a) {
            b -= a;
            std::swap(a, b);
            is_stans_turn = !is_stans_turn;
        }
        std::cout << (is_stans_turn ? "Stan wins\n" : "Ollie wins\n");
    }
}
