//! The table of operators: for each its types, its cost in bits, its meaning and its spellings.
//!
//! A family of operators must serve at least three different problems; `docs/formulas.md` names them.

use std::borrow::Cow;

use super::notation::Level::{self, Atom, Bitwise, Comparison, Junction, Phrase, Product, Sum};
use super::{Int, kernels as k};
use Notation::{Infix, Kernel, Spelled};
use Type::{List as L, Number as N, Truth as T};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Number,
    Truth,
    List,
}

#[derive(Clone)]
pub enum Value<'a> {
    Number(Int),
    List(Cow<'a, [Int]>),
}

/// `None`, or `false` for a column, stands for operands on which the operator is not defined.
#[derive(Clone, Copy)]
pub enum Meaning {
    /// On one pair of numbers, and on two columns of them. A unary operator ignores the second.
    Arithmetic(fn(Int, Int) -> Option<Int>, fn(&[i32], &[i32], &mut [i32]) -> bool),
    Summary(fn(&[Int]) -> Int),
    Rearrangement(fn(&[Int]) -> Vec<Int>),
    General(fn(&[Value]) -> Option<Value<'static>>),
    /// From the first list, and what the body gives for each of its items.
    Loop(fn(&[Int], Vec<Int>) -> Value<'static>),
    /// Its first operand decides which of the others are evaluated.
    Choice,
}

/// In a template, `{0}` is an operand, `<0>` one that gets brackets unless it is a single term, and
/// `{x}` and `{y}` are a loop's items.
#[derive(Clone, Copy)]
pub enum Notation {
    /// The sign in words, in Rust and C++, and in Python.
    Infix(Level, [&'static str; 3]),
    /// A function of the kernels, and a template for words.
    Kernel(&'static str, Level, &'static str),
    /// Templates for words, Rust, C++ and Python, with the levels of the words and of the code.
    Spelled([Level; 2], [&'static str; 4]),
}

pub struct Row {
    pub takes: &'static [Type],
    pub gives: Type,
    pub bits: u32,
    pub meaning: Meaning,
    pub notation: Notation,
}

macro_rules! operators {
    ($($name:ident($($takes:ident),*) -> $gives:ident, $bits:literal, $meaning:expr, $notation:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Op { $($name),* }

        static ROWS: &[Row] = &[$(Row {
            takes: &[$($takes),*], gives: $gives, bits: $bits, meaning: $meaning, notation: $notation,
        }),*];

        impl Op {
            #[cfg(test)]
            pub const ALL: &[Self] = &[$(Self::$name),*];
        }
    };
}

macro_rules! arithmetic {
    (|$a:ident| $value:expr) => {
        arithmetic!(|$a, _unused| $value)
    };
    (|$a:ident, $b:ident| $value:expr) => {{
        #[inline(always)]
        fn one($a: Int, $b: Int) -> Option<Int> {
            $value.into()
        }
        Meaning::Arithmetic(one, |left, right, results| column(left, right, results, one))
    }};
}

/// Names its operands: `n: number` or `a: list`.
macro_rules! general {
    (|$($name:ident: $kind:ident),*| $value:expr) => {
        Meaning::General(|operands| {
            let [$($name),*] = operands else { return None };
            $(let $name = $name.$kind()?;)*
            $value.map(Value::from)
        })
    };
}

macro_rules! test {
    (|$($name:ident),*| $truth:expr) => { arithmetic!(|$($name),*| Int::from($truth)) };
}

operators! {
    Add(N, N) -> N, 2, arithmetic!(|a, b| a.checked_add(b)), Infix(Sum, ["+", "+", "+"]);
    Subtract(N, N) -> N, 2, arithmetic!(|a, b| a.checked_sub(b)), Infix(Sum, ["-", "-", "-"]);
    Multiply(N, N) -> N, 3, arithmetic!(|a, b| a.checked_mul(b)), Infix(Product, ["·", "*", "*"]);
    Divide(N, N) -> N, 3, arithmetic!(|a, b| divided(a, b).map(|both| both.0)), Infix(Product, ["/", "/", "//"]);
    Modulo(N, N) -> N, 3, arithmetic!(|a, b| divided(a, b).map(|both| both.1)), Infix(Product, ["mod", "%", "%"]);
    Xor(N, N) -> N, 4, arithmetic!(|a, b| (a >= 0 && b >= 0).then_some(a ^ b)), Infix(Bitwise, ["xor", "^", "^"]);
    BitAnd(N, N) -> N, 5, arithmetic!(|a, b| (a >= 0 && b >= 0).then_some(a & b)), Infix(Bitwise, ["&", "&", "&"]);
    BitOr(N, N) -> N, 5, arithmetic!(|a, b| (a >= 0 && b >= 0).then_some(a | b)), Infix(Bitwise, ["|", "|", "|"]);
    Min(N, N) -> N, 3, arithmetic!(|a, b| a.min(b)), Spelled([Atom; 2], ["min({0}, {1})", "Int::min({0}, {1})", "min<Int>({0}, {1})", "min({0}, {1})"]);
    Max(N, N) -> N, 3, arithmetic!(|a, b| a.max(b)), Spelled([Atom; 2], ["max({0}, {1})", "Int::max({0}, {1})", "max<Int>({0}, {1})", "max({0}, {1})"]);
    Distance(N, N) -> N, 3, arithmetic!(|a, b| k::difference(a, b)), Kernel("difference", Atom, "|{0} - <1>|");
    Gcd(N, N) -> N, 6, arithmetic!(|a, b| (a >= 0 && b >= 0).then(|| k::gcd_of_two(a, b))), Kernel("gcd_of_two", Atom, "gcd({0}, {1})");
    Square(N) -> N, 4, arithmetic!(|a| a.checked_mul(a).map(|_| k::square(a))), Kernel("square", Atom, "<0>²");
    TwoTo(N) -> N, 6, arithmetic!(|a| (0..100).contains(&a).then(|| k::two_to(a))), Kernel("two_to", Atom, "2^<0>");
    SquareRoot(N) -> N, 5, arithmetic!(|a| (a >= 0).then(|| a.isqrt())), Kernel("square_root", Atom, "⌊√<0>⌋");
    TriangleRoot(N) -> N, 7, arithmetic!(|a| (a >= 0).then(|| ((8 * a + 1).isqrt() - 1) / 2)), Kernel("triangle_root", Phrase, "the largest j with j(j + 1)/2 ≤ {0}");
    PrimeFactors(N) -> N, 6, arithmetic!(|a| is_word(a).then(|| k::prime_factors(a))), Kernel("prime_factors", Phrase, "the number of prime factors of <0> (with repeats)");
    DigitSum(N, N) -> N, 4, arithmetic!(|a, b| in_base(a, b, k::digit_sum, a.count_ones().into())), Kernel("digit_sum", Phrase, "the sum of the base-{1} digits of <0>");
    DigitCount(N, N) -> N, 4, arithmetic!(|a, b| in_base(a, b, k::digit_count, (128 - a.leading_zeros()).into())), Kernel("digit_count", Phrase, "the number of base-{1} digits of <0>");
    TrailingZeros(N, N) -> N, 4, arithmetic!(|a, b| in_base(a, b, k::trailing_zeros, (a.trailing_zeros() % 128).into())), Kernel("trailing_zeros", Phrase, "the number of times that {1} divides <0>");
    LowestPower(N, N) -> N, 5, arithmetic!(|a, b| in_base(a, b, k::lowest_power, a & a.wrapping_neg())), Kernel("lowest_power", Phrase, "the largest power of {1} that divides <0>");
    HighestPower(N, N) -> N, 6, arithmetic!(|a, b| in_base(a, b, k::highest_power, a.checked_ilog2().map_or(0, |place| 1 << place))), Kernel("highest_power", Phrase, "the largest power of {1} up to <0>");
    LastDigit(N, N) -> N, 6, arithmetic!(|a, b| in_base(a, b, k::last_nonzero_digit, a.min(1))), Kernel("last_nonzero_digit", Phrase, "the last nonzero base-{1} digit of <0>");
    Surd(N, N, N, N) -> N, 3, general!(|n: number, p: number, d: number, q: number| (n >= 0 && is_slope(p, d, q)).then(|| k::times_surd(n, p, d, q))), Kernel("times_surd", Atom, "⌊<0>·({1} + √{2})/{3}⌋");
    BeattyPlace(N, N, N, N) -> N, 3, general!(|n: number, p: number, d: number, q: number| (is_slope(p, d, q) && p + d.isqrt() >= q).then(|| k::beatty_place(n, p, d, q))), Kernel("beatty_place", Phrase, "the j ≥ 0 with ⌊j·({1} + √{2})/{3}⌋ = {0} (or else -1)");
    SmallestPart(N, L) -> N, 2, general!(|n: number, terms: list| (n >= 0 && terms.iter().all(|&term| term > 0)).then(|| k::smallest_part(n, terms))), Kernel("smallest_part", Phrase, "the smallest part of <0> as a greedy sum of {1}");
    Indicator(T) -> N, 2, arithmetic!(|a| a), Spelled([Atom; 2], ["[{0}]", "Int::from({0})", "Int({0})", "int({0})"]);
    If(T, N, N) -> N, 1, Meaning::Choice, Spelled([Level::Choice; 2], ["<1> if {0}, otherwise {2}", "if {0} { {1} } else { {2} }", "{0} ? {1} : {2}", "<1> if {0} else {2}"]);

    Equal(N, N) -> T, 2, test!(|a, b| a == b), Infix(Comparison, ["=", "==", "=="]);
    Unequal(N, N) -> T, 2, test!(|a, b| a != b), Infix(Comparison, ["≠", "!=", "!="]);
    Less(N, N) -> T, 2, test!(|a, b| a < b), Infix(Comparison, ["<", "<", "<"]);
    AtMost(N, N) -> T, 2, test!(|a, b| a <= b), Infix(Comparison, ["≤", "<=", "<="]);
    Greater(N, N) -> T, 2, test!(|a, b| a > b), Infix(Comparison, [">", ">", ">"]);
    AtLeast(N, N) -> T, 2, test!(|a, b| a >= b), Infix(Comparison, ["≥", ">=", ">="]);
    Odd(N) -> T, 2, test!(|a| a & 1 == 1), Spelled([Comparison; 2], ["[0] is odd", "<0> % 2 != 0", "<0> % 2 != 0", "<0> % 2 != 0"]);
    Even(N) -> T, 2, test!(|a| a & 1 == 0), Spelled([Comparison; 2], ["[0] is even", "<0> % 2 == 0", "<0> % 2 == 0", "<0> % 2 == 0"]);
    IsPowerOfTwo(N) -> T, 6, test!(|a| k::is_power_of_two(a)), Kernel("is_power_of_two", Comparison, "[0] is a power of two");
    IsSquare(N) -> T, 7, test!(|a| a >= 0 && a.isqrt().pow(2) == a), Kernel("is_square", Comparison, "[0] is a square");
    IsPrime(N) -> T, 6, arithmetic!(|a| (a < 1 << 64).then(|| Int::from(k::is_prime(a)))), Kernel("is_prime", Comparison, "[0] is a prime");
    Contains(L, N) -> T, 3, general!(|a: list, n: number| Some(Int::from(k::contains(a, n)))), Kernel("contains", Comparison, "[1] is one of {0}");
    IsPalindrome(L) -> T, 5, Meaning::Summary(|a| k::is_palindrome(a).into()), Kernel("is_palindrome", Comparison, "<0> is a palindrome");
    Not(T) -> T, 0, test!(|a| a == 0), Spelled([Comparison, Atom], ["not <0>", "!<0>", "!<0>", "(not <0>)"]);
    And(T, T) -> T, 2, Meaning::Choice, Infix(Junction, ["and", "&&", "and"]);
    Or(T, T) -> T, 2, Meaning::Choice, Infix(Junction, ["or", "||", "or"]);
    OneOf(T, T) -> T, 3, test!(|a, b| a != b), Spelled([Junction, Comparison], ["exactly one of <0> and <1> holds", "<0> != <1>", "<0> != <1>", "<0> != <1>"]);
    BothOrNeither(T, T) -> T, 3, test!(|a, b| a == b), Spelled([Junction, Comparison], ["both or neither of <0> and <1> hold", "<0> == <1>", "<0> == <1>", "<0> == <1>"]);

    XorOf(L) -> N, 2, Meaning::Summary(k::xor_of), Kernel("xor_of", Atom, "xor({0})");
    SumOf(L) -> N, 2, Meaning::Summary(k::sum), Kernel("sum", Atom, "sum({0})");
    Smallest(L) -> N, 2, Meaning::Summary(k::smallest), Kernel("smallest", Atom, "min({0})");
    Largest(L) -> N, 2, Meaning::Summary(k::largest), Kernel("largest", Atom, "max({0})");
    Length(L) -> N, 2, Meaning::Summary(k::len), Kernel("len", Atom, "length({0})");
    GcdOf(L) -> N, 5, Meaning::Summary(k::gcd_of), Kernel("gcd_of", Atom, "gcd({0})");
    Mex(L) -> N, 5, Meaning::Summary(k::mex), Kernel("mex", Atom, "mex({0})");
    First(L) -> N, 3, Meaning::Summary(k::first), Kernel("first", Atom, "first({0})");
    Second(L) -> N, 5, Meaning::Summary(k::second), Kernel("second", Atom, "second({0})");
    Last(L) -> N, 3, Meaning::Summary(k::last), Kernel("last", Atom, "last({0})");
    Middle(L) -> N, 5, Meaning::Summary(k::middle), Kernel("middle", Phrase, "the middle item (the later of two) of {0}");
    AlternatingSum(L) -> N, 4, Meaning::Summary(k::alternating_sum), Kernel("alternating_sum", Phrase, "the alternating sum of {0}");
    BeforeSmallest(L) -> N, 5, Meaning::Summary(k::before_smallest), Kernel("before_smallest", Phrase, "the number of items of <0> before its first minimum");
    BeforeLargest(L) -> N, 5, Meaning::Summary(k::before_largest), Kernel("before_largest", Phrase, "the number of items of <0> before its first maximum");
    At(L, N) -> N, 3, general!(|a: list, place: number| Some(k::at(a, place))), Kernel("at", Phrase, "item <1> (from 0) of {0}");
    CountOf(L, N) -> N, 2, general!(|a: list, item: number| Some(k::count_of(a, item))), Kernel("count_of", Atom, "count({0}, {1})");
    Occurrences(L, L) -> N, 3, general!(|a: list, part: list| (!part.is_empty()).then(|| k::occurrences(a, part))), Kernel("occurrences", Phrase, "the number of times that <1> occurs in {0}");
    UnevenPlaces(L, N, N) -> N, 3, general!(|a: list, base: number, m: number| (is_base(base) && m > 0 && k::smallest(a) >= 0).then(|| k::uneven_places(a, base, m))), Kernel("uneven_places", Phrase, "the number of places where the base-{1} digits of <0> add up to no multiple of {2}");

    Sorted(L) -> L, 2, Meaning::Rearrangement(k::sorted), Kernel("sorted", Atom, "sorted({0})");
    Descending(L) -> L, 2, Meaning::Rearrangement(k::descending), Kernel("descending", Atom, "descending({0})");
    Reversed(L) -> L, 3, Meaning::Rearrangement(k::backwards), Kernel("backwards", Atom, "reversed({0})");
    Distinct(L) -> L, 3, Meaning::Rearrangement(k::distinct), Kernel("distinct", Phrase, "the distinct items of <0> in rising order");
    Frequencies(L) -> L, 3, Meaning::Rearrangement(k::frequencies), Kernel("frequencies", Phrase, "the counts of the distinct items of <0> in their rising order");
    Squeezed(L) -> L, 4, Meaning::Rearrangement(k::squeezed), Kernel("squeezed", Phrase, "<0> with each run cut to one item");
    Runs(L) -> L, 3, Meaning::Rearrangement(k::runs), Kernel("runs", Phrase, "the lengths of the runs in {0}");
    Differences(L) -> L, 3, Meaning::Rearrangement(k::differences), Kernel("differences", Phrase, "the steps from item to item of {0}");
    PrefixSums(L) -> L, 5, Meaning::Rearrangement(k::prefix_sums), Kernel("prefix_sums", Phrase, "the prefix sums of {0}");
    Cancelled(L) -> L, 5, Meaning::Rearrangement(k::cancelled), Kernel("cancelled", Phrase, "what is left of <0> when equal neighbours cancel");
    WithoutFirst(L) -> L, 4, Meaning::Rearrangement(k::without_first), Kernel("without_first", Phrase, "<0> without its first item");
    WithoutLast(L) -> L, 4, Meaning::Rearrangement(k::without_last), Kernel("without_last", Phrase, "<0> without its last item");
    Places(L) -> L, 1, Meaning::Rearrangement(k::places), Kernel("places", Phrase, "the places 1, 2, … of {0}");
    Every(L, N, N) -> L, 0, general!(|a: list, step: number, skip: number| (is_base(step) && (0..step).contains(&skip)).then(|| k::every(a, step, skip))), Kernel("every", Phrase, "the items of <0> whose place from 0 is {2} mod {1}");
    Take(L, N) -> L, 4, general!(|a: list, count: number| (count >= 0).then(|| k::take(a, count))), Kernel("take", Phrase, "the first <1> items of {0}");
    RunsOf(L, N) -> L, 2, general!(|a: list, item: number| Some(k::runs_of(a, item))), Kernel("runs_of", Phrase, "the lengths of the runs of <1> in {0}");
    Gaps(L, N, N) -> L, 2, general!(|a: list, width: number, floor: number| Some(k::gaps(a, width, floor))), Kernel("gaps", Phrase, "the free room below each of sorted({0}), if each is {1} wide and the floor is {2}");
    OddPlaces(L, N) -> L, 4, general!(|a: list, first: number| Some(k::odd_places(a, first))), Kernel("odd_places", Phrase, "the places (from {1}) of the odd items of {0}");
    Digits(N, N) -> L, 2, general!(|n: number, base: number| (n >= 0 && is_base(base)).then(|| k::digits(n, base))), Kernel("digits", Phrase, "the base-{1} digits of <0> from the lowest");
    Triple(N, N, N) -> L, 0, general!(|a: number, b: number, c: number| Some(vec![a, b, c])), Spelled([Atom; 2], ["[{0}, {1}, {2}]", "[{0}, {1}, {2}]", "List{{0}, {1}, {2}}", "[{0}, {1}, {2}]"]);
    Joined(L, L) -> L, 1, general!(|a: list, b: list| Some(k::joined(a, b))), Kernel("joined", Phrase, "<0> and <1> together");
    RowSums(L, N) -> L, 1, general!(|a: list, width: number| (1..1 << 30).contains(&width).then(|| k::row_sums(a, width))), Kernel("row_sums", Phrase, "the sums of the rows of {0}, <1> wide");
    ColumnSums(L, N) -> L, 1, general!(|a: list, width: number| (1..1 << 30).contains(&width).then(|| k::column_sums(a, width))), Kernel("column_sums", Phrase, "the sums of the columns of {0}, <1> wide");
    Distances(L, L, N) -> L, 1, general!(|u: list, v: list, from: number| is_graph(u, v, from).then(|| k::distances(u, v, from))), Kernel("distances", Phrase, "the distances from <2> to 0, 1, … along the edges {0}–{1} (-1 if there is no path)");
    Terms(N, L, L, N, N) -> L, 0, general!(|n: number, seeds: list, weights: list, constant: number, divisor: number| rises(seeds, weights, constant, divisor).then(|| k::terms_up_to(n, seeds, weights, constant, divisor))), Kernel("terms_up_to", Phrase, "the terms up to {0} of a recurrence");
    ReachTerms(N, N, N) -> L, 4, general!(|n: number, above: number, below: number| (0 < below && below < above && above < 100).then(|| k::reach_terms_up_to(n, above, below))), Kernel("reach_terms_up_to", Phrase, "the terms up to {0} of a recurrence");

    Each(L, N) -> L, 0, Meaning::Loop(|_, results| results.into()), Spelled([Phrase, Atom], ["{1} for {x} in {0}", "each(&{0}, |{x}| {1})", "each({0}, [&](Int {x}) { return {1}; })", "[{1} for {x} in {0}]"]);
    EachPair(L, L, N) -> L, 1, Meaning::Loop(|_, results| results.into()), Spelled([Phrase, Atom], ["{2} for {x} in <0> and {y} in <1>", "each_pair(&{0}, &{1}, |{x}, {y}| {2})", "each_pair({0}, {1}, [&](Int {x}, Int {y}) { return {2}; })", "[{2} for {x}, {y} in zip({0}, {1})]"]);
    Keep(L, T) -> L, 2, Meaning::Loop(|items, results| kept(items, results).into()), Spelled([Phrase, Atom], ["the {x} in <0> for which {1}", "keep(&{0}, |{x}| {1})", "keep({0}, [&](Int {x}) { return {1}; })", "[{x} for {x} in {0} if {1}]"]);
    Count(L, T) -> N, 0, Meaning::Loop(|_, results| k::sum(&results).into()), Spelled([Phrase, Atom], ["the number of {x} in <0> for which {1}", "how_many(&{0}, |{x}| {1})", "how_many({0}, [&](Int {x}) { return {1}; })", "sum({1} for {x} in {0})"]);
    Leading(L, T) -> N, 3, Meaning::Loop(|_, results| k::leading(&results, |holds| holds != 0).into()), Spelled([Phrase, Atom], ["the number of {x} at the start of <0> for which {1}", "leading(&{0}, |{x}| {1})", "leading({0}, [&](Int {x}) { return {1}; })", "leading({0}, lambda {x}: {1})"]);
}

impl Op {
    pub fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    pub fn bits(self) -> u32 {
        self.row().bits
    }

    pub fn is_loop(self) -> bool {
        matches!(self.row().meaning, Meaning::Loop(_))
    }

    /// Whether what it gives is, or consists of, items of its first operand.
    pub fn picks_items(self) -> bool {
        use Op::*;
        matches!(self, Smallest | Largest | First | Second | Last | Middle | At | Keep | Every)
            || matches!(self, Sorted | Descending | Reversed | Distinct | Squeezed | Cancelled)
            || matches!(self, WithoutFirst | WithoutLast | Take | Joined)
    }

    /// Whether its values on small numbers follow no line and no period.
    pub fn is_irregular(self) -> bool {
        use Op::*;
        matches!(self, Gcd | Square | SquareRoot | TriangleRoot | PrimeFactors | LastDigit)
            || matches!(self, DigitSum | DigitCount | TrailingZeros | LowestPower | HighestPower)
            || matches!(self, IsPowerOfTwo | IsSquare | IsPrime)
    }

    /// Whether it can give a negative number from operands that have none.
    pub fn may_go_negative(self) -> bool {
        use Op::*;
        matches!(self, Subtract | Differences | AlternatingSum | BeattyPlace | Distances)
    }

    /// Whether its kernel works with numbers well above its operands and its result.
    pub fn needs_headroom(self) -> bool {
        use Op::*;
        matches!(self, Surd | BeattyPlace | Terms | ReachTerms | TriangleRoot | UnevenPlaces)
    }
}

impl Value<'_> {
    pub fn number(&self) -> Option<Int> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    pub fn list(&self) -> Option<&[Int]> {
        if let Self::List(list) = self { Some(list) } else { None }
    }
}

impl From<Int> for Value<'_> {
    fn from(number: Int) -> Self {
        Self::Number(number)
    }
}

impl From<Vec<Int>> for Value<'_> {
    fn from(list: Vec<Int>) -> Self {
        Self::List(list.into())
    }
}

/// A result that passes 32 bits counts as undefined.
#[inline(always)]
fn column(
    left: &[i32],
    right: &[i32],
    results: &mut [i32],
    one: impl Fn(Int, Int) -> Option<Int>,
) -> bool {
    left.iter().zip(right).zip(results).all(|((&a, &b), result)| {
        one(a.into(), b.into())
            .and_then(|value| value.try_into().ok())
            .map(|v| *result = v)
            .is_some()
    })
}

/// The quotient, rounded down, and the remainder. Division in 32 bits is far quicker.
#[inline(always)]
fn divided(a: Int, b: Int) -> Option<(Int, Int)> {
    match (i32::try_from(a), i32::try_from(b)) {
        _ if b <= 0 => None,
        (Ok(a), Ok(b)) => Some((a.div_euclid(b).into(), a.rem_euclid(b).into())),
        _ => Some((k::floor_div(a, b), k::floor_mod(a, b))),
    }
}

#[inline(always)]
fn in_base(n: Int, base: Int, kernel: fn(Int, Int) -> Int, in_binary: Int) -> Option<Int> {
    (n >= 0 && is_base(base)).then(|| if base == 2 { in_binary } else { kernel(n, base) })
}

fn is_base(base: Int) -> bool {
    (2..=1000).contains(&base)
}

fn is_word(n: Int) -> bool {
    u64::try_from(n).is_ok()
}

fn is_slope(p: Int, d: Int, q: Int) -> bool {
    [p.abs(), d, q].iter().all(|part| (0..10_000).contains(part)) && q > 0 && p + d.isqrt() >= 0
}

fn is_graph(u: &[Int], v: &[Int], from: Int) -> bool {
    u.iter().chain(v).chain([&from]).all(|vertex| (0..1 << 24).contains(vertex))
}

/// Whether a recurrence passes 2^100 within 2,000 rising terms.
fn rises(seeds: &[Int], weights: &[Int], constant: Int, divisor: Int) -> bool {
    let is_small = |number: &Int| number.abs() < 1 << 20;
    let sizes = seeds.iter().chain(weights).chain([&constant]).all(is_small);
    if !(sizes
        && divisor > 0
        && !weights.is_empty()
        && weights.len() <= seeds.len()
        && seeds.is_sorted())
    {
        return false;
    }
    let mut terms = seeds.to_vec();
    while terms.len() < 2000 && k::last(&terms) < 1 << 100 {
        let next = k::next_term(&terms, weights, constant, divisor);
        if next <= k::last(&terms).max(0) {
            return false;
        }
        terms.push(next);
    }
    terms.len() < 2000
}

fn kept(items: &[Int], truths: Vec<Int>) -> Vec<Int> {
    items.iter().zip(truths).filter(|(_, holds)| *holds != 0).map(|(&item, _)| item).collect()
}
