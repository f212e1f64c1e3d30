//! What the examples show even without a formula: what does not matter, and the most useful table.

use std::collections::HashMap;

use console::Alignment;
use itertools::Itertools;

use crate::guess::expr::{Int, Position, kernels};
use crate::guess::study::Study;
use crate::terminal::{columns, grouped};

/// How many examples, not of the commonest answer, must agree with an earlier one of their kind.
const WITNESSES: usize = 25;
const MAX_MODULUS: Int = 12;
const GRID_SIDE: usize = 20;
const LISTED: usize = 60;

/// Whether positions that `reduce` makes alike always have one answer, and enough of them show it.
fn is_enough(study: &Study, reduce: impl Fn(&mut Position)) -> bool {
    let commonest = study
        .examples
        .iter()
        .counts_by(|e| e.answer)
        .into_iter()
        .max_by_key(|(answer, count)| (*count, *answer));
    let (mut answers, mut witnesses) = (HashMap::new(), 0);
    let agree = study.examples.iter().all(|example| {
        let mut position = example.position.clone();
        reduce(&mut position);
        let earlier = answers.insert(position, example.answer);
        witnesses += usize::from(
            earlier.is_some() && commonest.is_some_and(|(answer, _)| answer != example.answer),
        );
        earlier.is_none_or(|answer| answer == example.answer)
    });
    agree && witnesses >= WITNESSES
}

pub fn is_unordered(study: &Study) -> bool {
    study.fields.lists.len() == 1 && is_enough(study, |position| position.lists[0].sort_unstable())
}

/// Sentences such as "the order of a does not matter".
pub fn lessons(study: &Study) -> Vec<String> {
    let mut lessons = Vec::new();
    for (index, field) in study.fields.lists.iter().enumerate() {
        let name = &field.name;
        let is_unordered = is_enough(study, |position| position.lists[index].sort_unstable());
        // Where the order does not matter, it would hide what else does not.
        let holds = |change: &dyn Fn(&[Int]) -> Vec<Int>| {
            let changed = |list: &[Int]| {
                if is_unordered { kernels::sorted(&change(list)) } else { change(list) }
            };
            let changes = study
                .examples
                .iter()
                .any(|e| change(&e.position.lists[index]) != e.position.lists[index]);
            let kinds = |f: &dyn Fn(&[Int]) -> Vec<Int>| {
                study.examples.iter().map(|e| f(&e.position.lists[index])).unique().count()
            };
            let merges = kinds(&changed) + 4 * WITNESSES
                < kinds(&|list| if is_unordered { kernels::sorted(list) } else { list.to_vec() });
            changes
                && merges
                && is_enough(study, |position| {
                    position.lists[index] = changed(&position.lists[index])
                })
        };
        if is_unordered {
            lessons.push(format!("the order of {name} does not matter"));
        } else if holds(&|list| list.to_vec().min(kernels::backwards(list))) {
            lessons.push(format!("{name} may be reversed"));
        }
        let ranks = |list: &[Int]| kernels::each(list, |x| kernels::how_many(list, |y| y < x));
        if let Some(m) = (2..=MAX_MODULUS)
            .find(|&m| !field.is_text && holds(&|list| kernels::each(list, |x| x.rem_euclid(m))))
        {
            lessons.push(format!("only the residues of {name} mod {m} matter"));
        } else if holds(&ranks) {
            lessons.push(format!("only how the items of {name} compare matters, not their sizes"));
        } else if holds(&|list| kernels::each(list, |x| x - kernels::smallest(list))) {
            lessons.push(format!("only the differences within {name} matter"));
        } else if let Some(cap) = (2..=4)
            .find(|&cap| !field.is_text && holds(&|list| kernels::each(list, |x| x.min(cap))))
        {
            lessons.push(format!("all items of {name} from {cap} up act alike"));
        }
    }
    for (index, field) in study.fields.numbers.iter().enumerate() {
        let reduced = |m: Int| {
            is_enough(study, |position| {
                position.numbers[index] = position.numbers[index].rem_euclid(m)
            })
        };
        // A residue that comes up only once or twice may agree with itself by chance.
        let values = study.examples.iter().map(|e| e.position.numbers[index]).unique().count();
        match (1..=MAX_MODULUS.min(values as Int / 3)).find(|&m| reduced(m)) {
            Some(1) => lessons.push(format!("{} does not matter", field.name)),
            Some(m) => lessons.push(format!("of {0}, only {0} mod {m} matters", field.name)),
            None => {}
        }
    }
    if let ([a, b], []) = (&study.fields.numbers[..], &study.fields.lists[..])
        && is_enough(study, |position| position.numbers.sort_unstable())
    {
        lessons.push(format!("{} and {} may be exchanged", a.name, b.name));
    }
    lessons
}

