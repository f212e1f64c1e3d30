//! The functions that formulas call. `guess` runs them, and copies their text into the code that it
//! emits. So each compiles on rustc 1.56, holds no blank line, and follows those that it calls.
//! `kernels.cpp` and `kernels.py` have the same functions. An empty list gives 0.

// Some have a quicker equal in the table of operators, and only emitted code calls them.
#![allow(dead_code)]

use super::Int;

pub fn floor_mod(a: Int, b: Int) -> Int {
    a.rem_euclid(b)
}

pub fn floor_div(a: Int, b: Int) -> Int {
    a.div_euclid(b)
}

pub fn difference(a: Int, b: Int) -> Int {
    (a - b).abs()
}

pub fn gcd_of_two(a: Int, b: Int) -> Int {
    if b == 0 { a.abs() } else { gcd_of_two(b, a % b) }
}

pub fn square(n: Int) -> Int {
    n * n
}

pub fn two_to(n: Int) -> Int {
    1 << n
}

pub fn square_root(n: Int) -> Int {
    let bits = (0..(129 - n.leading_zeros()) / 2).rev().map(|place| 1 << place);
    bits.fold(0, |root, bit| if root + bit <= n / (root + bit) { root + bit } else { root })
}

pub fn triangle_root(n: Int) -> Int {
    (square_root(8 * n + 1) - 1) / 2
}

pub fn is_square(n: Int) -> bool {
    n >= 0 && square(square_root(n)) == n
}

pub fn is_power_of_two(n: Int) -> bool {
    n > 0 && n & (n - 1) == 0
}

/// The Miller-Rabin test, with bases that decide every number below 2^64.
pub fn is_prime(number: Int) -> bool {
    let n = number.max(2) as u128;
    let twos = (n - 1).trailing_zeros();
    let passes = |&base: &u128| {
        let (mut power, mut passes) = (1, false);
        for place in (1..128 - n.leading_zeros()).rev() {
            power = power * power % n * if (n - 1) >> place & 1 == 1 { base } else { 1 } % n;
            passes |= (place == twos && power == 1) || (place <= twos && power == n - 1);
        }
        passes || base >= n
    };
    number > 1 && [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37].iter().all(passes)
}

/// With repeats. What trial division up to the cube root leaves has at most two.
pub fn prime_factors(n: Int) -> Int {
    let (mut rest, mut factors, mut divisor) = (n as u64, 0, 2);
    while divisor * divisor <= rest / divisor {
        while rest % divisor == 0 {
            rest /= divisor;
            factors += 1;
        }
        divisor += 1;
    }
    factors + Int::from(rest > 1) + Int::from(rest > 1 && !is_prime(rest.into()))
}

/// The lowest first.
pub fn digits(mut n: Int, base: Int) -> Vec<Int> {
    let mut list = Vec::new();
    while n > 0 {
        list.push(n % base);
        n /= base;
    }
    list
}

pub fn digit_sum(n: Int, base: Int) -> Int {
    if n > 0 { n % base + digit_sum(n / base, base) } else { 0 }
}

pub fn digit_count(n: Int, base: Int) -> Int {
    if n > 0 { 1 + digit_count(n / base, base) } else { 0 }
}

pub fn trailing_zeros(n: Int, base: Int) -> Int {
    if n > 0 && n % base == 0 { 1 + trailing_zeros(n / base, base) } else { 0 }
}

pub fn last_nonzero_digit(n: Int, base: Int) -> Int {
    if n > 0 && n % base == 0 { last_nonzero_digit(n / base, base) } else { n % base }
}

pub fn lowest_power(n: Int, base: Int) -> Int {
    if n > 0 && n % base == 0 { base * lowest_power(n / base, base) } else { n.min(1) }
}

pub fn highest_power(n: Int, base: Int) -> Int {
    if n >= base { base * highest_power(n / base, base) } else { n.min(1) }
}

/// The floor of n·(p + √d)/q. The root of n²·d is built bit by bit, so that nothing overflows.
pub fn times_surd(n: Int, p: Int, d: Int, q: Int) -> Int {
    let (mut root, mut rest) = (0, 0);
    for shift in (0..128 - n.leading_zeros()).rev() {
        let head = n >> shift;
        rest = 4 * rest + head % 2 * (2 * head - 1) * d;
        root *= 2;
        while rest > 2 * root {
            rest -= 2 * root + 1;
            root += 1;
        }
    }
    (n * p + root) / q
}

/// The j for which n is the floor of j·(p + √d)/q, or else -1.
pub fn beatty_place(n: Int, p: Int, d: Int, q: Int) -> Int {
    let (mut low, mut high) = (0, n);
    while low < high {
        let half = (low + high) / 2;
        if times_surd(half, p, d, q) < n { low = half + 1 } else { high = half }
    }
    if times_surd(low, p, d, q) == n { low } else { -1 }
}

