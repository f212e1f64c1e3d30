//! Tests that obey a spec, and inputs made of them.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use anyhow::{Result, ensure};
use itertools::Itertools;

use super::format::{Format, Framing, Test};
use super::variation;
use crate::input::{Spec, Value};
use crate::random::generator;

/// The most tests in one run, whatever the spec allows.
const MAX_BATCH: usize = 1000;
/// From this case on, a spec's ranges are fully open.
const OPEN_CASE: u64 = 100;
/// The most numbers and letters in one test.
const MAX_ITEMS: usize = 100_000;

pub struct Inputs<'a> {
    spec: &'a Spec,
    pub format: Format,
    seed: u64,
    /// Some input, for what stands around the tests.
    model: Vec<Value>,
    /// How many tests an input may have.
    fewest: usize,
    pub most: usize,
    next_case: u64,
}

impl<'a> Inputs<'a> {
    pub fn new(spec: &'a Spec, framing: Framing, seed: u64) -> Result<Self> {
        let format = Format::new(&spec.fields(), framing)?;
        let model = spec.values(&spec.generate(&mut generator(seed, "model", 0), 0)?);
        let mut inputs = Self { spec, format, seed, model, fewest: 1, most: 1, next_case: 0 };
        let counts =
            (0..8).map(|case| Ok(inputs.case(case)?.len().max(1))).collect::<Result<Vec<_>>>()?;
        inputs.fewest = counts.into_iter().min().unwrap_or(1);
        for case in 0..2 {
            let tests = framing
                .split(spec.values(&spec.largest(&mut generator(seed, "most", case), case)?));
            inputs.most = inputs.most.max(tests.len().min(MAX_BATCH));
            for test in tests.iter().take(10) {
                let items: usize = inputs.format.position(test)?.lists.iter().map(Vec::len).sum();
                ensure!(
                    items <= MAX_ITEMS,
                    "--input allows a test of {items} items, and the limit is {MAX_ITEMS}; give it the sizes that the brute force can do, and --limits the problem's"
                );
            }
        }
        Ok(inputs)
    }

    fn case(&self, case: u64) -> Result<Vec<Test>> {
        let input = self.spec.generate(&mut generator(self.seed, "case", case), case)?;
        Ok(self.format.framing.split(self.spec.values(&input)))
    }

    /// Random tests that are new, as `stress` would draw them. Fewer if the spec runs out of them.
    pub fn fresh(&mut self, count: usize, known: &HashSet<Test>) -> Result<Vec<Test>> {
        let (mut tests, mut own, mut drawn) = (Vec::new(), HashSet::new(), 0);
        while tests.len() < count && (drawn < 8 * count || self.next_case < 2 * OPEN_CASE) {
            let case = self.case(self.next_case)?;
            // The first cases are tiny, and a few of them are enough.
            self.next_case += if self.next_case < OPEN_CASE { 5 } else { 1 };
            drawn += case.len().max(1);
            tests.extend(
                case.into_iter().filter(|test| !known.contains(test) && own.insert(test.clone())),
            );
        }
        Ok(tests)
    }

    /// About the smallest tests of all, reached by small steps from these.
    pub fn smallest(&self, starts: &[Test], count: usize) -> Vec<Test> {
        let letters = self.letters();
        let mut met: Vec<Test> =
            starts.iter().k_smallest_by_key(20, |test| variation::size(test)).cloned().collect();
        let mut known: HashSet<Test> = met.iter().cloned().collect();
        let mut open: BinaryHeap<_> =
            met.iter().map(|test| variation::size(test)).zip(0..).map(Reverse).collect();
        let (mut smallest, mut tries) = (Vec::new(), 0);
        while let Some(Reverse((_, place))) =
            open.pop().filter(|_| smallest.len() < count && tries < 12 * count)
        {
            let test = std::mem::take(&mut met[place]);
            tries += 1;
            if !self.is_valid(&test) {
                continue;
            }
            for next in variation::steps(&test, &letters).into_iter().take(40) {
                if known.insert(next.clone()) {
                    open.push(Reverse((variation::size(&next), met.len())));
                    met.push(next);
                }
            }
            smallest.push(test);
        }
        smallest
    }

    pub fn letters(&self) -> Vec<char> {
        self.format.alphabets.concat().into_iter().unique().collect()
    }

    pub fn is_valid(&self, test: &Test) -> bool {
        self.text(std::slice::from_ref(test)).is_some()
    }

    /// An input with these tests, the last of them repeated if the spec wants more.
    pub fn text(&self, tests: &[Test]) -> Option<(String, usize)> {
        let padded =
            tests.iter().pad_using(self.fewest, |_| &tests[tests.len() - 1]).cloned().collect_vec();
        let count = padded.len();
        let input = self.spec.write(&self.format.framing.join(&self.model, padded)).ok()?;
        Some((input.text().to_owned(), count))
    }

    /// One test as it stands in an input, on one line.
    pub fn show(&self, test: &Test) -> String {
        fn tokens(value: &Value) -> String {
            match value {
                Value::Integer(number) => number.to_string(),
                Value::Text(word) => word.clone(),
                Value::Row(items) | Value::Alternative(_, items) => {
                    format!("[{}]", items.iter().map(tokens).join(" "))
                }
                Value::Rounds(rounds) => format!(
                    "[{}]",
                    rounds.iter().map(|r| r.iter().map(tokens).join(" ")).join(", ")
                ),
            }
        }
        test.iter().map(tokens).join(" ")
    }
}
