// Partisan games: Left and Right have moves of their own; whoever cannot move loses.
// A game is the simplest number above Left's options and below Right's. Numbers add: Left wins
// above 0, Right below, and at 0 the mover loses. A move wins if it leaves 0 or a sum on your side.
// Exact, in units of 2^-40, while values and sums are below 2^22 in size. It throws if a position
// in reach is finer, or no number. Play must end. Time O(moves * log positions), no recursion.
// C++17: partisan::Game<int> game{[](int p, bool left) { vector<int> to; ...; return to; }};
#include <algorithm>
#include <functional>
#include <map>
#include <stdexcept>
#include <vector>

namespace partisan {
using Number = long long;
const Number one = 1LL << 40, infinity = 0x7fffffffffffffff;

// The value of {low | high}. A side with no option is -infinity or infinity.
inline Number simplest(Number low, Number high) {
    if (low >= high) throw std::domain_error("a position is no number");
    if (low < 0) return high > 0 ? 0 : -simplest(-high, -low);
    for (Number step = one; step != 0; step /= 2)
        if (Number x = (low / step + 1) * step; x < high) return x;
    throw std::range_error("a value is finer than 2^-40");
}

// moves(p, left) lists the positions that Left, or else Right, can reach. P needs operator<.
template <class P> struct Game {
    std::function<std::vector<P>(const P&, bool)> moves;
    std::map<P, Number> known = {};

    Number value(const P& start) {
        for (std::vector<P> stack(1, start); !stack.empty();) {
            const P from = stack.back();
            const auto height = stack.size();
            Number low = -infinity, high = infinity;
            if (!known.count(from))
                for (bool left : {true, false})
                    for (const P& to : moves(from, left)) {
                        if (auto it = known.find(to); it == known.end()) stack.push_back(to);
                        else if (left) low = std::max(low, it->second);
                        else high = std::min(high, it->second);
                    }
            // With options still unknown, the position comes up again after them.
            if (stack.size() == height) known.emplace(from, simplest(low, high)), stack.pop_back();
        }
        return known[start];
    }
};
}  // namespace partisan