/// The weights are those of the last term, the one before it, and so on.
pub fn next_term(terms: &[Int], weights: &[Int], constant: Int, divisor: Int) -> Int {
    let products = weights.iter().zip(terms.iter().rev()).map(|(weight, term)| weight * term);
    (products.sum::<Int>() + constant) / divisor
}

pub fn terms_up_to(
    n: Int,
    seeds: &[Int],
    weights: &[Int],
    constant: Int,
    divisor: Int,
) -> Vec<Int> {
    let mut terms = seeds.to_vec();
    while terms[terms.len() - 1] <= n {
        terms.push(next_term(&terms, weights, constant, divisor));
    }
    terms.retain(|&term| term <= n);
    terms
}

/// From 1, each term is the last plus the first that is at least below/above of the last.
pub fn reach_terms_up_to(n: Int, above: Int, below: Int) -> Vec<Int> {
    let (mut terms, mut next, mut reach) = (Vec::new(), 1, 0);
    while next <= n {
        terms.push(next);
        while terms[reach] * above < next * below {
            reach += 1;
        }
        next += terms[reach];
    }
    terms
}

/// The last term that is taken when n is written greedily as a sum of the rising terms.
pub fn smallest_part(mut n: Int, terms: &[Int]) -> Int {
    let mut part = 0;
    for &term in terms.iter().rev() {
        if term <= n {
            n %= term;
            part = term;
        }
    }
    part
}

pub fn letters(text: &str) -> Vec<Int> {
    text.bytes().map(Int::from).collect()
}

pub fn each(list: &[Int], f: impl Fn(Int) -> Int) -> Vec<Int> {
    list.iter().map(|&item| f(item)).collect()
}

pub fn each_pair(a: &[Int], b: &[Int], f: impl Fn(Int, Int) -> Int) -> Vec<Int> {
    a.iter().zip(b).map(|(&x, &y)| f(x, y)).collect()
}

pub fn keep(list: &[Int], holds: impl Fn(Int) -> bool) -> Vec<Int> {
    list.iter().copied().filter(|&item| holds(item)).collect()
}

pub fn how_many(list: &[Int], holds: impl Fn(Int) -> bool) -> Int {
    list.iter().filter(|&&item| holds(item)).count() as Int
}

pub fn leading(list: &[Int], holds: impl Fn(Int) -> bool) -> Int {
    list.iter().take_while(|&&item| holds(item)).count() as Int
}

pub fn len(list: &[Int]) -> Int {
    list.len() as Int
}

pub fn xor_of(list: &[Int]) -> Int {
    list.iter().fold(0, |total, item| total ^ item)
}

pub fn sum(list: &[Int]) -> Int {
    list.iter().sum()
}

pub fn smallest(list: &[Int]) -> Int {
    list.iter().copied().min().unwrap_or(0)
}

pub fn largest(list: &[Int]) -> Int {
    list.iter().copied().max().unwrap_or(0)
}

pub fn gcd_of(list: &[Int]) -> Int {
    list.iter().fold(0, |divisor, &item| gcd_of_two(item, divisor))
}

pub fn at(list: &[Int], place: Int) -> Int {
    if 0 <= place && place < list.len() as Int { list[place as usize] } else { 0 }
}

pub fn first(list: &[Int]) -> Int {
    list.first().copied().unwrap_or(0)
}

pub fn second(list: &[Int]) -> Int {
    list.get(1).copied().unwrap_or(0)
}

pub fn last(list: &[Int]) -> Int {
    list.last().copied().unwrap_or(0)
}

pub fn middle(list: &[Int]) -> Int {
    list.get(list.len() / 2).copied().unwrap_or(0)
}

pub fn alternating_sum(list: &[Int]) -> Int {
    list.iter().rev().fold(0, |rest, item| item - rest)
}

pub fn before_smallest(list: &[Int]) -> Int {
    (0..list.len()).min_by_key(|&place| list[place]).unwrap_or(0) as Int
}

pub fn before_largest(list: &[Int]) -> Int {
    (0..list.len()).min_by_key(|&place| -list[place]).unwrap_or(0) as Int
}

pub fn contains(list: &[Int], item: Int) -> bool {
    list.contains(&item)
}

pub fn count_of(list: &[Int], item: Int) -> Int {
    how_many(list, |other| other == item)
}

/// They may overlap.
pub fn occurrences(list: &[Int], part: &[Int]) -> Int {
    list.windows(part.len()).filter(|&window| window == part).count() as Int
}

pub fn is_palindrome(list: &[Int]) -> bool {
    list.iter().eq(list.iter().rev())
}

