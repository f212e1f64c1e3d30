void ask(Call& call) {
    const Word heap = call.get<Word>(), max_take = call.get<Word>(), factor = call.get<Word>();
    const auto take = fibonacci_nim::winning_move(heap, max_take, factor);
    call << fibonacci_nim::first_player_wins(heap, max_take, factor);
    call << take.has_value() << take.value_or(0) << fibonacci_nim::losing_heaps(heap, factor);
}
