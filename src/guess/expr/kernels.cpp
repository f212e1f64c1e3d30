// The functions of kernels.rs in C++11, for a program that defines Int and List.

Int floor_mod(Int a, Int b) { return a % b < 0 ? a % b + b : a % b; }

Int floor_div(Int a, Int b) { return a / b - (a % b < 0); }

Int difference(Int a, Int b) { return a < b ? b - a : a - b; }

Int gcd_of_two(Int a, Int b) { return b == 0 ? max(a, -a) : gcd_of_two(b, a % b); }

Int square(Int n) { return n * n; }

Int two_to(Int n) { return Int(1) << n; }

Int square_root(Int n) {
    Int root = n, next = n / 2 + n % 2;
    for (; next < root; next = (root + n / root) / 2) root = next;
    return root;
}

Int triangle_root(Int n) { return (square_root(8 * n + 1) - 1) / 2; }

bool is_square(Int n) { return n >= 0 && square(square_root(n)) == n; }

bool is_power_of_two(Int n) { return n > 0 && (n & (n - 1)) == 0; }

Int prime_factors(Int n) {
    Int factors = 0;
    for (Int divisor = 2; divisor * divisor <= n; divisor++)
        for (; n % divisor == 0; n /= divisor) factors++;
    return factors + (n > 1);
}

bool is_prime(Int n) { return prime_factors(n) == 1; }

// The lowest first.
List digits(Int n, Int base) {
    List list;
    for (; n > 0; n /= base) list.push_back(n % base);
    return list;
}

Int digit_sum(Int n, Int base) { return n > 0 ? n % base + digit_sum(n / base, base) : 0; }

Int digit_count(Int n, Int base) { return n > 0 ? 1 + digit_count(n / base, base) : 0; }

Int trailing_zeros(Int n, Int base) {
    return n > 0 && n % base == 0 ? 1 + trailing_zeros(n / base, base) : 0;
}

Int last_nonzero_digit(Int n, Int base) {
    return n > 0 && n % base == 0 ? last_nonzero_digit(n / base, base) : n % base;
}

Int lowest_power(Int n, Int base) {
    return n > 0 && n % base == 0 ? base * lowest_power(n / base, base) : n > 0;
}

Int highest_power(Int n, Int base) {
    return n >= base ? base * highest_power(n / base, base) : n > 0;
}

// The floor of n * (p + sqrt(d)) / q. The root is built bit by bit, so that nothing overflows.
Int times_surd(Int n, Int p, Int d, Int q) {
    Int root = 0, rest = 0;
    for (Int unit = highest_power(n, 2); unit > 0; unit /= 2) {
        Int head = n / unit;
        rest = 4 * rest + head % 2 * (2 * head - 1) * d;
        for (root *= 2; rest > 2 * root; root++) rest -= 2 * root + 1;
    }
    return (n * p + root) / q;
}

// The j for which n is the floor of j * (p + sqrt(d)) / q, or else -1.
Int beatty_place(Int n, Int p, Int d, Int q) {
    Int low = 0, high = n;
    while (low < high) {
        Int half = (low + high) / 2;
        if (times_surd(half, p, d, q) < n) low = half + 1;
        else high = half;
    }
    return times_surd(low, p, d, q) == n ? low : -1;
}

// The weights are those of the last term, the one before it, and so on.
List terms_up_to(Int n, List terms, const List& weights, Int constant, Int divisor) {
    while (terms.back() <= n)
        terms.push_back(inner_product(weights.begin(), weights.end(), terms.rbegin(), constant) / divisor);
    while (!terms.empty() && terms.back() > n) terms.pop_back();
    return terms;
}

// From 1, each term is the last plus the first that is at least below/above of the last.
List reach_terms_up_to(Int n, Int above, Int below) {
    List terms;
    for (Int next = 1, reach = 0; next <= n; next += terms[reach]) {
        terms.push_back(next);
        while (terms[reach] * above < next * below) reach++;
    }
    return terms;
}

// The last term that is taken when n is written greedily as a sum of the rising terms.
Int smallest_part(Int n, const List& terms) {
    Int part = 0;
    for (auto term = terms.rbegin(); term != terms.rend(); ++term)
        if (*term <= n) n %= part = *term;
    return part;
}

List letters(const string& text) { return List(text.begin(), text.end()); }

template <class F> List each(List list, F f) {
    for (Int& item : list) item = f(item);
    return list;
}

template <class F> List each_pair(List a, const List& b, F f) {
    a.resize(min(a.size(), b.size()));
    for (size_t i = 0; i < a.size(); i++) a[i] = f(a[i], b[i]);
    return a;
}

template <class F> List keep(const List& list, F holds) {
    List kept;
    copy_if(list.begin(), list.end(), back_inserter(kept), holds);
    return kept;
}

template <class F> Int how_many(const List& list, F holds) {
    return count_if(list.begin(), list.end(), holds);
}

template <class F> Int leading(const List& list, F holds) {
    return find_if_not(list.begin(), list.end(), holds) - list.begin();
}

Int len(const List& list) { return list.size(); }

Int xor_of(const List& list) {
    Int total = 0;
    for (Int item : list) total ^= item;
    return total;
}

Int sum(const List& list) { return accumulate(list.begin(), list.end(), Int(0)); }

Int smallest(const List& list) { return list.empty() ? 0 : *min_element(list.begin(), list.end()); }

Int largest(const List& list) { return list.empty() ? 0 : *max_element(list.begin(), list.end()); }

Int gcd_of(const List& list) {
    Int divisor = 0;
    for (Int item : list) divisor = gcd_of_two(item, divisor);
    return divisor;
}