/// How many digit places have a sum that is no multiple of `modulus`.
pub fn uneven_places(list: &[Int], base: Int, modulus: Int) -> Int {
    let (mut uneven, mut unit, top) = (0, 1, largest(list));
    while unit <= top {
        let total: Int = list.iter().map(|item| item / unit % base).sum();
        uneven += Int::from(total % modulus != 0);
        unit *= base;
    }
    uneven
}

pub fn sorted(list: &[Int]) -> Vec<Int> {
    let mut list = list.to_vec();
    list.sort_unstable();
    list
}

pub fn backwards(list: &[Int]) -> Vec<Int> {
    list.iter().rev().copied().collect()
}

pub fn descending(list: &[Int]) -> Vec<Int> {
    backwards(&sorted(list))
}

pub fn squeezed(list: &[Int]) -> Vec<Int> {
    let mut list = list.to_vec();
    list.dedup();
    list
}

pub fn distinct(list: &[Int]) -> Vec<Int> {
    squeezed(&sorted(list))
}

/// The least number from 0 that is not in the list.
pub fn mex(list: &[Int]) -> Int {
    sorted(list).into_iter().fold(0, |least, item| least + Int::from(item == least))
}

pub fn runs(list: &[Int]) -> Vec<Int> {
    let mut lengths = Vec::new();
    for place in 0..list.len() {
        let is_longer = place > 0 && list[place - 1] == list[place];
        let before = if is_longer { lengths.pop() } else { None };
        lengths.push(before.unwrap_or(0) + 1);
    }
    lengths
}

pub fn runs_of(list: &[Int], item: Int) -> Vec<Int> {
    let lengths = list.split(|&other| other != item).map(|run| run.len() as Int);
    lengths.filter(|&length| length > 0).collect()
}

pub fn frequencies(list: &[Int]) -> Vec<Int> {
    runs(&sorted(list))
}

pub fn differences(list: &[Int]) -> Vec<Int> {
    list.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

pub fn prefix_sums(list: &[Int]) -> Vec<Int> {
    let mut sums = list.to_vec();
    (1..sums.len()).for_each(|place| sums[place] += sums[place - 1]);
    sums
}

pub fn cancelled(list: &[Int]) -> Vec<Int> {
    let mut stack = Vec::new();
    for item in list {
        if stack.last() == Some(item) { stack.truncate(stack.len() - 1) } else { stack.push(*item) }
    }
    stack
}

pub fn without_first(list: &[Int]) -> Vec<Int> {
    list.iter().skip(1).copied().collect()
}

pub fn without_last(list: &[Int]) -> Vec<Int> {
    list[..list.len().saturating_sub(1)].to_vec()
}

pub fn take(list: &[Int], count: Int) -> Vec<Int> {
    list[..count.min(list.len() as Int) as usize].to_vec()
}

pub fn places(list: &[Int]) -> Vec<Int> {
    (1..=list.len() as Int).collect()
}

pub fn every(list: &[Int], step: Int, skip: Int) -> Vec<Int> {
    list.iter().skip(skip as usize).step_by(step as usize).copied().collect()
}

/// The room below each sorted item, if an item is `width` wide and none goes below `floor`.
pub fn gaps(list: &[Int], width: Int, mut floor: Int) -> Vec<Int> {
    let room = |item: Int| (item - std::mem::replace(&mut floor, item + width)).max(0);
    sorted(list).into_iter().map(room).collect()
}

pub fn odd_places(list: &[Int], start: Int) -> Vec<Int> {
    (start..).zip(list).filter(|pair| pair.1 % 2 != 0).map(|(place, _)| place).collect()
}

pub fn joined(a: &[Int], b: &[Int]) -> Vec<Int> {
    [a, b].concat()
}

pub fn row_sums(cells: &[Int], width: Int) -> Vec<Int> {
    cells.chunks(width as usize).map(|row| row.iter().sum()).collect()
}

pub fn column_sums(cells: &[Int], width: Int) -> Vec<Int> {
    let columns = 0..cells.len().min(width as usize);
    columns.map(|column| cells[column..].iter().step_by(width as usize).sum()).collect()
}

/// The fewest edges from `start` to each of the vertices 0, 1, …, or else -1.
pub fn distances(tails: &[Int], heads: &[Int], start: Int) -> Vec<Int> {
    let mut near = vec![Vec::new(); largest(tails).max(largest(heads)).max(start) as usize + 1];
    for (&tail, &head) in tails.iter().zip(heads) {
        near[tail as usize].push(head as usize);
        near[head as usize].push(tail as usize);
    }
    let mut steps = vec![-1; near.len()];
    let mut queue = std::collections::VecDeque::from(vec![(start as usize, 0)]);
    while let Some((vertex, count)) = queue.pop_front() {
        if steps[vertex] < 0 {
            steps[vertex] = count;
            queue.extend(near[vertex].iter().map(|&next| (next, count + 1)));
        }
    }
    steps
}
