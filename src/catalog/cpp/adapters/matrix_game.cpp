void ask(Call& call) {
    const auto best = matrix_game::solve(call.get<std::vector<std::vector<double>>>());
    call << best.value << best.error << best.row << best.column;
}
