//! What an input spec means to `guess`: how it holds its tests, and the fields of one test.

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

use crate::guess::expr::{Expr, Field, Fields, Int, Op, Position, number};
use crate::input::{self, Length, Shape, Size, SizeOperator, Value};

/// The values of one test.
pub type Test = Vec<Value>;

/// How an input holds its tests.
#[derive(Clone, Copy, PartialEq)]
pub enum Framing {
    One,
    Counted,
    /// They run to the end of the input, but for this many numbers that mark it.
    UntilEnd(usize),
}

/// A step in reading one test. Whatever is read inside a loop is added to a list.
#[derive(Clone, PartialEq)]
pub enum Step {
    Number(usize),
    Item(usize),
    /// A word's letters, or its digits.
    Letters(usize),
    /// Without a count, it runs to the end of the input.
    Loop(Option<Expr>, Vec<Step>),
}

pub struct Format {
    pub framing: Framing,
    pub steps: Vec<Step>,
    pub fields: Fields,
    /// The letters of each list that is read as words.
    pub alphabets: Vec<Vec<char>>,
    /// The lists of the two ends of edges.
    pub edges: Vec<[usize; 2]>,
}

impl Framing {
    /// How the inputs look to hold their tests. Only a brute force's answers can confirm it.
    pub fn of(fields: &[input::Field]) -> Self {
        let is_number = |field: &input::Field| field.shape == Shape::Integer;
        match fields {
            [
                count,
                input::Field { shape: Shape::Rounds { count: Length::Known(size), .. }, .. },
            ] if is_number(count) && count.name.clone().map(Size::Named).as_ref() == Some(size) => {
                Self::Counted
            }
            [
                input::Field { shape: Shape::Rounds { count: Length::Unwritten, .. }, .. },
                end @ ..,
            ] if end.iter().all(|field| is_number(field) && field.name.is_none()) => {
                Self::UntilEnd(end.len())
            }
            _ => Self::One,
        }
    }

    fn block(self) -> Option<usize> {
        match self {
            Self::One => None,
            Self::Counted => Some(1),
            Self::UntilEnd(_) => Some(0),
        }
    }

    /// The tests of an input.
    pub fn split(self, mut values: Vec<Value>) -> Vec<Test> {
        match self.block().map(|place| values.swap_remove(place)) {
            Some(Value::Rounds(tests)) => tests,
            _ => vec![values],
        }
    }

    /// An input like `model`, with these tests.
    pub fn join(self, model: &[Value], mut tests: Vec<Test>) -> Vec<Value> {
        match self {
            Self::One => tests.swap_remove(0),
            Self::Counted => vec![Value::Integer(tests.len().into()), Value::Rounds(tests)],
            Self::UntilEnd(_) => [&[Value::Rounds(tests)], &model[1..]].concat(),
        }
    }
}

impl Format {
    pub fn new(all: &[input::Field], framing: Framing) -> Result<Self> {
        let own = match framing.block().map(|place| &all[place].shape) {
            Some(Shape::Rounds { fields, .. }) => fields,
            _ => all,
        };
        let (steps, fields, alphabets, edges) = Default::default();
        let mut format = Self { framing, steps, fields, alphabets, edges };
        format.steps = format.block(own, false, &mut Vec::new())?;
        Ok(format)
    }

    /// `scope` has the names that counts may use, the latest last.
    fn block(
        &mut self,
        fields: &[input::Field],
        is_repeated: bool,
        scope: &mut Vec<(String, Expr)>,
    ) -> Result<Vec<Step>> {
        let steps = fields
            .iter()
            .map(|field| self.step(field.name.as_deref(), &field.shape, is_repeated, scope));
        steps.collect()
    }

    fn step(
        &mut self,
        name: Option<&str>,
        shape: &Shape,
        is_repeated: bool,
        scope: &mut Vec<(String, Expr)>,
    ) -> Result<Step> {
        Ok(match shape {
            Shape::Integer if is_repeated => {
                let list = self.new_list(name.unwrap_or("a"), Vec::new());
                scope.extend(name.map(|name| (name.into(), Expr::List(list).then(Op::Last))));
                Step::Item(list)
            }
            Shape::Integer => {
                let index = self.fields.numbers.len();
                self.fields.numbers.push(Field::natural(&self.unused(name.unwrap_or("n"))));
                scope.extend(name.map(|name| (name.into(), Expr::Field(index))));
                Step::Number(index)
            }
            Shape::Text { letters } => self.text(name, letters.clone())?,
            Shape::Word(words) => self.text(name, words.concat().chars().unique().collect())?,
            Shape::Row { length, of } => Step::Loop(
                count(length, scope),
                vec![self.step(name, of, true, &mut scope.clone())?],
            ),
            Shape::Rounds { count: length, fields } => {
                Step::Loop(count(length, scope), self.block(fields, true, &mut scope.clone())?)
            }
            Shape::Edges { count: length, weights } => {
                let names = ["u", "v"].into_iter().chain(std::iter::repeat_n("w", *weights));
                let lists = names.map(|name| self.new_list(name, Vec::new())).collect_vec();
                self.edges.push([lists[0], lists[1]]);
                Step::Loop(count(length, scope), lists.into_iter().map(Step::Item).collect())
            }
            Shape::Real => {
                bail!("formulas are about integers and letters, and the spec has a real number")
            }
            Shape::Alternatives(_) => {
                bail!(
                    "a formula needs every test to have the same fields, and the spec has alternatives"
                )
            }
        })
    }

