//! Writes one expression, in words or in a programming language, by the table of operators.

use std::sync::Arc;

use itertools::Itertools;

use super::operators::Notation;
use super::{Expr, Fields, Formula, Function, Int, Op, Type};

/// How tightly a notation binds, the loosest first. One order is safe in all the languages.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Level {
    Choice,
    Junction,
    Bitwise,
    Comparison,
    /// Several words, such as "the prefix sums of a".
    Phrase,
    Sum,
    Product,
    Atom,
}

/// In the order of [`Notation::Spelled`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tongue {
    Words,
    Rust,
    Cpp,
    Python,
}

pub struct Writer<'a> {
    pub tongue: Tongue,
    pub fields: &'a Fields,
    pub formula: &'a Formula,
    pub names: Names,
    /// The functions and, in code, the tables that were met, in order.
    pub functions: Vec<Arc<Function>>,
    pub tables: Vec<Arc<[Int]>>,
    /// The function whose rule is being written.
    pub within: Option<usize>,
    /// Words for parts that have a plainer form than their operator's.
    pub idiom: fn(&mut Self, &Expr) -> Option<(String, Level)>,
}

/// Names that no field has.
pub struct Names {
    pub items: Vec<String>,
    pub definitions: Vec<String>,
    pub functions: Vec<String>,
}

impl Names {
    fn new(fields: &Fields, definitions: usize) -> Self {
        let mut taken =
            fields.numbers.iter().chain(&fields.lists).map(|f| f.name.clone()).collect_vec();
        let mut fresh = |letters: &str, count: usize| {
            let numbered = (2..).map(|number| format!("{}{number}", &letters[..1]));
            let all = letters.chars().map(String::from).chain(numbered);
            let names = all.filter(|name| !taken.contains(name)).take(count).collect_vec();
            taken.extend(names.clone());
            names
        };
        let (items, functions) = (fresh("xyzve", 2), fresh("fgh", 16));
        Self { items, functions, definitions: fresh("pqruwcd", definitions) }
    }
}

impl Op {
    pub(super) fn is_phrase(self) -> bool {
        use Notation::{Kernel, Spelled};
        matches!(self.row().notation, Kernel(_, Level::Phrase, _) | Spelled([Level::Phrase, _], _))
    }
}

impl<'a> Writer<'a> {
    pub fn new(tongue: Tongue, fields: &'a Fields, formula: &'a Formula) -> Self {
        let names = Names::new(fields, formula.definitions.len());
        let (functions, tables) = (Vec::new(), Vec::new());
        Self { tongue, fields, formula, names, functions, tables, within: None, idiom: |_, _| None }
    }

    pub fn write(&mut self, expr: &Expr) -> String {
        self.leveled(expr).0
    }

    /// In brackets if it binds less tightly than `level`.
    pub fn at_least(&mut self, level: Level, expr: &Expr) -> String {
        let (text, own) = self.leveled(expr);
        if own < level { format!("({text})") } else { text }
    }

    fn leveled(&mut self, expr: &Expr) -> (String, Level) {
        if let Some(plainer) = (self.idiom)(self, expr) {
            return plainer;
        }
        let text = match expr {
            Expr::Number(number) if *number < 0 => return (number.to_string(), Level::Sum),
            Expr::Number(number) => number.to_string(),
            Expr::Letter(letter) => self.letter(*letter),
            Expr::Table(values) if self.tongue == Tongue::Words => {
                return (listing(values.iter()), Level::Phrase);
            }
            Expr::Table(values) => table_name(place_in(&mut self.tables, values)),
            Expr::Text(codes) => {
                let text =
                    format!("{:?}", String::from_iter(codes.iter().map(|&c| c as u8 as char)));
                if self.tongue == Tongue::Words { text } else { format!("letters({text})") }
            }
            Expr::Field(index) => self.fields.numbers[*index].name.clone(),
            Expr::List(index) => self.fields.lists[*index].name.clone(),
            Expr::Item(index) => self.names.items[*index].clone(),
            Expr::Named(index, _) => self.names.definitions[*index].clone(),
            Expr::Call(function, argument) => {
                let (index, argument) =
                    (place_in(&mut self.functions, function), self.write(&argument[0]));
                format!("{}({argument})", self.names.functions[index])
            }
            Expr::Again(argument) => {
                let argument = self.write(&argument[0]);
                format!("{}({argument})", self.names.functions[self.within.unwrap_or(0)])
            }
            Expr::Op(op, operands) => return self.operation(*op, operands),
        };
        (text, Level::Atom)
    }

    fn letter(&self, code: u8) -> String {
        let quoted = format!("{:?}", char::from(code));
        match self.tongue {
            Tongue::Words | Tongue::Cpp => quoted,
            Tongue::Rust => format!("Int::from(b{quoted})"),
            Tongue::Python => format!("ord({quoted})"),
        }
    }

