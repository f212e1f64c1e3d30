#include <algorithm>
#include <cstdio>
#include <cstring>
#include <vector>

// Decimal digits, the lowest first, with room for the product of two heaps.
typedef std::vector<int> Number;
const int DIGITS = 120;

Number parse(const char* text) {
    Number number(2 * DIGITS);
    for (int i = 0, n = int(strlen(text)); i < n; i++) number[i] = text[n - 1 - i] - '0';
    return number;
}

bool less(const Number& a, const Number& b) {
    return std::lexicographical_compare(a.rbegin(), a.rend(), b.rbegin(), b.rend());
}

// Brings digits from -10 upwards back into 0 to 9.
Number carried(Number number) {
    for (int i = 0; i + 1 < 2 * DIGITS; i++) {
        int carry = (number[i] + 10) / 10 - 1;
        number[i] -= 10 * carry;
        number[i + 1] += carry;
    }
    return number;
}

// Whether x <= k * phi, which is x^2 <= k * (x + k).
bool at_most_k_phi(const Number& x, const Number& k) {
    Number left(2 * DIGITS), right(2 * DIGITS);
    for (int i = 0; i < DIGITS; i++) {
        for (int j = 0; j < DIGITS; j++) {
            left[i + j] += x[i] * x[j];
            right[i + j] += k[i] * (x[j] + k[j]);
        }
    }
    return !less(carried(right), carried(left));
}

int main() {
    for (char first[DIGITS], second[DIGITS]; scanf("%119s %119s", first, second) == 2;) {
        Number a = parse(first), b = parse(second);
        if (less(b, a)) a.swap(b);
        Number k = b, above = a;
        for (int i = 0; i < DIGITS; i++) k[i] -= a[i];
        k = carried(k);
        above[0]++;
        // Lost when a is the floor of k * phi.
        puts(at_most_k_phi(a, k) && !at_most_k_phi(above, k) ? "0" : "1");
    }
}