    fn text(&mut self, name: Option<&str>, letters: Vec<char>) -> Result<Step> {
        ensure!(
            letters.iter().all(char::is_ascii_graphic),
            "formulas know only ASCII letters, and the spec has others"
        );
        Ok(Step::Letters(self.new_list(name.unwrap_or("s"), letters)))
    }

    fn new_list(&mut self, name: &str, alphabet: Vec<char>) -> usize {
        let is_text = !alphabet.iter().all(char::is_ascii_digit);
        self.fields.lists.push(Field { is_text, ..Field::natural(&self.unused(name)) });
        self.alphabets.push(alphabet);
        self.fields.lists.len() - 1
    }

    fn unused(&self, name: &str) -> String {
        let is_free = |name: &String| {
            self.fields.numbers.iter().chain(&self.fields.lists).all(|f| f.name != *name)
        };
        let mut names =
            std::iter::once(name.into()).chain((2..).map(|number| format!("{name}{number}")));
        names.find(is_free).expect("there is no end of names")
    }

    pub fn position(&self, test: &[Value]) -> Result<Position> {
        let numbers = vec![0; self.fields.numbers.len()];
        let mut position = Position { numbers, lists: vec![Vec::new(); self.fields.lists.len()] };
        self.fill(&self.steps, test, &mut position).context("formulas take numbers below 2^63; for longer ones, write a string of digits in the spec")?;
        Ok(position)
    }

    fn fill(&self, steps: &[Step], values: &[Value], position: &mut Position) -> Option<()> {
        for (step, value) in steps.iter().zip(values) {
            match (step, value) {
                (Step::Number(index), Value::Integer(n)) => {
                    position.numbers[*index] = i64::try_from(n).ok()?.into()
                }
                (Step::Item(list), Value::Integer(n)) => {
                    position.lists[*list].push(i64::try_from(n).ok()?.into())
                }
                (Step::Letters(list), Value::Text(word)) => {
                    let zero = if self.fields.lists[*list].is_text { 0 } else { b'0' };
                    position.lists[*list].extend(word.bytes().map(|byte| Int::from(byte - zero)));
                }
                (Step::Loop(_, inner), Value::Row(items)) => {
                    items.chunks(1).try_for_each(|item| self.fill(inner, item, position))?;
                }
                (Step::Loop(_, inner), Value::Rounds(rounds)) => {
                    rounds.iter().try_for_each(|round| self.fill(inner, round, position))?;
                }
                _ => return None,
            }
        }
        Some(())
    }

    /// Marks the fields that are negative in this position.
    pub fn note_signs(&mut self, position: &Position) {
        (self.fields.numbers.iter_mut().zip(&position.numbers))
            .for_each(|(f, &n)| f.may_be_negative |= n < 0);
        (self.fields.lists.iter_mut().zip(&position.lists))
            .for_each(|(f, l)| f.may_be_negative |= l.iter().any(|&n| n < 0));
    }
}

fn count(length: &Length, scope: &[(String, Expr)]) -> Option<Expr> {
    if let Length::Known(known) = length { size(known, scope) } else { None }
}

fn size(known: &Size, scope: &[(String, Expr)]) -> Option<Expr> {
    let (operator, left, right) = match known {
        Size::Number(value) => return Some(number(*value)),
        Size::Named(name) => {
            return scope.iter().rfind(|(own, _)| own == name).map(|(_, expr)| expr.clone());
        }
        Size::Operation(operator, left, right) => {
            (operator, size(left, scope)?, size(right, scope)?)
        }
    };
    let op = match operator {
        SizeOperator::Add => Op::Add,
        SizeOperator::Subtract => Op::Subtract,
        SizeOperator::Multiply => Op::Multiply,
        SizeOperator::Divide => Op::Divide,
        SizeOperator::Min => Op::Min,
        SizeOperator::Max => Op::Max,
        SizeOperator::Power if right == number(2) => return Some(left.then(Op::Square)),
        SizeOperator::Power if left == number(2) => return Some(right.then(Op::TwoTo)),
        SizeOperator::Power => return None,
    };
    Some(op.of([left, right]))
}
