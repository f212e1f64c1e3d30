//! Chooses the values that break solutions of games.
//!
//! Uniform values would do badly: they are never at an edge, and nearly always a won position.

use std::collections::VecDeque;

use num_bigint::{BigInt, Sign};
use num_traits::{One, Signed};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom, index};

use crate::input::domain::{Domain, Span};
use crate::random::Generator;

/// How many earlier values a new one may echo.
const MEMORY: usize = 4;

/// Roots and Fibonacci numbers of more bits than this take too long.
const LONGEST_SPECIAL: u64 = 4096;

pub struct Picker<'a> {
    pub random: &'a mut Generator,
    recent: VecDeque<BigInt>,
}

impl<'a> Picker<'a> {
    pub fn new(random: &'a mut Generator) -> Self {
        Self { random, recent: VecDeque::new() }
    }

    pub fn uniform(&mut self, span: &Span) -> BigInt {
        if let (Ok(low), Ok(high), 1) = ((&span.low).try_into(), (&span.high).try_into(), span.step)
        {
            return self.random.random_range::<i64, _>(low..=high).into();
        }
        let steps = span.steps();
        &span.low + self.bits(steps.bits() + 32) % (steps + 1) * span.step
    }

    /// The place of one of `odds`, in proportion to it. If all are 0, any.
    pub fn weighted(&mut self, odds: impl Iterator<Item = u32> + Clone) -> usize {
        let all: u64 = odds.clone().map(u64::from).sum();
        if all == 0 {
            return self.random.random_range(0..odds.count());
        }
        let (drawn, mut passed) = (self.random.random_range(0..all), 0);
        let is_before = |&odds: &u32| {
            passed += u64::from(odds);
            passed <= drawn
        };
        odds.take_while(is_before).count()
    }

    fn bits(&mut self, count: u64) -> BigInt {
        let words: Vec<u32> = (0..count.div_ceil(32)).map(|_| self.random.random()).collect();
        BigInt::new(Sign::Plus, words) >> (count.next_multiple_of(32) - count)
    }

    /// Every length is as likely as every other.
    fn any_length(&mut self, span: &Span) -> BigInt {
        let length = self.random.random_range(0..=span.steps().bits());
        let offset = self.bits(length);
        self.beside(span, &span.simplest(), offset)
    }

    /// `offset` steps to a side of `centre` on which there is room.
    fn beside(&mut self, span: &Span, centre: &BigInt, offset: BigInt) -> BigInt {
        let down = *centre >= span.high || *centre > span.low && self.random.random();
        let offset = offset * span.step;
        span.nearest(if down { centre - offset } else { centre + offset })
    }

    /// Mostly `centre` itself, else next to it.
    fn near(&mut self, span: &Span, centre: &BigInt) -> BigInt {
        let offset = [0, 0, 0, 1, 1, 2][self.random.random_range(0..6)];
        self.beside(span, centre, offset.into())
    }

    pub fn count(&mut self, span: &Span) -> BigInt {
        match self.random.random_range(0..10) {
            0 => span.low.clone(),
            1 => span.high.clone(),
            2..=4 => self.any_length(span),
            _ => self.uniform(span),
        }
    }

    pub fn one(&mut self, span: &Span) -> BigInt {
        let centre = match self.random.random_range(0..20) {
            0 => Some(span.low.clone()),
            1 => Some(span.simplest()),
            2 | 3 => Some(span.high.clone()),
            4..=6 => self.recent.make_contiguous().choose(self.random).cloned(),
            7 | 8 => self.recent.back().and_then(golden_partner),
            9 => Some(BigInt::one() << self.random.random_range(0..=span.high.bits())),
            10 => self.fibonacci(span),
            11..=13 => Some(self.any_length(span)),
            _ => None,
        };
        let value = match centre.filter(|centre| (&span.low..=&span.high).contains(&centre)) {
            Some(centre) => self.near(span, &centre),
            None => self.uniform(span),
        };
        if self.recent.len() == MEMORY {
            self.recent.pop_front();
        }
        self.recent.push_back(value.clone());
        value
    }

