//! Tests that lie near a given one. They need not obey the spec: it refuses those that do not.

use itertools::Itertools;
use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::format::Test;
use crate::input::Value;
use crate::random::Generator;

/// The numbers without their signs, and one for each item and letter.
pub fn size(values: &[Value]) -> u64 {
    let own = |value: &Value| match value {
        Value::Integer(number) => number.abs().to_u64().unwrap_or(u64::MAX),
        Value::Text(word) => word.len() as u64,
        Value::Row(items) | Value::Alternative(_, items) => {
            size(items).saturating_add(items.len() as u64)
        }
        Value::Rounds(rounds) => {
            rounds.iter().map(|round| size(round)).fold(0, u64::saturating_add)
        }
    };
    values.iter().map(own).fold(0, u64::saturating_add)
}

/// The numbers and the words.
fn leaves(values: &mut [Value]) -> Vec<&mut Value> {
    let inner = values.iter_mut().flat_map(|value| match value {
        Value::Row(items) | Value::Alternative(_, items) => leaves(items),
        Value::Rounds(rounds) => rounds.iter_mut().flat_map(|round| leaves(round)).collect(),
        leaf => vec![leaf],
    });
    inner.collect()
}

fn length(value: &Value) -> Option<usize> {
    match value {
        Value::Text(word) => Some(word.len()),
        Value::Row(items) => Some(items.len()),
        Value::Rounds(rounds) => Some(rounds.len()),
        _ => None,
    }
}

/// Makes a word, a row or a block anew from its items at these places.
fn rearrange(value: &mut Value, places: &[usize]) {
    match value {
        Value::Text(word) => {
            *word = places.iter().map(|&place| word.as_bytes()[place] as char).collect()
        }
        Value::Row(items) => *items = places.iter().map(|&place| items[place].clone()).collect(),
        Value::Rounds(rounds) => {
            *rounds = places.iter().map(|&place| rounds[place].clone()).collect()
        }
        _ => {}
    }
}

/// Rearranges everything of one length alike, and sets the first number that was that length.
fn rearranged(test: &Test, old: usize, places: &[usize], is_counted: bool) -> Test {
    let mut test = test.clone();
    test.iter_mut()
        .filter(|value| length(value) == Some(old))
        .for_each(|value| rearrange(value, places));
    if let Some(count) =
        test.iter_mut().find(|value| is_counted && **value == Value::Integer(old.into()))
    {
        *count = Value::Integer(places.len().into());
    }
    test
}

/// The tests that one small step reaches, from which all the smallest can be listed.
pub fn steps(test: &Test, letters: &[char]) -> Vec<Test> {
    let mut steps = Vec::new();
    for place in 0..leaves(&mut test.clone()).len() {
        let with = |value: Value| {
            let mut next = test.clone();
            *leaves(&mut next).swap_remove(place) = value;
            next
        };
        match leaves(&mut test.clone()).swap_remove(place) {
            Value::Integer(number) => {
                steps.extend([1, -1, 2].map(|step| with(Value::Integer(&*number + step))))
            }
            Value::Text(word) => {
                let changes = (0..word.len()).cartesian_product(letters);
                steps.extend(changes.map(|(at, letter)| {
                    with(Value::Text(format!("{}{letter}{}", &word[..at], &word[at + 1..])))
                }));
            }
            _ => {}
        }
    }
    for old in test.iter().filter_map(length).filter(|&old| old > 0).unique() {
        for (more, is_counted) in [(1, true), (2, true), (1, false)] {
            let places = (0..old).chain(std::iter::repeat_n(old - 1, more)).collect_vec();
            steps.push(rearranged(test, old, &places, is_counted));
        }
    }
    steps
}

/// The same test with its first list in another order.
pub fn shuffled(test: &Test, random: &mut Generator) -> Test {
    let mut test = test.clone();
    if let Some((count, list)) = test.iter_mut().find_map(|value| Some((length(value)?, value))) {
        let mut places = (0..count).collect_vec();
        places.shuffle(random);
        rearrange(list, &places);
    }
    test
}

/// One random change: of a number, of a letter, or of a list's order, repeats or length.
pub fn mutated(test: &Test, letters: &[char], random: &mut Generator) -> Test {
    let lengths = test.iter().filter_map(length).filter(|&old| old > 0).collect_vec();
    if let Some(&old) = lengths.choose(random).filter(|_| random.random_bool(0.45)) {
        return rearranged(test, old, &places(old, random), random.random_bool(0.9));
    }
    let mut test = test.clone();
    let mut all = leaves(&mut test);
    let numbers = all
        .iter()
        .filter_map(|leaf| if let Value::Integer(n) = leaf { Some(n.clone()) } else { None })
        .collect_vec();
    let place = random.random_range(0..all.len().max(1));
    match all.get_mut(place) {
        Some(Value::Integer(number)) => *number = near(number, &numbers, random),
        Some(Value::Text(word)) if !word.is_empty() => {
            let at = random.random_range(0..word.len());
            word.replace_range(at..=at, &letters.choose(random).unwrap_or(&'a').to_string());
        }
        _ => {}
    }
    test
}

/// Games turn on equal, neighbouring, doubled and cancelling numbers.
fn near(number: &BigInt, all: &[BigInt], random: &mut Generator) -> BigInt {
    let [a, b] = [(); 2].map(|()| all.choose(random).unwrap_or(number));
    let nudge = *[0, 0, 1, -1].choose(random).unwrap_or(&0);
    match random.random_range(0..10) {
        0..=2 => number + [1, -1, 2, -2][random.random_range(0..4)],
        3 | 4 => a + nudge,
        5 => a + b + nudge,
        6 => a * random.random_range(2..6) + nudge,
        7 => all
            .iter()
            .skip(random.random_range(0..3))
            .fold(number.clone(), |xor, other| xor ^ other),
        8 => number / 2,
        _ => random.random_range(0..3).into(),
    }
}

/// The places from which a list of this length is made anew.
fn places(old: usize, random: &mut Generator) -> Vec<usize> {
    let mut places = (0..old).collect_vec();
    let [a, b] = [(); 2].map(|()| random.random_range(0..old));
    let count = random.random_range(1..=2);
    match random.random_range(0..9) {
        0 => places.swap(a, b),
        1 => places[a] = b,
        2 | 3 => _ = places.drain(a..(a + count).min(old)),
        4 => _ = places.splice(a..a, vec![b; count]),
        5 => places = places.iter().map(|&place| place.min(old - 1 - place)).collect(),
        6 => places = places.iter().map(|&place| place & !1).collect(),
        7 => places = places.iter().map(|_| if random.random_bool(0.8) { a } else { b }).collect(),
        _ => places[a.min(b)..=a.max(b)].fill(a),
    }
    places
}
