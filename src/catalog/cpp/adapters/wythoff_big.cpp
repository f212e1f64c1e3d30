void ask(Call& call) {
    const std::string a = call.get<std::string>(), b = call.get<std::string>();
    const wythoff_big::Move move = wythoff_big::winning_move(a, b);
    call << wythoff_big::first_player_wins(a, b);
    if (move.exists) call << move.a << ' ' << move.b;
}
