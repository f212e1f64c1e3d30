void ask(Call& call) {
    Words heaps = call.get<Words>();
    const wythoff::Move move = wythoff::winning_move(heaps[0], heaps[1]);
    const bool wins = wythoff::first_player_wins(heaps[0], heaps[1]);
    if (move.exists) heaps[0] = move.a, heaps[1] = move.b;
    call << heaps << move.exists << wins;
}
