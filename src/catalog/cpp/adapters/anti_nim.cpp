void ask(Call& call) {
    Words heaps = call.get<Words>();
    const anti_nim::Move move = anti_nim::winning_move(heaps);
    const bool wins = anti_nim::first_player_wins(heaps);
    if (move.exists) heaps.at(move.heap) -= move.take;
    call << heaps << move.exists << wins;
}
