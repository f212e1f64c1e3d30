// For each node: its score, whether the maximizer moves, and the nodes that its moves reach.
using Graph = std::vector<std::pair<std::pair<long long, bool>, std::vector<int>>>;

struct Position {
    const Graph& graph;
    int node, &leaves_scored;

    bool maximizer_moves() const { return graph.at(node).first.second; }
    std::vector<int> moves() const { return graph.at(node).second; }
    Position play(int to) const { return {graph, to, leaves_scored}; }
    long long score() const { return ++leaves_scored, graph.at(node).first.first; }
};

void ask(Call& call) {
    const auto graph = call.get<Graph>();
    int leaves_scored = 0;
    const auto [value, index] = minimax::search(Position{graph, 0, leaves_scored}, call.get<int>());
    call << value << index << leaves_scored;
}
