//! An input as typed values, one for each of its fields.

use num_bigint::BigInt;

use super::spec::{Kind, Spec};
use super::spelling::Spelling;
use super::values::Values;

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub enum Value {
    Integer(BigInt),
    /// Also a word or a real number.
    Text(String),
    Row(Vec<Value>),
    /// Also edges: the two ends, then the weights.
    Rounds(Vec<Vec<Value>>),
    Alternative(usize, Vec<Value>),
}

/// The values of one pass through `body`, which starts at the visit `next`.
pub fn typed(spec: &Spec, values: &Values, body: usize, next: &mut usize) -> Vec<Value> {
    let mut typed_values = Vec::new();
    for &index in spec.body(body) {
        let (item, size) = (&spec.items[index], values.visits[*next].size);
        let numbers = &values.numbers[values.places(*next)];
        *next += 1;
        typed_values.push(match (&item.kind, spec.items[spec.element(index)].list()) {
            _ if item.is_hidden => continue,
            (Kind::Block(_), Some(element)) => {
                let start = values.visits[*next - 1].start;
                *next += size;
                row(&element.spelling, &values.numbers[start..start + size])
            }
            (Kind::Block(block), None) => {
                Value::Rounds((0..size).map(|_| typed(spec, values, block.body, next)).collect())
            }
            (Kind::Alternatives(alternatives), _) => {
                Value::Alternative(size, typed(spec, values, alternatives.bodies[size], next))
            }
            (Kind::Graph(graph), _) => {
                let edge = |edge: &[BigInt]| edge.iter().cloned().map(Value::Integer).collect();
                Value::Rounds(numbers.chunks(graph.width()).map(edge).collect())
            }
            (Kind::Parents(_), _) => row(&Spelling::INTEGER, numbers),
            (Kind::List(list), _) if list.count.is_some() => row(&list.spelling, numbers),
            (Kind::List(list), _) => one(&list.spelling, &numbers[0]),
        });
    }
    typed_values
}

fn one(spelling: &Spelling, number: &BigInt) -> Value {
    match spelling {
        Spelling::Number(0) => Value::Integer(number.clone()),
        _ => Value::Text(spelling.show(number)),
    }
}

fn row(spelling: &Spelling, numbers: &[BigInt]) -> Value {
    if !spelling.is_letters() {
        return Value::Row(numbers.iter().map(|number| one(spelling, number)).collect());
    }
    let mut text = String::new();
    numbers.iter().for_each(|number| spelling.write(&mut text, number));
    Value::Text(text)
}