Int at(const List& list, Int place) { return 0 <= place && place < Int(list.size()) ? list[place] : 0; }

Int first(const List& list) { return list.empty() ? 0 : list[0]; }

Int second(const List& list) { return list.size() < 2 ? 0 : list[1]; }

Int last(const List& list) { return list.empty() ? 0 : list.back(); }

Int middle(const List& list) { return list.empty() ? 0 : list[list.size() / 2]; }

Int alternating_sum(const List& list) {
    Int total = 0;
    for (size_t i = 0; i < list.size(); i++) total += i % 2 ? -list[i] : list[i];
    return total;
}

Int before_smallest(const List& list) { return min_element(list.begin(), list.end()) - list.begin(); }

Int before_largest(const List& list) { return max_element(list.begin(), list.end()) - list.begin(); }

bool contains(const List& list, Int item) { return count(list.begin(), list.end(), item) > 0; }

Int count_of(const List& list, Int item) { return count(list.begin(), list.end(), item); }

// They may overlap.
Int occurrences(const List& list, const List& part) {
    Int found = 0;
    for (size_t i = 0; i + part.size() <= list.size(); i++)
        found += equal(part.begin(), part.end(), list.begin() + i);
    return found;
}

bool is_palindrome(const List& list) { return equal(list.begin(), list.end(), list.rbegin()); }

// How many digit places have a sum that is no multiple of the modulus.
Int uneven_places(const List& list, Int base, Int modulus) {
    Int uneven = 0;
    for (Int unit = 1, top = largest(list); unit <= top; unit *= base) {
        Int total = 0;
        for (Int item : list) total += item / unit % base;
        uneven += total % modulus != 0;
    }
    return uneven;
}

List sorted(List list) {
    sort(list.begin(), list.end());
    return list;
}

List backwards(const List& list) { return List(list.rbegin(), list.rend()); }

List descending(const List& list) { return backwards(sorted(list)); }

List squeezed(List list) {
    list.erase(unique(list.begin(), list.end()), list.end());
    return list;
}

List distinct(const List& list) { return squeezed(sorted(list)); }

// The least number from 0 that is not in the list.
Int mex(const List& list) {
    Int least = 0;
    for (Int item : sorted(list)) least += item == least;
    return least;
}

List runs(const List& list) {
    List lengths;
    for (size_t i = 0; i < list.size(); i++)
        if (i > 0 && list[i - 1] == list[i]) lengths.back()++;
        else lengths.push_back(1);
    return lengths;
}

List runs_of(const List& list, Int item) {
    List lengths;
    for (size_t i = 0; i < list.size(); i++) {
        if (list[i] != item) continue;
        if (i > 0 && list[i - 1] == item) lengths.back()++;
        else lengths.push_back(1);
    }
    return lengths;
}

List frequencies(const List& list) { return runs(sorted(list)); }

List differences(const List& list) {
    List steps;
    for (size_t i = 1; i < list.size(); i++) steps.push_back(list[i] - list[i - 1]);
    return steps;
}

List prefix_sums(List list) {
    partial_sum(list.begin(), list.end(), list.begin());
    return list;
}

List cancelled(const List& list) {
    List stack;
    for (Int item : list)
        if (!stack.empty() && stack.back() == item) stack.pop_back();
        else stack.push_back(item);
    return stack;
}

List without_first(const List& list) { return List(list.begin() + !list.empty(), list.end()); }

List without_last(const List& list) { return List(list.begin(), list.end() - !list.empty()); }

List take(List list, Int count) {
    list.resize(min<Int>(count, list.size()));
    return list;
}

List places(List list) {
    iota(list.begin(), list.end(), 1);
    return list;
}

List every(const List& list, Int step, Int skip) {
    List picked;
    for (size_t i = skip; i < list.size(); i += step) picked.push_back(list[i]);
    return picked;
}

// The room below each sorted item, if an item is this wide and none goes below the bottom.
List gaps(const List& list, Int width, Int bottom) {
    List rooms;
    for (Int item : sorted(list)) {
        rooms.push_back(max<Int>(item - bottom, 0));
        bottom = item + width;
    }
    return rooms;
}

List odd_places(const List& list, Int start) {
    List found;
    for (size_t i = 0; i < list.size(); i++)
        if (list[i] % 2 != 0) found.push_back(start + Int(i));
    return found;
}

List joined(List a, const List& b) {
    a.insert(a.end(), b.begin(), b.end());
    return a;
}

List row_sums(const List& cells, Int width) {
    List sums((cells.size() + width - 1) / width);
    for (size_t i = 0; i < cells.size(); i++) sums[i / width] += cells[i];
    return sums;
}

List column_sums(const List& cells, Int width) {
    List sums(min<Int>(cells.size(), width));
    for (size_t i = 0; i < cells.size(); i++) sums[i % width] += cells[i];
    return sums;
}

// The fewest edges from the start to each of the vertices 0, 1, ..., or else -1.
List distances(const List& tails, const List& heads, Int start) {
    vector<List> neighbours(max({largest(tails), largest(heads), start}) + 1);
    for (size_t i = 0; i < min(tails.size(), heads.size()); i++) {
        neighbours[tails[i]].push_back(heads[i]);
        neighbours[heads[i]].push_back(tails[i]);
    }
    List steps(neighbours.size(), -1), queue = {start};
    steps[start] = 0;
    for (size_t i = 0; i < queue.size(); i++)
        for (Int next : neighbours[queue[i]])
            if (steps[next] < 0) steps[next] = steps[queue[i]] + 1, queue.push_back(next);
    return steps;
}
