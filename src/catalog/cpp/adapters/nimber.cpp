void ask(Call& call) {
    const bool wants_powers = call.get<bool>();
    const auto [a, b] = call.get<std::pair<Word, Word>>();
    call << nimber::product(a, b);
    if (wants_powers) call << nimber::power(a, b) << nimber::inverse(a) << nimber::sqrt(a);
}
