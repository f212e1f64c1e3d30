//! The numbers behind an input.

use std::ops::Range;

use num_bigint::BigInt;

/// Flat, so that a million short lines cost no more than one long one.
#[derive(Clone, Default)]
pub struct Values {
    /// One for each time that an item is reached, before those of the items inside it.
    pub visits: Vec<Visit>,
    pub numbers: Vec<BigInt>,
}

#[derive(Clone, Copy)]
pub struct Visit {
    pub item: usize,
    /// Where its own numbers start.
    pub start: usize,
    /// How many numbers it has; of a block, how many rounds; of alternatives, which one is taken.
    pub size: usize,
}

impl Values {
    pub fn push(&mut self, item: usize, size: usize) {
        self.visits.push(Visit { item, start: self.numbers.len(), size });
    }

    /// Keeps this many visits.
    pub fn truncate(&mut self, visits: usize) {
        if let Some(visit) = self.visits.get(visits) {
            self.numbers.truncate(visit.start);
            self.visits.truncate(visits);
        }
    }

    /// Where the own numbers of a visit are.
    pub fn places(&self, visit: usize) -> Range<usize> {
        let end = self.visits.get(visit + 1).map_or(self.numbers.len(), |next| next.start);
        self.visits[visit].start..end
    }
}
