void ask(Call& call) {
    Words heaps = call.get<Words>();
    const Word limit = call.get<Word>();
    const bash::Move move = bash::winning_move(heaps[0], limit);
    const bool wins = bash::first_player_wins(heaps[0], limit);
    if (move.exists) heaps[0] -= move.take;
    call << heaps << move.exists << wins;
}
