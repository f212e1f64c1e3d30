void ask(Call& call) {
    Words heaps = call.get<Words>();
    const nim::Move move = nim::winning_move(heaps);
    const bool wins = nim::first_player_wins(heaps);
    if (move.exists) heaps.at(move.heap) -= move.take;
    call << heaps << move.exists << wins;
}