    fn operation(&mut self, op: Op, operands: &[Expr]) -> (String, Level) {
        let truncates = matches!(self.tongue, Tongue::Rust | Tongue::Cpp);
        let notation = match op {
            Op::Divide if truncates && self.may_be_negative(&operands[0]) => {
                Notation::Kernel("floor_div", Level::Atom, "")
            }
            Op::Modulo if truncates && self.may_be_negative(&operands[0]) => {
                Notation::Kernel("floor_mod", Level::Atom, "")
            }
            _ => op.row().notation,
        };
        match (notation, self.tongue) {
            (Notation::Infix(level, signs), _) => (self.infix(op, level, signs, operands), level),
            (Notation::Kernel(_, level, words), Tongue::Words) => {
                (self.fill(words, operands), level)
            }
            (Notation::Kernel(name, ..), _) => {
                let borrow = self.tongue == Tongue::Rust;
                let mut arguments = operands.iter().map(|operand| {
                    let sign = if borrow && operand.gives() == Type::List { "&" } else { "" };
                    format!("{sign}{}", self.write(operand))
                });
                (format!("{name}({})", arguments.join(", ")), Level::Atom)
            }
            (Notation::Spelled(levels, templates), tongue) => {
                let text = self.fill(templates[tongue as usize], operands);
                (text, levels[usize::from(tongue != Tongue::Words)])
            }
        }
    }

    fn infix(&mut self, op: Op, level: Level, signs: [&str; 3], operands: &[Expr]) -> String {
        let in_words = self.tongue == Tongue::Words;
        let [left, right] = match level {
            Level::Sum => [Level::Sum, Level::Product],
            Level::Product if in_words => [Level::Atom; 2],
            Level::Product => [Level::Product, Level::Atom],
            Level::Comparison => [Level::Phrase; 2],
            Level::Junction => [Level::Comparison; 2],
            _ => [Level::Atom; 2],
        };
        let mut side = |place: usize, least: Level| {
            let is_chain = matches!(level, Level::Junction | Level::Bitwise)
                && operands[place].as_op().is_some_and(|(inner, _)| inner == op);
            self.at_least(if is_chain { level } else { least }, &operands[place])
        };
        let (left, right) = (side(0, left), side(1, right));
        match signs[[0, 1, 1, 2][self.tongue as usize]] {
            "·" => format!("{left}·{right}"),
            sign => format!("{left} {sign} {right}"),
        }
    }

    /// `[0]` is an operand that gets brackets only if it holds a condition or a bitwise sign.
    fn fill(&mut self, template: &str, operands: &[Expr]) -> String {
        let (mut text, mut rest) = (String::new(), template);
        while let Some(next) = rest.chars().next() {
            let (written, length) = match rest.as_bytes() {
                [b'{', item @ (b'x' | b'y'), b'}', ..] => {
                    (self.names.items[usize::from(item - b'x')].clone(), 3)
                }
                [open @ (b'{' | b'<' | b'['), place @ b'0'..=b'9', b'}' | b'>' | b']', ..] => {
                    let level = match open {
                        b'{' => Level::Choice,
                        b'[' => Level::Phrase,
                        _ => Level::Atom,
                    };
                    (self.at_least(level, &operands[usize::from(place - b'0')]), 3)
                }
                _ => (next.into(), next.len_utf8()),
            };
            text += &written;
            rest = &rest[length..];
        }
        text
    }

    /// Errs towards yes. An item may be negative if any list of the formula may hold such a number.
    fn may_be_negative(&self, expr: &Expr) -> bool {
        let whole = || self.formula.definitions.iter().chain([&self.formula.body]);
        expr.has(|part| match part {
            Expr::Item(_) => whole().flat_map(Expr::parts).any(|part| {
                let mut feeds = part.operands().iter().enumerate().filter(|(i, _)| !part.binds(*i));
                let gives_items = matches!(part, Expr::Call(..))
                    || part.as_op().is_some_and(|(op, _)| op.is_loop());
                gives_items && feeds.any(|(_, feed)| self.has_a_minus(feed))
            }),
            _ => self.has_a_minus(part),
        })
    }

    fn has_a_minus(&self, expr: &Expr) -> bool {
        expr.has(|part| match part {
            Expr::Number(number) => *number < 0,
            Expr::Table(values) => values.iter().any(|&value| value < 0),
            Expr::Field(index) => self.fields.numbers[*index].may_be_negative,
            Expr::List(index) => self.fields.lists[*index].may_be_negative,
            Expr::Named(index, _) => self.has_a_minus(&self.formula.definitions[*index]),
            Expr::Op(op, _) => op.may_go_negative(),
            Expr::Call(..) | Expr::Again(_) => true,
            Expr::Letter(_) | Expr::Text(_) | Expr::Item(_) => false,
        })
    }
}

fn place_in<T: Clone + PartialEq>(known: &mut Vec<T>, one: &T) -> usize {
    known.iter().position(|other| other == one).unwrap_or_else(|| {
        known.push(one.clone());
        known.len() - 1
    })
}

pub fn table_name(index: usize) -> String {
    if index == 0 { "TABLE".into() } else { format!("TABLE_{}", index + 1) }
}

/// The first few of a long list.
pub fn listing(items: impl ExactSizeIterator<Item = impl std::fmt::Display>) -> String {
    const LISTED: usize = 60;
    let more =
        if items.len() > LISTED { format!(", … ({} in all)", items.len()) } else { "".into() };
    format!("{}{more}", { items }.take(LISTED).join(", "))
}
