//! Gives names to the parts of an expression that should be worked out once, or read apart.

use super::{Expr, Op, Type};

/// A part that occurs twice gets a name if it has more nodes than this.
const SHORT: usize = 3;

/// Definitions, each of which may use those before it, and what follows from them.
#[derive(Clone, Debug)]
pub struct Formula {
    pub definitions: Vec<Expr>,
    pub body: Expr,
}

/// Where a part stands.
#[derive(Clone, Copy, PartialEq)]
enum Setting {
    /// As the formula, an answer of it, or the subject of a condition.
    Alone,
    Inner,
    InLoop,
}

impl Formula {
    pub fn new(expr: &Expr) -> Self {
        let mut formula = Self { definitions: Vec::new(), body: expr.clone() };
        formula.body = formula.with_names(expr, &repeats(expr), Setting::Alone);
        formula
    }

    fn with_names(&mut self, part: &Expr, repeats: &[&Expr], setting: Setting) -> Expr {
        let is_movable = !part.is_open() && part.gives() != Type::Truth;
        let reads_a_list = part.has(|inner| inner.gives() == Type::List);
        let is_named = is_movable
            && !part.operands().is_empty()
            && (repeats.contains(&part)
                || setting == Setting::InLoop && reads_a_list
                || setting == Setting::Inner && is_a_clause(part));
        let rewritten = part.with_operands(|place, operand| {
            let setting = match part.as_op() {
                _ if part.binds(place) || setting == Setting::InLoop && !is_named => {
                    Setting::InLoop
                }
                Some((Op::If | Op::And | Op::Or | Op::Not, _)) => Setting::Alone,
                // A summary and its list read as one clause.
                Some((_, [_])) if part.gives() == Type::Number && operand.gives() == Type::List => {
                    Setting::Alone
                }
                _ => Setting::Inner,
            };
            self.with_names(operand, repeats, setting)
        });
        if !is_named {
            return rewritten;
        }
        let index = self.definitions.iter().position(|known| *known == rewritten);
        let index = index.unwrap_or_else(|| {
            self.definitions.push(rewritten);
            self.definitions.len() - 1
        });
        Expr::Named(index, part.gives())
    }
}

/// Whether it takes a clause to say, and is about a position's lists.
fn is_a_clause(part: &Expr) -> bool {
    part.as_op().is_some_and(|(op, _)| op.is_phrase()) && part.has(|p| matches!(p, Expr::List(_)))
}

/// The long parts that occur more than once, but not those inside them.
fn repeats(expr: &Expr) -> Vec<&Expr> {
    let (mut seen, mut repeats, mut open) = (Vec::new(), Vec::new(), vec![expr]);
    while let Some(part) = open.pop() {
        if !seen.contains(&part) {
            seen.push(part);
            open.extend(part.operands());
        } else if part.parts().len() > SHORT || part.gives() == Type::List {
            repeats.push(part);
        }
    }
    repeats
}
