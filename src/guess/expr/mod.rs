//! The one language of formulas: a typed tree over one table of operators.
//!
//! Each pass over it has a file: evaluating, costing, naming shared parts, and printing.

mod build;
pub mod code;
mod cost;
mod evaluate;
// Written for rustc 1.56, which lacks what these lints suggest.
#[allow(clippy::manual_is_multiple_of, clippy::manual_div_ceil)]
pub mod kernels;
mod named;
mod notation;
mod operators;
#[cfg(test)]
mod tests;
pub mod words;

use std::sync::Arc;

pub use build::{linear, number, table};
pub use cost::log_choices;
pub use evaluate::Position;
pub use named::Formula;
pub use operators::{Meaning, Op, Type};

/// Wide enough for sums and multiples of heaps. A truth is 1 or 0.
pub type Int = i128;

/// The item of the innermost loop, or the argument of a function.
pub const X: Expr = Expr::Item(0);
/// The item of a loop's second list.
pub const Y: Expr = Expr::Item(1);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Expr {
    Number(Int),
    /// A number that is written as the letter with that code.
    Letter(u8),
    Table(Arc<[Int]>),
    /// A table that is written as letters.
    Text(Arc<[Int]>),
    /// One of a position's numbers.
    Field(usize),
    /// One of a position's lists.
    List(usize),
    Item(usize),
    /// One of a [`Formula`]'s definitions.
    Named(usize, Type),
    Op(Op, Arc<[Expr]>),
    Call(Arc<Function>, Arc<[Expr; 1]>),
    /// A call of the function that holds it.
    Again(Arc<[Expr; 1]>),
}

/// A function of one number, which its rule knows as [`X`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Function {
    pub rule: Expr,
    /// Arguments in rising order, with their values.
    pub exceptions: Vec<(Int, Int)>,
    /// A shorter description from which the rule and its exceptions follow, and its cost.
    pub origin: Option<(String, u32)>,
}

/// What a position's numbers and lists are called.
#[derive(Clone, Debug, Default)]
pub struct Fields {
    pub numbers: Vec<Field>,
    pub lists: Vec<Field>,
}

#[derive(Clone, Debug)]
pub struct Field {
    pub name: String,
    pub may_be_negative: bool,
    /// Whether it holds the codes of letters.
    pub is_text: bool,
}

impl Field {
    pub fn natural(name: &str) -> Self {
        Self { name: name.into(), may_be_negative: false, is_text: false }
    }
}

impl Expr {
    pub fn gives(&self) -> Type {
        match self {
            Self::Table(_) | Self::Text(_) | Self::List(_) => Type::List,
            Self::Named(_, kind) => *kind,
            Self::Op(op, _) => op.row().gives,
            _ => Type::Number,
        }
    }

    pub fn operands(&self) -> &[Expr] {
        match self {
            Self::Op(_, operands) => operands,
            Self::Call(_, argument) | Self::Again(argument) => &argument[..],
            _ => &[],
        }
    }

    pub fn as_op(&self) -> Option<(Op, &[Expr])> {
        if let Self::Op(op, operands) = self { Some((*op, operands)) } else { None }
    }

    /// Whether the operand at `place` is the body of a loop, with items of its own.
    pub fn binds(&self, place: usize) -> bool {
        self.as_op().is_some_and(|(op, operands)| op.is_loop() && place + 1 == operands.len())
    }

    /// The same node over other operands, which `change` gets with their places.
    pub fn with_operands(&self, mut change: impl FnMut(usize, &Expr) -> Expr) -> Self {
        match self {
            Self::Op(op, all) => {
                Self::Op(*op, all.iter().enumerate().map(|(i, one)| change(i, one)).collect())
            }
            Self::Call(f, argument) => Self::Call(f.clone(), [change(0, &argument[0])].into()),
            Self::Again(argument) => Self::Again([change(0, &argument[0])].into()),
            leaf => leaf.clone(),
        }
    }

    /// This node and all below it, parents first. The rules of functions are not entered.
    pub fn parts(&self) -> Vec<&Expr> {
        let mut parts = vec![self];
        let mut next = 0;
        while let Some(part) = parts.get(next).copied() {
            parts.extend(part.operands());
            next += 1;
        }
        parts
    }

    pub fn has(&self, wanted: impl Fn(&Expr) -> bool) -> bool {
        self.parts().into_iter().any(wanted)
    }

    /// Whether it needs the item of a loop or function around it.
    pub fn is_open(&self) -> bool {
        let mut outside = self.operands().iter().enumerate().filter(|(i, _)| !self.binds(*i));
        matches!(self, Self::Item(_)) || outside.any(|(_, operand)| operand.is_open())
    }

    /// With `argument` in place of [`X`].
    pub fn at(&self, argument: &Expr) -> Self {
        match self {
            Self::Item(0) => argument.clone(),
            _ => self.with_operands(|place, operand| {
                if self.binds(place) { operand.clone() } else { operand.at(argument) }
            }),
        }
    }
}
