//! A formula as an editorial would state it.

use itertools::Itertools;

use super::notation::{Level, Tongue, Writer, listing};
use super::{Expr, Fields, Formula, Function, Int, Op, Position, Type, X, linear, number};

/// How many terms of a recurrence are shown.
const SHOWN_TERMS: usize = 8;

/// What a formula's value is.
#[derive(Clone, Debug, PartialEq)]
pub enum Answers {
    /// The place of a word in this list.
    Words(Vec<String>),
    Integers,
    Grundy,
    /// 0 if the player to move loses, and otherwise 1.
    Outcome,
}

impl Answers {
    pub fn show(&self, value: Int) -> String {
        match self {
            Self::Words(words) => words[value as usize].clone(),
            Self::Outcome => (if value == 0 { "L" } else { "W" }).into(),
            Self::Integers | Self::Grundy => value.to_string(),
        }
    }

    /// Whether arithmetic on them means anything.
    pub fn are_numbers(&self) -> bool {
        matches!(self, Self::Integers | Self::Grundy)
    }
}

/// The cases, and then a line for each name that they use.
pub fn lines(formula: &Formula, fields: &Fields, answers: &Answers) -> Vec<String> {
    let writer = &mut Writer { idiom, ..Writer::new(Tongue::Words, fields, formula) };
    let mut lines = match (answers, &formula.body, formula.body.as_op()) {
        (Answers::Outcome, Expr::Number(value), _) => {
            vec![format!(
                "the player to move always {}",
                if *value == 0 { "loses" } else { "wins" }
            )]
        }
        (Answers::Outcome, _, Some((Op::If, [test, Expr::Number(yes), Expr::Number(_)]))) => {
            let loss = if *yes == 0 { test.clone() } else { test.negated() };
            vec![format!("the player to move loses exactly when {}", writer.write(&loss))]
        }
        (Answers::Grundy, body, _) => vec![format!("the Grundy value is {}", writer.write(body))],
        (_, Expr::Number(value), _) => vec![format!("always {}", answers.show(*value))],
        (_, body, _) => cases(writer, body, answers),
    };
    for (index, definition) in formula.definitions.iter().enumerate() {
        let text = writer.write(definition);
        lines.push(format!("{} = {text}", writer.names.definitions[index]));
    }
    let mut written = 0;
    while let Some(function) = writer.functions.get(written).cloned() {
        writer.within = Some(written);
        lines.push(definition(writer, &function));
        written += 1;
    }
    lines
}

/// One expression on one line.
pub fn phrase(expr: &Expr, fields: &Fields) -> String {
    let formula = Formula { definitions: Vec::new(), body: expr.clone() };
    Writer { idiom, ..Writer::new(Tongue::Words, fields, &formula) }.write(expr)
}

fn cases(writer: &mut Writer, expr: &Expr, answers: &Answers) -> Vec<String> {
    let Some((Op::If, [test, yes, no])) = expr.as_op() else {
        return vec![match (expr, answers) {
            (Expr::Number(0), Answers::Outcome) => "the player to move loses".into(),
            (_, Answers::Outcome) => "the player to move wins".into(),
            (Expr::Number(value), _) => answers.show(*value),
            _ => writer.write(expr),
        }];
    };
    let test = writer.write(test);
    let is_plain = |side: &Expr| !matches!(side.as_op(), Some((Op::If, _)));
    let [first, rest] = [yes, no].map(|side| cases(writer, side, answers));
    let indented = |lines: Vec<String>| lines.into_iter().map(|line| format!("  {line}"));
    match (is_plain(yes), is_plain(no)) {
        (true, true) => vec![format!("{} if {test}, otherwise {}", first[0], rest[0])],
        (true, false) if !rest[0].ends_with(':') => {
            let heads = [format!("{} if {test}", first[0]), format!("otherwise {}", rest[0])];
            heads.into_iter().chain(rest.into_iter().skip(1)).collect()
        }
        _ => {
            let lines = [format!("if {test}:")].into_iter().chain(indented(first));
            lines.chain(["otherwise:".into()]).chain(indented(rest)).collect()
        }
    }
}

