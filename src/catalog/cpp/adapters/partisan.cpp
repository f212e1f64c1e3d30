void ask(Call& call) {
    if (call.get<std::string>() == "simplest") {
        const auto [low, high] = call.get<std::pair<long long, long long>>();
        call << partisan::simplest(low, high);
        return;
    }
    const auto options = call.get<std::vector<std::pair<std::vector<int>, std::vector<int>>>>();
    partisan::Game<int> game{
        [&](int from, bool left) { return left ? options.at(from).first : options.at(from).second; }};
    call << game.value(call.get<int>());
}
