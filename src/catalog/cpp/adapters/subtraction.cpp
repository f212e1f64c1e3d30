void ask(Call& call) {
    const auto amounts = call.get<Words>();
    const subtraction::Game game(amounts, call.get<int>());
    const auto heaps = call.get<Words>();
    call << game.period;
    for (Word heap : heaps) call << game.grundy(heap);
    if (auto move = game.winning_move(heaps)) call << move->first << move->second;
}
