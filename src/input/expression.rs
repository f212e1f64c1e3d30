//! Bounds and counts: arithmetic on numbers and earlier names.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, Zero};

use super::fault::{Checked, Fault, require};
use crate::text::number::MAX_DIGITS;

#[derive(Clone, Copy)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Min,
    Max,
}

#[derive(Clone)]
enum Step {
    Number(BigInt),
    /// The value of the item with this index.
    Name(usize),
    Apply(Operator),
}

#[derive(Clone)]
pub struct Expression {
    pub at: usize,
    /// In postfix order, so that a long sum needs no recursion.
    steps: Vec<Step>,
}

impl Expression {
    pub fn number(at: usize, number: impl Into<BigInt>) -> Self {
        Self { at, steps: vec![Step::Number(number.into())] }
    }

    pub fn name(at: usize, item: usize) -> Self {
        Self { at, steps: vec![Step::Name(item)] }
    }

    pub fn apply(mut self, operator: Operator, right: Self) -> Self {
        self.steps.extend(right.steps);
        self.steps.push(Step::Apply(operator));
        self
    }

    pub fn apply_number(self, operator: Operator, number: i32) -> Self {
        let right = Self::number(self.at, number);
        self.apply(operator, right)
    }

    /// The items whose values it needs.
    pub fn names(&self) -> impl Iterator<Item = usize> {
        self.steps.iter().filter_map(|step| match step {
            Step::Name(item) => Some(*item),
            _ => None,
        })
    }

    pub fn as_name(&self) -> Option<usize> {
        self.names().next().filter(|_| self.steps.len() == 1)
    }

    pub fn as_constant(&self) -> Option<BigInt> {
        self.names().next().is_none().then(|| self.evaluate(&[]).ok()).flatten()
    }

    /// Rebuilds it from the leaves up.
    pub fn fold<T>(
        &self,
        number: impl Fn(&BigInt) -> T,
        name: impl Fn(usize) -> T,
        apply: impl Fn(Operator, T, T) -> T,
    ) -> T {
        let mut stack = Vec::new();
        for step in &self.steps {
            let top = match step {
                Step::Number(value) => number(value),
                Step::Name(item) => name(*item),
                Step::Apply(operator) => {
                    let (right, left) = stack.pop().zip(stack.pop()).expect("operands come first");
                    apply(*operator, left, right)
                }
            };
            stack.push(top);
        }
        stack.pop().expect("an expression is not empty")
    }

    pub fn evaluate(&self, values: &[BigInt]) -> Checked<BigInt> {
        let mut below = Vec::new();
        let mut top = None;
        for step in &self.steps {
            match step {
                Step::Number(number) => below.extend(top.replace(number.clone())),
                Step::Name(item) => below.extend(top.replace(values[*item].clone())),
                Step::Apply(operator) => {
                    let (left, right) = below.pop().zip(top).expect("two operands come first");
                    top = Some(self.combine(*operator, left, right)?);
                }
            }
        }
        Ok(top.expect("an expression is not empty"))
    }

    fn combine(&self, operator: Operator, left: BigInt, right: BigInt) -> Checked<BigInt> {
        let check_bits = |bits: BigInt| match bits > BigInt::from(MAX_DIGITS * 3322 / 1000) {
            true => {
                let message = format!("this can have more than the limit of {MAX_DIGITS} digits");
                Err(Fault { at: self.at, message, too_large: true })
            }
            false => Ok(()),
        };
        Ok(match operator {
            Operator::Add => left + right,
            Operator::Subtract => left - right,
            Operator::Min => left.min(right),
            Operator::Max => left.max(right),
            Operator::Multiply => {
                check_bits((left.bits() + right.bits()).into())?;
                left * right
            }
            Operator::Divide => {
                require!(!right.is_zero(), self.at, "this divides by zero");
                left.div_floor(&right)
            }
            Operator::Power => {
                require!(!right.is_negative(), self.at, "this has a negative exponent");
                check_bits(&right * left.bits().saturating_sub(1).max(1))?;
                left.pow(right.try_into().expect("the exponent was checked"))
            }
        })
    }
}