/// A grid for two numbers, and otherwise the smallest tests of each answer. `show` writes an example.
pub fn table(study: &Study, show: impl Fn(usize) -> String) -> String {
    if let ([down, across], []) = (&study.fields.numbers[..], &study.fields.lists[..]) {
        return format!("{} down, {} across\n{}", down.name, across.name, grid(study));
    }
    let smallest =
        (0..study.examples.len()).sorted_by_key(|&place| study.examples[place].size).collect_vec();
    let answer = |place: usize| study.answers.show(study.examples[place].answer);
    let Some(answers) = study.few_answers(8) else {
        let lines = smallest
            .iter()
            .take(LISTED / 2)
            .map(|&place| vec![show(place), answer(place)])
            .collect_vec();
        return format!(
            "the smallest tests and their answers\n{}",
            columns(&lines, |_| Alignment::Left)
        );
    };
    let groups = answers.iter().map(|&own| {
        smallest.iter().filter(|&&place| study.examples[place].answer == own).collect_vec()
    });
    let rarest_first = groups.sorted_by_key(Vec::len).take((answers.len() - 1).max(1));
    let separator = if study.is_one_number() { " " } else { "; " };
    let part = |places: Vec<&usize>| {
        let (count, all) = (grouped(places.len() as u64), grouped(smallest.len() as u64));
        let tests = places.iter().take(LISTED).map(|&&place| show(place)).collect_vec();
        let widest = tests.iter().map(|test| test.len() + separator.len()).max().unwrap_or(1);
        let mut lines = tests
            .chunks((96 / widest).max(1))
            .take(12)
            .map(|line| format!("  {}\n", line.join(separator)));
        format!(
            "{} on {count} of {all} tests; the smallest:\n{}",
            answer(*places[0]),
            lines.join("")
        )
    };
    rarest_first.map(part).collect()
}

fn grid(study: &Study) -> String {
    let cells: HashMap<_, _> =
        study.examples.iter().map(|e| (&e.position.numbers[..], e.answer)).collect();
    let [down, across] = [0, 1]
        .map(|axis| cells.keys().map(|key| key[axis]).unique().k_smallest(GRID_SIDE).collect_vec());
    let words = study
        .few_answers(8)
        .unwrap_or_default()
        .into_iter()
        .map(|answer| study.answers.show(answer))
        .collect_vec();
    let is_cut =
        !study.answers.are_numbers() && words.iter().map(|word| word.chars().next()).all_unique();
    let cell = |key: [Int; 2]| {
        let word = cells.get(&key[..]).map_or(String::new(), |&answer| study.answers.show(answer));
        word.chars().take(if is_cut { 1 } else { usize::MAX }).collect()
    };
    let head = [String::new()].into_iter().chain(across.iter().map(Int::to_string)).collect();
    let rows = down.iter().map(|&a| {
        [a.to_string()].into_iter().chain(across.iter().map(|&b| cell([a, b]))).collect()
    });
    columns(&[head].into_iter().chain(rows).collect_vec(), |_| Alignment::Right)
}
