//! The layout of a spec's inputs, as a program that reads them sees it.

use super::expression::{Aspect, Expression, Name, Node, Operator};
use super::spec::{Count, Kind, Spec};
use super::spelling::Spelling;

/// One written item, in the order of the input. What `let` draws is left out.
#[derive(Clone, PartialEq, Debug)]
pub struct Field {
    pub name: Option<String>,
    pub shape: Shape,
}

#[derive(Clone, PartialEq, Debug)]
pub enum Shape {
    Integer,
    Real,
    /// One of these words.
    Word(Vec<String>),
    /// One token: a string or a single letter.
    Text {
        letters: Vec<char>,
    },
    Row {
        length: Length,
        of: Box<Shape>,
    },
    Rounds {
        count: Length,
        fields: Vec<Field>,
    },
    /// Each edge is its two ends, then its weights.
    Edges {
        count: Length,
        weights: usize,
    },
    Alternatives(Vec<Vec<Field>>),
}

/// How a program that reads the input knows a count.
#[derive(Clone, PartialEq, Debug)]
pub enum Length {
    Known(Size),
    /// It is a range, or needs more than earlier integer fields and a [`SizeOperator`].
    Unwritten,
}

#[derive(Clone, PartialEq, Debug)]
pub enum Size {
    Number(i64),
    /// The latest integer field of this name, here or in an outer block.
    Named(String),
    Operation(SizeOperator, Box<Size>, Box<Size>),
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum SizeOperator {
    Add,
    Subtract,
    Multiply,
    /// Rounds down.
    Divide,
    Power,
    Min,
    Max,
}

pub fn fields(spec: &Spec, body: usize) -> Vec<Field> {
    let field =
        |index: usize| Field { name: spec.items[index].name.clone(), shape: shape(spec, index) };
    spec.written(body).map(field).collect()
}

fn shape(spec: &Spec, index: usize) -> Shape {
    let row = |length, of| match of {
        Shape::Text { .. } => of,
        _ => Shape::Row { length, of: Box::new(of) },
    };
    let counted = |count: &Count| match count {
        Count::Exact(count) => length(spec, count),
        Count::Free(_) => Length::Unwritten,
    };
    match &spec.items[index].kind {
        Kind::List(list) => {
            let one = match &list.spelling {
                Spelling::Number(0) => Shape::Integer,
                Spelling::Number(_) => Shape::Real,
                Spelling::Words(words) => Shape::Word(words.clone()),
                Spelling::Letters(all) => Shape::Text { letters: all.concat().chars().collect() },
            };
            match &list.count {
                Some(count) => row(counted(count), one),
                None => one,
            }
        }
        Kind::Parents(vertices) => {
            let children = vertices.count.clone().apply_number(Operator::Subtract, 1);
            row(length(spec, &children), Shape::Integer)
        }
        Kind::Graph(graph) => {
            Shape::Edges { count: length(spec, &graph.edges), weights: graph.weights.len() }
        }
        Kind::Block(block) if block.is_row => {
            row(counted(&block.count), shape(spec, spec.element(index)))
        }
        Kind::Block(block) => {
            Shape::Rounds { count: counted(&block.count), fields: fields(spec, block.body) }
        }
        Kind::Alternatives(alternatives) => Shape::Alternatives(
            alternatives.bodies.iter().map(|&body| fields(spec, body)).collect(),
        ),
    }
}

fn length(spec: &Spec, count: &Expression) -> Length {
    let named = |name: Name| {
        let item = &spec.items[name.item];
        let is_field = name.aspect == Aspect::Value && item.single().is_some() && !item.is_hidden;
        item.name.clone().filter(|_| is_field)
    };
    let size = count.fold(|node| match node {
        Node::Number(number) => number.try_into().map(Size::Number).map_err(|_| ()),
        Node::Name(name) => named(name).map(Size::Named).ok_or(()),
        Node::Cell(..) => Err(()),
        Node::Apply(operator, left, right) => {
            let operator = match operator {
                Operator::Add => SizeOperator::Add,
                Operator::Subtract => SizeOperator::Subtract,
                Operator::Multiply => SizeOperator::Multiply,
                Operator::Divide => SizeOperator::Divide,
                Operator::Power => SizeOperator::Power,
                Operator::Min => SizeOperator::Min,
                Operator::Max => SizeOperator::Max,
                _ => return Err(()),
            };
            Ok(operation(operator, left, right))
        }
    });
    let constant = count.as_constant().and_then(|number| number.try_into().ok());
    constant.map(Size::Number).or(size.ok()).map_or(Length::Unwritten, Length::Known)
}

/// Numbering from 0 makes `n-1+1` of `n`, which this undoes.
fn operation(operator: SizeOperator, left: Size, right: Size) -> Size {
    match (operator, left) {
        (SizeOperator::Add, Size::Operation(SizeOperator::Subtract, whole, taken))
            if *taken == right =>
        {
            *whole
        }
        (_, left) => Size::Operation(operator, Box::new(left), Box::new(right)),
    }
}
