//! Makes expressions, in the form in which a person would write them.

use std::sync::Arc;

use super::{Expr, Function, Int, Op, X};

pub fn number(value: impl TryInto<Int>) -> Expr {
    Expr::Number(value.try_into().unwrap_or(Int::MAX))
}

pub fn table(values: impl IntoIterator<Item = Int>) -> Expr {
    Expr::Table(values.into_iter().collect())
}

/// The terms with their weights and the constant, added up, with what is subtracted last.
pub fn linear(terms: impl IntoIterator<Item = (Int, Expr)>, constant: Int) -> Expr {
    let mut terms: Vec<_> = terms.into_iter().chain([(constant, number(1))]).collect();
    terms.retain(|(weight, _)| *weight != 0);
    terms.sort_by_key(|(weight, _)| *weight < 0);
    let scaled = |weight: Int, term: Expr| match (weight, term) {
        (_, Expr::Number(value)) => number(weight * value),
        (1, term) => term,
        (_, term) => Op::Multiply.of([number(weight), term]),
    };
    let mut terms = terms.into_iter();
    let first = terms.next().map_or(number(0), |(weight, term)| scaled(weight, term));
    terms.fold(first, |sum, (weight, term)| {
        (if weight > 0 { Op::Add } else { Op::Subtract }).of([sum, scaled(weight.abs(), term)])
    })
}

impl Op {
    pub fn of<const COUNT: usize>(self, operands: [Expr; COUNT]) -> Expr {
        debug_assert!(operands.iter().map(Expr::gives).eq(self.row().takes.iter().copied()));
        Expr::Op(self, operands.into())
    }

    /// The comparison with its sides exchanged.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Less => Self::Greater,
            Self::Greater => Self::Less,
            Self::AtMost => Self::AtLeast,
            Self::AtLeast => Self::AtMost,
            _ => self,
        }
    }

    fn opposite(self) -> Option<Self> {
        let pairs = [
            [Self::Equal, Self::Unequal],
            [Self::Less, Self::AtLeast],
            [Self::Greater, Self::AtMost],
            [Self::Odd, Self::Even],
            [Self::OneOf, Self::BothOrNeither],
        ];
        pairs.into_iter().find_map(|[a, b]| (self == a).then_some(b).or((self == b).then_some(a)))
    }
}

impl Expr {
    /// `self` as the first operand, and a number as the second.
    pub fn with(&self, op: Op, second: impl TryInto<Int>) -> Self {
        match (op, number(second)) {
            (Op::Divide, Self::Number(1)) => self.clone(),
            (Op::Add, Self::Number(second)) => linear([(1, self.clone())], second),
            (_, second) => op.of([self.clone(), second]),
        }
    }

    pub fn then(&self, op: Op) -> Self {
        op.of([self.clone()])
    }

    /// The list with `function`, of [`X`], taken of each item.
    pub fn each(&self, function: &Self) -> Self {
        if *function == X { self.clone() } else { Op::Each.of([self.clone(), function.clone()]) }
    }

    pub fn negated(&self) -> Self {
        match self.as_op() {
            Some((Op::Not, [truth])) => truth.clone(),
            Some((Op::And, [a, b])) => Op::Or.of([a.negated(), b.negated()]),
            Some((Op::Or, [a, b])) => Op::And.of([a.negated(), b.negated()]),
            Some((op, operands)) => match op.opposite() {
                Some(opposite) => Self::Op(opposite, operands.into()),
                None => self.then(Op::Not),
            },
            None => self.then(Op::Not),
        }
    }

    /// `yes` if this holds, and otherwise `no`. Cases with one answer are joined.
    pub fn choose(&self, yes: Self, no: Self) -> Self {
        let this = || self.clone();
        match (yes.as_op(), no.as_op()) {
            _ if yes == no => yes,
            (_, Some((Op::If, [next, a, b]))) if *a == yes => {
                Op::Or.of([this(), next.clone()]).choose(yes, b.clone())
            }
            (_, Some((Op::If, [next, a, b]))) if *b == yes => {
                Op::Or.of([this(), next.negated()]).choose(yes, a.clone())
            }
            (Some((Op::If, [next, a, b])), _) if *b == no => {
                Op::And.of([this(), next.clone()]).choose(a.clone(), no)
            }
            (Some((Op::If, [next, a, b])), _) if *a == no => {
                Op::And.of([this(), next.negated()]).choose(b.clone(), no)
            }
            // The short case comes first.
            (Some((Op::If, _)), other) if !matches!(other, Some((Op::If, _))) => {
                Op::If.of([self.negated(), no, yes])
            }
            _ => Op::If.of([this(), yes, no]),
        }
    }
}

impl Function {
    pub fn new(rule: Expr, exceptions: Vec<(Int, Int)>) -> Self {
        Self { rule, exceptions, origin: None }
    }

    pub fn is_recursive(&self) -> bool {
        self.rule.has(|part| matches!(part, Expr::Again(_)))
    }

    /// Its value at `argument`: written out if that is short, and otherwise as a call.
    pub fn of(&self, argument: &Expr) -> Expr {
        let has_table = self.rule.has(|part| matches!(part.as_op(), Some((Op::At, _))));
        if self.exceptions.is_empty() && !has_table && !self.is_recursive() {
            self.rule.at(argument)
        } else {
            Expr::Call(Arc::new(self.clone()), [argument.clone()].into())
        }
    }
}
