void ask(Call& call) {
    Words heaps = call.get<Words>();
    const staircase_nim::Move move = staircase_nim::winning_move(heaps);
    const bool wins = staircase_nim::first_player_wins(heaps);
    if (move.exists) {
        heaps.at(move.step) -= move.amount;
        // As in the rules, a step that would pass 64 bits stays full.
        if (move.step > 0) heaps[move.step - 1] += std::min(move.amount, ~heaps[move.step - 1]);
    }
    call << heaps << move.exists << wins;
}
