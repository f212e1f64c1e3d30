void ask(Call& call) {
    Words heaps = call.get<Words>();
    const Word limit = call.get<Word>();
    const moore_nim::Move move = moore_nim::winning_move(heaps, limit);
    const bool wins = moore_nim::first_player_wins(heaps, limit);
    for (std::size_t i = 0; i < move.takes.size(); ++i) heaps.at(i) -= move.takes[i];
    call << heaps << move.exists << wins;
}
