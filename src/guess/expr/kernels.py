"""The functions of kernels.rs that Python 3.8 lacks."""

from __future__ import annotations

import itertools
import math
import typing


def difference(a: int, b: int) -> int:
    return abs(a - b)


def gcd_of_two(a: int, b: int) -> int:
    return math.gcd(a, b)


def square(n: int) -> int:
    return n * n


def two_to(n: int) -> int:
    return 1 << n


def square_root(n: int) -> int:
    return math.isqrt(n)


def triangle_root(n: int) -> int:
    return (math.isqrt(8 * n + 1) - 1) // 2


def is_square(n: int) -> bool:
    return n >= 0 and math.isqrt(n) ** 2 == n


def is_power_of_two(n: int) -> bool:
    return n > 0 and n & (n - 1) == 0


def prime_factors(n: int) -> int:
    factors, divisor = 0, 2
    while divisor * divisor <= n:
        while n % divisor == 0:
            factors, n = factors + 1, n // divisor
        divisor += 1
    return factors + (n > 1)


def is_prime(n: int) -> bool:
    return prime_factors(n) == 1


def digits(n: int, base: int) -> list[int]:
    """The lowest first."""
    return [n % base, *digits(n // base, base)] if n > 0 else []


def digit_sum(n: int, base: int) -> int:
    return sum(digits(n, base))


def digit_count(n: int, base: int) -> int:
    return len(digits(n, base))


def trailing_zeros(n: int, base: int) -> int:
    return 1 + trailing_zeros(n // base, base) if n > 0 and n % base == 0 else 0


def last_nonzero_digit(n: int, base: int) -> int:
    return last_nonzero_digit(n // base, base) if n > 0 and n % base == 0 else n % base


def lowest_power(n: int, base: int) -> int:
    return base * lowest_power(n // base, base) if n > 0 and n % base == 0 else min(n, 1)


def highest_power(n: int, base: int) -> int:
    return base * highest_power(n // base, base) if n >= base else min(n, 1)


def times_surd(n: int, p: int, d: int, q: int) -> int:
    """The floor of n * (p + sqrt(d)) / q."""
    return (n * p + math.isqrt(n * n * d)) // q


def beatty_place(n: int, p: int, d: int, q: int) -> int:
    """The j for which n is the floor of j * (p + sqrt(d)) / q, or else -1."""
    low, high = 0, n
    while low < high:
        half = (low + high) // 2
        low, high = (half + 1, high) if times_surd(half, p, d, q) < n else (low, half)
    return low if times_surd(low, p, d, q) == n else -1


def terms_up_to(n: int, seeds: list[int], weights: list[int], add: int, divisor: int) -> list[int]:
    """The weights are those of the last term, the one before it, and so on."""
    terms = seeds[:]
    while terms[-1] <= n:
        terms.append((sum(w * term for w, term in zip(weights, reversed(terms))) + add) // divisor)
    return [term for term in terms if term <= n]


def reach_terms_up_to(n: int, above: int, below: int) -> list[int]:
    """From 1, each term is the last plus the first that is at least below/above of the last."""
    terms, reach = [1], 0
    while terms[-1] <= n:
        while terms[reach] * above < terms[-1] * below:
            reach += 1
        terms.append(terms[-1] + terms[reach])
    return terms[:-1]


def smallest_part(n: int, terms: list[int]) -> int:
    """The last term that is taken when n is written greedily as a sum of the rising terms."""
    part = 0
    for term in reversed(terms):
        if term <= n:
            n, part = n % term, term
    return part


def letters(text: str) -> list[int]:
    return list(text.encode())


def leading(items: list[int], holds: typing.Callable[[int], bool]) -> int:
    return len(list(itertools.takewhile(holds, items)))


def xor_of(items: list[int]) -> int:
    total = 0
    for item in items:
        total ^= item
    return total


def smallest(items: list[int]) -> int:
    return min(items, default=0)


def largest(items: list[int]) -> int:
    return max(items, default=0)


def gcd_of(items: list[int]) -> int:
    divisor = 0
    for item in items:
        divisor = math.gcd(divisor, item)
    return divisor


def at(items: list[int], place: int) -> int:
    return items[place] if 0 <= place < len(items) else 0


def first(items: list[int]) -> int:
    return items[0] if items else 0


def second(items: list[int]) -> int:
    return items[1] if len(items) > 1 else 0


def last(items: list[int]) -> int:
    return items[-1] if items else 0


def middle(items: list[int]) -> int:
    return items[len(items) // 2] if items else 0


def alternating_sum(items: list[int]) -> int:
    return sum(items[::2]) - sum(items[1::2])


def before_smallest(items: list[int]) -> int:
    return items.index(min(items)) if items else 0


def before_largest(items: list[int]) -> int:
    return items.index(max(items)) if items else 0


def contains(items: list[int], item: int) -> bool:
    return item in items


def count_of(items: list[int], item: int) -> int:
    return items.count(item)


def occurrences(items: list[int], part: list[int]) -> int:
    """They may overlap."""
    return sum(items[place : place + len(part)] == part for place in range(len(items)))


def is_palindrome(items: list[int]) -> bool:
    return items == items[::-1]


def uneven_places(items: list[int], base: int, modulus: int) -> int:
    """How many digit places have a sum that is no multiple of the modulus."""
    uneven = 0
    while any(items):
        uneven += sum(item % base for item in items) % modulus != 0
        items = [item // base for item in items]
    return uneven


def backwards(items: list[int]) -> list[int]:
    return items[::-1]


def descending(items: list[int]) -> list[int]:
    return sorted(items, reverse=True)


def squeezed(items: list[int]) -> list[int]:
    return [item for item, _ in itertools.groupby(items)]


def distinct(items: list[int]) -> list[int]:
    return sorted(set(items))


def mex(items: list[int]) -> int:
    """The least number from 0 that is not among the items."""
    return min(set(range(len(items) + 1)) - set(items))


def runs(items: list[int]) -> list[int]:
    return [len(list(run)) for _, run in itertools.groupby(items)]


def runs_of(items: list[int], item: int) -> list[int]:
    return [len(list(run)) for other, run in itertools.groupby(items) if other == item]


def frequencies(items: list[int]) -> list[int]:
    return runs(sorted(items))


def differences(items: list[int]) -> list[int]:
    return [after - before for before, after in zip(items, items[1:])]


def prefix_sums(items: list[int]) -> list[int]:
    return list(itertools.accumulate(items))


def cancelled(items: list[int]) -> list[int]:
    stack: list[int] = []
    for item in items:
        if stack and stack[-1] == item:
            stack.pop()
        else:
            stack.append(item)
    return stack


def without_first(items: list[int]) -> list[int]:
    return items[1:]


def without_last(items: list[int]) -> list[int]:
    return items[:-1]


def take(items: list[int], count: int) -> list[int]:
    return items[:count]


def places(items: list[int]) -> list[int]:
    return list(range(1, len(items) + 1))


def every(items: list[int], step: int, skip: int) -> list[int]:
    return items[skip::step]


def gaps(items: list[int], width: int, floor: int) -> list[int]:
    """The room below each sorted item, if an item is this wide and none goes below the floor."""
    items = sorted(items)
    floors = [floor] + [item + width for item in items]
    return [max(item - below, 0) for item, below in zip(items, floors)]


def odd_places(items: list[int], start: int) -> list[int]:
    return [place for place, item in enumerate(items, start) if item % 2]


def joined(a: list[int], b: list[int]) -> list[int]:
    return a + b


def row_sums(cells: list[int], width: int) -> list[int]:
    return [sum(cells[start : start + width]) for start in range(0, len(cells), width)]


def column_sums(cells: list[int], width: int) -> list[int]:
    return [sum(cells[column::width]) for column in range(min(len(cells), width))]


def distances(tails: list[int], heads: list[int], start: int) -> list[int]:
    """The fewest edges from the start to each of the vertices 0, 1, ..., or else -1."""
    near: list[list[int]] = [[] for _ in range(max(tails + heads + [start]) + 1)]
    for tail, head in zip(tails, heads):
        near[tail].append(head)
        near[head].append(tail)
    steps, queue = [-1] * len(near), [start]
    steps[start] = 0
    for vertex in queue:
        for other in near[vertex]:
            if steps[other] < 0:
                steps[other] = steps[vertex] + 1
                queue.append(other)
    return steps
