//! Checked evaluation: `None` where an operator is not defined, or a number passes 2^100.

use std::cell::Cell;

use super::operators::Value;
use super::{Expr, Formula, Function, Int, Meaning, Op};

/// Sums of ten million such numbers still fit.
const LARGEST: u128 = 1 << 100;
/// Recursion divides its argument, so this is deeper than any that ends.
const DEEPEST: usize = 700;

/// The values of the fields.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    pub numbers: Vec<Int>,
    pub lists: Vec<Vec<Int>>,
}

static NO_FIELDS: Position = Position { numbers: Vec::new(), lists: Vec::new() };

#[derive(Clone, Copy)]
struct Scope<'a> {
    position: &'a Position,
    named: &'a [Value<'a>],
    items: [Int; 2],
    recursion: Option<&'a Recursion>,
    /// The largest magnitude so far.
    peak: &'a Cell<u128>,
}

/// What a function has worked out of its own values, and the argument that it last lacked.
#[derive(Default)]
struct Recursion {
    known: Vec<(Int, Int)>,
    lacked: Cell<Option<Int>>,
}

impl Recursion {
    fn value_at(&self, argument: Int) -> Option<Int> {
        let known = self.known.iter().rfind(|pair| pair.0 == argument);
        if known.is_none() {
            self.lacked.set(Some(argument));
        }
        known.map(|pair| pair.1)
    }
}

impl<'a> Scope<'a> {
    fn new(position: &'a Position, peak: &'a Cell<u128>) -> Self {
        Self { position, named: &[], items: [0; 2], recursion: None, peak }
    }

    fn number(&self, expr: &'a Expr) -> Option<Int> {
        let number = match expr {
            Expr::Number(number) => *number,
            Expr::Letter(letter) => (*letter).into(),
            Expr::Field(index) => self.position.numbers[*index],
            Expr::Item(index) => self.items[*index],
            Expr::Call(function, argument) => self.call(function, self.number(&argument[0])?)?,
            Expr::Again(argument) => self.recursion?.value_at(self.number(&argument[0])?)?,
            Expr::Op(op, operands) => match op.row().meaning {
                Meaning::Arithmetic(meaning, _) => {
                    let second = operands.get(1).map_or(Some(0), |second| self.number(second));
                    meaning(self.number(&operands[0])?, second?)?
                }
                Meaning::Choice => match (op, self.number(&operands[0])? != 0) {
                    (Op::And, false) => 0,
                    (Op::Or, true) => 1,
                    (Op::If, false) => self.number(&operands[2])?,
                    _ => self.number(&operands[1])?,
                },
                _ => self.value(expr)?.number()?,
            },
            _ => self.value(expr)?.number()?,
        };
        self.noted(number)
    }

    fn noted(&self, number: Int) -> Option<Int> {
        self.peak.set(self.peak.get().max(number.unsigned_abs()));
        (number.unsigned_abs() <= LARGEST).then_some(number)
    }

    /// A rule that lacks one of its own values waits in a list, and is run again once that is
    /// known. On the stack, [`DEEPEST`] calls of a rule with ten cases would overflow.
    fn call(&self, function: &Function, mut argument: Int) -> Option<Int> {
        let (mut recursion, mut waiting) = (Recursion::default(), Vec::new());
        loop {
            let scope = Scope { items: [argument, 0], recursion: Some(&recursion), ..*self };
            let value = match function.exceptions.binary_search_by_key(&argument, |pair| pair.0) {
                Ok(index) => Some(function.exceptions[index].1),
                Err(_) => scope.number(&function.rule),
            };
            if let Some(value) = value {
                let Some(caller) = waiting.pop() else { return Some(value) };
                recursion.known.push((argument, value));
                argument = caller;
            } else {
                let lacked = recursion.lacked.take().filter(|_| waiting.len() < DEEPEST)?;
                waiting.push(std::mem::replace(&mut argument, lacked));
            }
        }
    }

    fn value(&self, expr: &'a Expr) -> Option<Value<'a>> {
        let (op, operands) = match expr {
            Expr::Table(list) | Expr::Text(list) => return Some(Value::List((**list).into())),
            Expr::List(index) => return Some(Value::List((&self.position.lists[*index]).into())),
            Expr::Named(index, _) => {
                return Some(match &self.named[*index] {
                    Value::Number(number) => (*number).into(),
                    Value::List(list) => Value::List((**list).into()),
                });
            }
            Expr::Op(op, operands) => (op, operands),
            _ => return self.number(expr).map(Value::from),
        };
        Some(match op.row().meaning {
            Meaning::Summary(summary) => summary(self.value(&operands[0])?.list()?).into(),
            Meaning::Rearrangement(rearranged) => {
                let list = rearranged(self.value(&operands[0])?.list()?);
                list.iter().try_for_each(|&item| self.noted(item).map(drop))?;
                list.into()
            }
            Meaning::General(meaning) => {
                meaning(&operands.iter().map(|one| self.value(one)).collect::<Option<Vec<_>>>()?)?
            }
            Meaning::Loop(finish) => {
                let (body, lists) = operands.split_last()?;
                let first = self.value(&lists[0])?;
                let second =
                    if let Some(list) = lists.get(1) { self.value(list)? } else { 0.into() };
                let (first, second) = (first.list()?, second.list().or(first.list())?);
                let result = |(&x, &y)| Self { items: [x, y], ..*self }.number(body);
                finish(first, first.iter().zip(second).map(result).collect::<Option<_>>()?)
            }
            Meaning::Arithmetic(..) | Meaning::Choice => self.number(expr)?.into(),
        })
    }
}

impl Expr {
    /// Its number or truth. A summary inside a loop is worked out for each item: for long lists,
    /// make a [`Formula`].
    pub fn number(&self, position: &Position) -> Option<Int> {
        Scope::new(position, &Cell::new(0)).number(self)
    }

    pub fn list(&self, position: &Position) -> Option<Vec<Int>> {
        Some(Scope::new(position, &Cell::new(0)).value(self)?.list()?.to_vec())
    }

    /// The value of an expression in [`X`](super::X) alone.
    pub fn value_at(&self, x: Int) -> Option<Int> {
        Scope { items: [x, 0], ..Scope::new(&NO_FIELDS, &Cell::new(0)) }.number(self)
    }
}

impl Function {
    pub fn value_at(&self, x: Int) -> Option<Int> {
        Scope::new(&NO_FIELDS, &Cell::new(0)).call(self, x)
    }
}

impl Formula {
    pub fn value(&self, position: &Position) -> Option<Int> {
        self.value_and_peak(position).map(|(value, _)| value)
    }

    /// Also the largest magnitude on the way.
    pub fn value_and_peak(&self, position: &Position) -> Option<(Int, u128)> {
        let (peak, mut named) = (Cell::new(0), Vec::new());
        for definition in &self.definitions {
            let value =
                match (Scope { named: &named, ..Scope::new(position, &peak) }).value(definition)? {
                    Value::Number(number) => Value::from(number),
                    Value::List(list) => list.into_owned().into(),
                };
            named.push(value);
        }
        let value = Scope { named: &named, ..Scope::new(position, &peak) }.number(&self.body)?;
        Some((value, peak.get()))
    }
}
