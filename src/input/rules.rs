//! What a spec demands beyond ranges: conditions, sums, and the order of rounds.

use std::cmp::Ordering;

use super::expression::{Expression, Name};

#[derive(Clone, Copy, PartialEq)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Greater,
}

pub enum Condition {
    Compare {
        left: Expression,
        relation: Relation,
        right: Expression,
    },
    /// Of two whole rows or strings.
    CompareRows {
        at: usize,
        left: usize,
        relation: Relation,
        right: usize,
    },
    All(Vec<Condition>),
    Any(Vec<Condition>),
}

/// A bound on what is added up over a row, or over the rounds of a block.
pub struct Total {
    /// That row or block.
    pub owner: usize,
    /// Each is added whenever its item has got its values.
    pub terms: Vec<(usize, Expression)>,
    pub relation: Relation,
    pub bound: Expression,
    /// Whether it counts the places that hold a value, rather than adding up values.
    pub is_tally: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Rule {
    Total(usize),
    /// The condition of an item with this number.
    Condition {
        item: usize,
        number: usize,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Ascending,
    Descending,
}

/// Items of a block whose values, taken together, are distinct or in order over its rounds.
///
/// They stand in one body. If that is an alternative, only the rounds that take it count.
pub struct Key {
    pub at: usize,
    pub items: Vec<usize>,
    pub order: Option<Order>,
    pub distinct: bool,
}

impl Relation {
    pub fn admits(self, ordering: Ordering) -> bool {
        match self {
            Self::Less => ordering.is_lt(),
            Self::AtMost => ordering.is_le(),
            Self::Equal => ordering.is_eq(),
            Self::Unequal => ordering.is_ne(),
            Self::AtLeast => ordering.is_ge(),
            Self::Greater => ordering.is_gt(),
        }
    }

    /// Completes "the sum is … 5" for one that breaks it.
    pub fn breach(self) -> &'static str {
        match self {
            Self::Less => "not below",
            Self::AtMost => "above",
            Self::Equal => "not",
            Self::Unequal => "exactly",
            Self::AtLeast => "below",
            Self::Greater => "not above",
        }
    }
}

impl Condition {
    pub fn at(&self) -> usize {
        match self {
            Self::Compare { left, .. } => left.at,
            Self::CompareRows { at, .. } => *at,
            Self::All(parts) | Self::Any(parts) => parts[0].at(),
        }
    }

    pub fn names(&self) -> Vec<Name> {
        match self {
            Self::Compare { left, right, .. } => left.names().chain(right.names()).collect(),
            Self::CompareRows { left, right, .. } => vec![Name::of(*left), Name::of(*right)],
            Self::All(parts) | Self::Any(parts) => parts.iter().flat_map(Self::names).collect(),
        }
    }
}

impl Order {
    pub fn compare<T: Ord + ?Sized>(self, a: &T, b: &T) -> Ordering {
        if self == Self::Ascending { a.cmp(b) } else { b.cmp(a) }
    }
}