fn definition(writer: &mut Writer, function: &Function) -> String {
    let name = writer.names.functions[writer.within.unwrap_or(0)].clone();
    let x = writer.write(&X);
    let mut text = match function.rule.as_op() {
        Some((Op::At, [Expr::Table(cycle), place]))
            if *place == X.with(Op::Modulo, cycle.len()) =>
        {
            let (period, values) = (cycle.len(), listing(cycle.iter()));
            format!("{name}({x}) has period {period}: {values} for {x} mod {period} = 0, 1, …")
        }
        _ => format!("{name}({x}) = {}", writer.write(&function.rule)),
    };
    if !function.exceptions.is_empty() {
        let values = function.exceptions.iter().map(|(x, value)| format!("{name}({x}) = {value}"));
        text += &format!("; except {}", listing(values));
    }
    if let Some((origin, _)) = &function.origin {
        text += &format!("; these are {origin}");
    }
    text
}

fn idiom(writer: &mut Writer, expr: &Expr) -> Option<(String, Level)> {
    let is_zero = |side: &Expr| *side == number(0);
    Some(match expr.as_op()? {
        (Op::Divide, [above, below]) => {
            let above = writer.at_least(Level::Product, above);
            (format!("⌊{above}/{}⌋", writer.at_least(Level::Atom, below)), Level::Atom)
        }
        (Op::Not, [truth])
            if matches!(truth.as_op()?.0.row().takes, [Type::Number] | [Type::List, ..]) =>
        {
            (writer.write(truth).replacen(" is ", " is not ", 1), Level::Comparison)
        }
        (op @ (Op::AtLeast | Op::Less), [place, zero]) if is_zero(zero) => {
            let (Op::BeattyPlace, [n, slope @ ..]) = place.as_op()? else { return None };
            let (n, slope) = (writer.write(n), surd(slope)?);
            let which = if op == Op::Less { "no" } else { "some" };
            (format!("{n} = ⌊j·{slope}⌋ for {which} j ≥ 0"), Level::Comparison)
        }
        (Op::Surd, [n, slope @ ..]) => {
            (format!("⌊{}·{}⌋", writer.at_least(Level::Atom, n), surd(slope)?), Level::Atom)
        }
        (Op::DigitSum, [n, Expr::Number(2)]) => {
            (format!("popcount({})", writer.write(n)), Level::Atom)
        }
        (Op::LowestPower, [n, Expr::Number(2)]) => {
            (format!("lowbit({})", writer.write(n)), Level::Atom)
        }
        (Op::Every, [list, Expr::Number(step), Expr::Number(skip)]) => {
            let places = (0..3).map(|index| skip + 1 + index * step).join(", ");
            (format!("items {places}, … of {}", writer.write(list)), Level::Phrase)
        }
        (Op::Length, [terms]) => {
            let (bound, terms) = (terms.operands().first()?, recurrence(terms)?);
            (format!("the number of terms up to {} in {terms}", writer.write(bound)), Level::Phrase)
        }
        _ => (recurrence(expr)?, Level::Phrase),
    })
}

fn surd(parts: &[Expr]) -> Option<String> {
    let &[Expr::Number(p), Expr::Number(d), Expr::Number(q)] = parts else { return None };
    let above = if p == 0 { format!("√{d}") } else { format!("({p} + √{d})") };
    Some(if q == 1 { above } else { format!("{above}/{q}") })
}

/// Its first terms, and its rule.
fn recurrence(terms: &Expr) -> Option<String> {
    let rule = match terms.as_op()? {
        (Op::ReachTerms, [_, Expr::Number(2), Expr::Number(1)]) => "the Fibonacci numbers".into(),
        (Op::ReachTerms, [_, Expr::Number(above), Expr::Number(below)]) => {
            format!("each is the last plus the first that is at least {below}/{above} of the last")
        }
        (
            Op::Terms,
            [_, _, Expr::Table(weights), Expr::Number(constant), Expr::Number(divisor)],
        ) => {
            let earlier =
                (1..=weights.len()).map(|back| super::Field::natural(&format!("t[j-{back}]")));
            let fields = Fields { numbers: earlier.collect(), lists: Vec::new() };
            let sum = linear(weights.iter().copied().zip((0..).map(Expr::Field)), *constant);
            format!("t[j] = {}", phrase(&sum.with(Op::Divide, *divisor), &fields))
        }
        _ => return None,
    };
    let far =
        terms.with_operands(|place, own| if place == 0 { number(u64::MAX) } else { own.clone() });
    let first = far.list(&Position::default())?.into_iter().take(SHOWN_TERMS).join(", ");
    Some(format!("{first}, … ({rule})"))
}
