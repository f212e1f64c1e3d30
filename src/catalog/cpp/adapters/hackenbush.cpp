void ask(Call& call) {
    const bool is_green = call.get<std::string>() == "green";
    const auto edges = call.get<Pairs>();
    if (is_green) {
        call << hackenbush::green_value(call.get<int>(), edges);
        return;
    }
    const auto is_blue = call.get<std::vector<bool>>();
    call << hackenbush::red_blue_value(edges, is_blue, call.get<long long>());
}
