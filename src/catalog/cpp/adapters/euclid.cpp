void ask(Call& call) {
    const auto heaps = call.get<Words>();
    const auto to = euclid::winning_move(heaps[0], heaps[1]);
    if (to) call << to->first << to->second;
    call << to.has_value() << euclid::first_player_wins(heaps[0], heaps[1]);
}
