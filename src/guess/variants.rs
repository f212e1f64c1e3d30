//! Formulas that differ from a given one in one place.

use itertools::Itertools;

use super::expr::{Expr, Function, Op, X, number};

/// The expression with one part replaced, in every way that `replacements` gives.
fn everywhere(expr: &Expr, replacements: fn(&Expr) -> Vec<Expr>) -> Vec<Expr> {
    let mut variants = replacements(expr);
    for (place, operand) in expr.operands().iter().enumerate() {
        let with = |new: Expr| {
            expr.with_operands(|own, old| if own == place { new.clone() } else { old.clone() })
        };
        variants.extend(everywhere(operand, replacements).into_iter().map(with));
    }
    variants
}

/// With one node less: a case, a condition, an operator or the exceptions.
pub fn shorter(expr: &Expr) -> Vec<Expr> {
    everywhere(expr, |expr| {
        let is_choice = matches!(expr.as_op(), Some((Op::If, _)));
        let kept = expr.operands().iter().enumerate().filter(|(place, operand)| {
            operand.gives() == expr.gives()
                && !expr.binds(*place)
                && (is_choice || !matches!(operand, Expr::Number(_)))
        });
        let mut shorter = kept.map(|(_, operand)| operand.clone()).collect_vec();
        if let Expr::Call(function, argument) = expr
            && function.origin.is_none()
        {
            // A recursion needs its first value.
            let first = function.exceptions.iter().take(function.is_recursive().into());
            let first = first.copied().collect_vec();
            if first != function.exceptions {
                shorter.push(Function::new(function.rule.clone(), first).of(&argument[0]));
            }
        }
        shorter
    })
}

/// With one operator exchanged for another that does the same on small numbers or short lists.
pub fn alike(expr: &Expr) -> Vec<Expr> {
    use Op::*;
    everywhere(expr, |expr| {
        let Some((op, operands)) = expr.as_op() else { return Vec::new() };
        let others: &[Op] = match (op, operands) {
            (Odd, [n]) => return vec![n.with(Equal, 1), n.with(Greater, 0)],
            (Even, [n]) => return vec![n.with(Unequal, 1), n.with(Equal, 0)],
            (IsPrime | IsSquare | IsPowerOfTwo, [n]) => return vec![n.then(Odd), n.then(Even)],
            (Equal, _) => &[AtLeast, AtMost],
            (Unequal, _) => &[Greater, Less],
            (Xor, _) => &[Add, Distance],
            (XorOf, _) => &[SumOf],
            (Second | Middle, _) => &[First, Last],
            _ => &[],
        };
        others.iter().map(|&other| Expr::Op(other, operands.into())).collect()
    })
}

/// With one part as a person would rather write it. No chain of these comes back to its start.
pub fn plainer(expr: &Expr) -> Vec<Expr> {
    use Op::*;
    everywhere(expr, |expr| match expr.as_op() {
        Some((Odd, [n])) => vec![n.with(Greater, 0), n.with(Equal, 1)],
        Some((Even, [n])) => vec![n.with(Equal, 0), n.with(Unequal, 1)],
        Some((XorOf, [list])) => vec![list.then(SumOf)],
        Some((SumOf, [list @ Expr::List(_)])) => vec![CountOf.of([list.clone(), number(1)])],
        Some((op @ (Equal | Unequal | Less | AtMost | Greater | AtLeast), [left, right])) => {
            match (left, left.as_op()) {
                (Expr::Number(_), _) if !matches!(right, Expr::Number(_)) => {
                    vec![op.mirrored().of([right.clone(), left.clone()])]
                }
                (_, Some((Subtract, [a, b]))) if *right == number(0) => {
                    vec![op.of([a.clone(), b.clone()])]
                }
                _ => Vec::new(),
            }
        }
        Some((op @ (Each | Count | Leading), [list, body])) => match list.as_op() {
            Some((Each, [source, inner])) => {
                let is_used_once = body.parts().into_iter().filter(|&part| *part == X).count() == 1;
                Vec::from_iter(is_used_once.then(|| op.of([source.clone(), body.at(inner)])))
            }
            _ => Vec::new(),
        },
        _ => Vec::new(),
    })
}
