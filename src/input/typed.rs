//! An input as typed values, one for each of its fields.

use std::ops::Range;

use anyhow::{Result, bail, ensure};
use num_bigint::BigInt;

use super::spec::{Kind, Spec, Spelling};
use super::to_index;
use super::values::{Field, Values};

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

pub fn typed(
    spec: &Spec,
    numbers: &[BigInt],
    rows: &mut dyn Iterator<Item = (Field, Range<usize>)>,
    count: usize,
) -> Vec<Value> {
    let integers = |numbers: &[BigInt]| numbers.iter().cloned().map(Value::Integer).collect();
    let mut values = Vec::new();
    while values.len() < count
        && let Some((field, places)) = rows.next()
    {
        let own = &numbers[places];
        values.push(match &spec.items[field.item].kind {
            Kind::Block(block) => {
                let round = |_| typed(spec, numbers, rows, block.body.len());
                Value::Rounds((0..field.length).map(round).collect())
            }
            Kind::Graph(graph) => Value::Rounds(own.chunks(graph.width()).map(integers).collect()),
            Kind::Parents(_) => Value::Row(integers(own)),
            Kind::List(list) => {
                let one = |number: &BigInt| match &list.spelling {
                    Spelling::Words(all) => Value::Text(all[to_index(number)].clone()),
                    _ => Value::Integer(number.clone()),
                };
                match (&list.spelling, &list.count) {
                    (Spelling::Letters(all), _) => {
                        Value::Text(own.iter().map(|code| &*all[to_index(code)]).collect())
                    }
                    (_, None) => one(&own[0]),
                    (_, Some(_)) => Value::Row(own.iter().map(one).collect()),
                }
            }
        });
    }
    values
}

/// Checks only that each value is of the right kind.
pub fn flatten(spec: &Spec, body: &[usize], given: &[Value], values: &mut Values) -> Result<()> {
    ensure!(body.len() == given.len(), "{} values are given for {}", given.len(), body.len());
    for (&item, value) in body.iter().zip(given) {
        let all = |spelling, row: &[Value]| -> Result<Vec<BigInt>> {
            row.iter().map(|value| code(spelling, value)).collect()
        };
        let numbers = match (&spec.items[item].kind, value) {
            (Kind::Block(block), Value::Rounds(rounds)) => {
                values.fields.push(Field { item, length: rounds.len() });
                rounds.iter().try_for_each(|round| flatten(spec, &block.body, round, values))?;
                continue;
            }
            (Kind::Graph(_), Value::Rounds(edges)) => all(&Spelling::Decimal, &edges.concat())?,
            (Kind::Parents(_), Value::Row(row)) => all(&Spelling::Decimal, row)?,
            (Kind::List(list), Value::Row(row)) => all(&list.spelling, row)?,
            (Kind::List(list), _) => match (&list.spelling, value) {
                (Spelling::Letters(_), Value::Text(text)) => {
                    let letters = text.chars().map(|letter| Value::Text(letter.into()));
                    all(&list.spelling, &letters.collect::<Vec<_>>())?
                }
                _ => vec![code(&list.spelling, value)?],
            },
            _ => bail!("a value is of the wrong kind"),
        };
        values.push(item, numbers);
    }
    Ok(())
}

fn code(spelling: &Spelling, value: &Value) -> Result<BigInt> {
    match (spelling, value) {
        (Spelling::Decimal, Value::Integer(number)) => Ok(number.clone()),
        (Spelling::Letters(all) | Spelling::Words(all), Value::Text(text))
            if all.contains(text) =>
        {
            Ok(all.iter().take_while(|choice| *choice != text).count().into())
        }
        _ => bail!("a value is of the wrong kind"),
    }
}
