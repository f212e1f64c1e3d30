void ask(Call& call) {
    const int vertices = call.get<int>();
    for (const retrograde::Vertex& vertex : retrograde::solve(vertices, call.get<Pairs>()))
        call << vertex.outcome << vertex.moves_to_end << vertex.best_move;
}
