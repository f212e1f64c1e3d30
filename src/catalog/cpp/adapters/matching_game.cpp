void ask(Call& call) {
    const int vertices = call.get<int>();
    const auto solution = matching_game::solve(vertices, call.get<Pairs>());
    call << solution.first_player_wins << solution.mate;
}