    fn fibonacci(&mut self, span: &Span) -> Option<BigInt> {
        let bits = Some(span.high.bits()).filter(|&bits| bits <= LONGEST_SPECIAL)?;
        let steps = 0..self.random.random_range(0..=bits * 3 / 2);
        Some(steps.fold((BigInt::one(), BigInt::one()), |(a, b), _| (b.clone(), a + b)).1)
    }

    /// A row in one of several styles, so that rows differ as wholes.
    pub fn row(&mut self, span: &Span, length: usize) -> Vec<BigInt> {
        let style = self.random.random_range(0..16);
        let mut row: Vec<BigInt> = match style {
            0 => vec![self.one(span); length],
            1 | 2 => self.mostly(span, &span.simplest(), length),
            3 => self.mostly(span, &span.high, length),
            4 | 5 => {
                let few: Vec<BigInt> = (0..3).map(|_| self.one(span)).collect();
                (0..length).map(|_| few[self.random.random_range(0..3)].clone()).collect()
            }
            6 | 7 => {
                let half: Vec<BigInt> =
                    (0..length.div_ceil(2)).map(|_| self.uniform(span)).collect();
                let mut pairs: Vec<BigInt> = half.iter().cycle().take(length).cloned().collect();
                pairs.shuffle(self.random);
                pairs
            }
            8 => (0..length)
                .map(|i| span.nearest(&span.low + i % 2 * usize::from(span.step)))
                .collect(),
            9..=11 if length <= 1000 => (0..length).map(|_| self.one(span)).collect(),
            _ => (0..length).map(|_| self.uniform(span)).collect(),
        };
        if style >= 9 && self.random.random_bool(0.5) {
            balance(span, &mut row);
        }
        self.sometimes_order(&mut row);
        row
    }

    /// `usual` everywhere, with up to two exceptions.
    fn mostly(&mut self, span: &Span, usual: &BigInt, length: usize) -> Vec<BigInt> {
        let mut row = vec![usual.clone(); length];
        for _ in 0..self.random.random_range(0..3).min(length) {
            let place = self.random.random_range(0..length);
            row[place] = if self.random.random() { self.near(span, usual) } else { self.one(span) };
        }
        row
    }

    /// `span` has at least `length` values.
    pub fn distinct_row(&mut self, span: &Span, length: usize) -> Vec<BigInt> {
        let mut row = match u32::try_from(span.steps() + 1) {
            Ok(values) if self.random.random_bool(0.7) => {
                let drawn = index::sample(self.random, values as usize, length).into_iter();
                drawn.map(|index| &span.low + BigInt::from(index) * span.step).collect()
            }
            _ => {
                let mut row = self.row(span, length);
                Domain::from(span.clone()).separate(&mut row);
                row
            }
        };
        self.sometimes_order(&mut row);
        row
    }

    fn sometimes_order(&mut self, row: &mut [BigInt]) {
        match self.random.random_range(0..16) {
            0 => row.sort_unstable(),
            1 => row.sort_unstable_by(|a, b| b.cmp(a)),
            _ => {}
        }
    }
}

/// ⌈φ × `number`⌉: the other heap of a lost position in Wythoff's game, and the border in Euclid's.
fn golden_partner(number: &BigInt) -> Option<BigInt> {
    let is_cheap = number.is_positive() && number.bits() <= LONGEST_SPECIAL;
    is_cheap.then(|| (number + (number * number * 5_u8).sqrt()) / 2 + 1)
}

/// Changes one value, if one will do, so that the xor of all is zero: a lost position in Nim.
fn balance(span: &Span, row: &mut [BigInt]) {
    let xor = row.iter().fold(BigInt::ZERO, |xor, value| xor ^ value);
    if let Some(value) = row.iter_mut().find(|value| span.contains(&(&**value ^ &xor))) {
        *value ^= xor;
    }
}
