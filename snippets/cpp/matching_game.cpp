// A token moves along an edge to a vertex where it has not yet been; whoever cannot move loses.
// The first player wins exactly when every maximum matching covers the start: always go to mate[v].
// Exact on any bipartite graph, with no recursion. On another it is right, or it throws.
// Time O(m) a round, for all starts together: at most n / 2 + 1 rounds, and usually few.
// C++17: matching_game::solve(n, edges).first_player_wins[start]
#include <stdexcept>
#include <utility>
#include <vector>

namespace matching_game {
using std::vector;

struct Solution {
    vector<bool> first_player_wins;
    vector<int> mate;  // -1 where there is none
};

// Vertices are counted from 0. The two sides need not be told apart.
inline Solution solve(int n, const vector<std::pair<int, int>>& edges) {
    vector<vector<int>> around(n);
    for (auto [a, b] : edges)
        if (a != b) around[a].push_back(b), around[b].push_back(a);
    vector<int> mate(n, -1), root, back(n), reached;
    auto flip_path = [&](int v, int to) {
        while ((to = std::exchange(mate[v], to)) != -1) mate[to] = v = back[v];
    };
    for (bool grew = true; std::exchange(grew, false);) {
        // A tree of alternating paths grows from each free vertex, until it meets another tree.
        root.assign(n, -1), reached.clear();
        for (int v = 0; v < n; ++v)
            if (mate[v] == -1) root[v] = v, reached.push_back(v);
        for (int i = 0; i < (int)reached.size(); ++i) {
            const int v = reached[i];
            for (int to : around[v]) {
                if (mate[root[v]] != -1) break;
                if (root[to] == root[v]) throw std::domain_error("the graph is not bipartite");
                if (root[to] != -1) {
                    if (mate[root[to]] == -1) flip_path(v, to), flip_path(to, v), grew = true;
                } else if (const int next = mate[to]; root[next] == -1) {
                    root[next] = root[v], back[next] = v, reached.push_back(next);
                }
            }
        }
    }
    vector<bool> wins(n, true);
    for (int v : reached) wins[v] = false;
    return {wins, mate};
}
}  // namespace matching_game
