void ask(Call& call) {
    Words heaps = call.get<Words>();
    const Word limit = call.get<Word>();
    const bounded_nim::Move move = bounded_nim::winning_move(heaps, limit);
    const bool wins = bounded_nim::first_player_wins(heaps, limit);
    if (move.exists) heaps.at(move.heap) -= move.take;
    call << heaps << move.exists << wins;
}
