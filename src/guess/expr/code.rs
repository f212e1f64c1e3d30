//! A formula as code in Rust, C++ or Python, with all that it calls.

use itertools::Itertools;

use super::notation::{Tongue, Writer, table_name};
use super::{Expr, Field, Fields, Formula, Function, Int, Op, Type};

/// More exceptions than this are looked up, not tried in turn.
const FEW_EXCEPTIONS: usize = 4;
const LINE_WIDTH: usize = 96;

/// Words that a field cannot be called in one of the languages, apart from the kernels' names.
const RESERVED: &str = "Int List TABLE EXCEPTIONS as async auto bool box break case catch char \
    cin class const continue cout crate def default del delete do double dyn elif else enum except \
    export extern false False final finally float fn for friend from global goto if impl import in \
    inline input int is lambda let list long loop main map match max min mod move mut namespace new \
    None not and or ord xor operator pass print private pub public raise range read_int read_word \
    ref register return round self short signed size solve static std str string struct super \
    switch sys template this throw tokens trait true True try type typedef union unsafe unsigned \
    itertools math typing heap position wins grundy left letter unread use using vector void where while with yield zip sorted sum len";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    Rust,
    Cpp,
    Python,
}

/// A formula's statements, and the tables and functions that they need.
pub struct Code {
    pub helpers: Vec<String>,
    pub statements: String,
}

impl Language {
    /// The one of three spellings that is this language's.
    pub fn pick<T>(self, rust: T, cpp: T, python: T) -> T {
        match self {
            Self::Rust => rust,
            Self::Cpp => cpp,
            Self::Python => python,
        }
    }

    fn kernels(self) -> String {
        let sources =
            [include_str!("kernels.rs"), include_str!("kernels.cpp"), include_str!("kernels.py")];
        sources[self as usize].replace('\r', "")
    }

    /// `head` and an indented block.
    pub fn block(self, head: &str, body: &str) -> String {
        match self {
            Self::Python => format!("{head}:\n{}", indented(body).trim_end()),
            _ => format!("{head} {{\n{}}}", indented(body)),
        }
    }

    pub fn declare(self, kind: Type, name: &str, value: &str) -> String {
        match self {
            Self::Rust => format!("let {name} = {value};"),
            Self::Cpp if kind == Type::List => format!("List {name} = {value};"),
            Self::Cpp => format!("Int {name} = {value};"),
            Self::Python => format!("{name} = {value}"),
        }
    }

    /// The definitions of the kernels that `code` calls, each after those that it calls itself.
    pub fn kernels_for(self, code: &str) -> Vec<String> {
        let (source, mut text, mut used) = (self.kernels(), code.to_owned(), Vec::new());
        for (name, kernel) in kernels_in(&source).into_iter().rev() {
            if mentions(&text, name) {
                text += kernel;
                used.insert(0, kernel.trim().replace("pub fn", "fn").replace("list[int]", "list"));
            }
        }
        used
    }
}

/// Kernels stand between blank lines, and the first word before a bracket names one.
fn kernels_in(source: &str) -> Vec<(&str, &str)> {
    let named = source.split("\n\n").filter_map(|text| {
        let is_comment = |line: &&str| line.starts_with(['/', '#', '"']) || line.is_empty();
        let head = text.lines().find(|line| !is_comment(line) && line.contains('('))?;
        Some((head.split('(').next()?.rsplit(' ').next()?, text))
    });
    named.collect()
}

/// Whether `code` calls the free function `name`.
fn mentions(code: &str, name: &str) -> bool {
    code.match_indices(&format!("{name}(")).any(|(start, _)| {
        let before = &code[..start];
        before.ends_with("..")
            || !before.ends_with(|c: char| c.is_alphanumeric() || "._".contains(c))
    })
}

pub fn indented(text: &str) -> String {
    let indent = |line: &str| if line.is_empty() { "\n".into() } else { format!("    {line}\n") };
    text.lines().map(indent).collect()
}

/// The headers that the kernels and `code` need. Not every compiler has `bits/stdc++.h`.
pub fn cpp_includes(code: &str) -> String {
    let by_use = [
        ("cassert", "assert("),
        ("iostream", "cin"),
        ("iterator", "_iterator"),
        ("iterator", "back_inserter"),
        ("map", "map<"),
    ];
    let by_use =
        by_use.into_iter().filter(|(_, word)| code.contains(word)).map(|(header, _)| header);
    let headers =
        by_use.chain(["algorithm", "numeric", "string", "vector"]).sorted_unstable().dedup();
    headers.map(|header| format!("#include <{header}>\n")).collect()
}

pub fn python_imports(code: &str) -> String {
    let used = ["itertools", "math", "sys", "typing"]
        .into_iter()
        .filter(|module| code.contains(&format!("{module}.")));
    used.map(|module| format!("import {module}\n")).collect()
}

/// The fields under names that every language allows.
pub fn legal(fields: &Fields) -> Fields {
    let kernels = Language::Rust.kernels();
    let reserved = kernels_in(&kernels).into_iter().map(|(name, _)| name);
    let reserved = reserved.chain(RESERVED.split(' ')).collect_vec();
    let rename = |field: &Field| {
        let tail = if reserved.contains(&field.name.as_str()) { "_" } else { "" };
        Field { name: format!("{}{tail}", field.name), ..field.clone() }
    };
    let [numbers, lists] =
        [&fields.numbers, &fields.lists].map(|all| all.iter().map(rename).collect());
    Fields { numbers, lists }
}

/// Statements that return the formula's value. `constant` may spell an answer that is a number.
pub fn write(
    formula: &Formula,
    fields: &Fields,
    language: Language,
    constant: &dyn Fn(Int) -> Option<String>,
) -> Code {
    let tongue = language.pick(Tongue::Rust, Tongue::Cpp, Tongue::Python);
    let writer = &mut Writer::new(tongue, fields, formula);
    let mut lines = Vec::new();
    for (index, definition) in formula.definitions.iter().enumerate() {
        let value = writer.write(definition);
        lines.push(language.declare(definition.gives(), &writer.names.definitions[index], &value));
    }
    lines.push(returning(writer, language, &formula.body, constant, true));
    let mut functions = Vec::new();
    while let Some(function) = writer.functions.get(functions.len()).cloned() {
        writer.within = Some(functions.len());
        functions.push(definition(writer, language, &function));
    }
    let tables = writer.tables.iter().enumerate().map(|(index, values)| {
        let (name, count, values) = (table_name(index), values.len(), flowed(values.iter()));
        match language {
            Language::Rust => format!("static {name}: [Int; {count}] = [{values}];"),
            Language::Cpp => format!("const List {name} = {{{values}}};"),
            Language::Python => format!("{name} = [{values}]"),
        }
    });
    let helpers = tables.chain(functions.into_iter().rev()).collect();
    Code { helpers, statements: lines.join("\n") }
}

/// An expression that has no table and no function of its own.
pub fn expression(expr: &Expr, fields: &Fields, language: Language) -> String {
    let formula = Formula { definitions: Vec::new(), body: expr.clone() };
    Writer::new(language.pick(Tongue::Rust, Tongue::Cpp, Tongue::Python), fields, &formula)
        .write(expr)
}

/// Cases become statements. Rust leaves `return` out of the last one of a function.
fn returning(
    writer: &mut Writer,
    language: Language,
    expr: &Expr,
    constant: &dyn Fn(Int) -> Option<String>,
    is_last: bool,
) -> String {
    if let Some((Op::If, [test, yes, no])) = expr.as_op() {
        let test = writer.write(test);
        let head =
            if language == Language::Cpp { format!("if ({test})") } else { format!("if {test}") };
        let yes = returning(writer, language, yes, constant, false);
        let case = match language {
            Language::Cpp if !yes.contains('\n') => format!("{head} {yes}"),
            _ => language.block(&head, &yes),
        };
        return format!("{case}\n{}", returning(writer, language, no, constant, is_last));
    }
    let spelled = if let Expr::Number(value) = expr { constant(*value) } else { None };
    let value = spelled.unwrap_or_else(|| writer.write(expr));
    match language {
        Language::Rust if is_last => value,
        Language::Python => format!("return {value}"),
        _ => format!("return {value};"),
    }
}

fn definition(writer: &mut Writer, language: Language, function: &Function) -> String {
    let name = writer.names.functions[writer.within.unwrap_or(0)].clone();
    let x = writer.names.items[0].clone();
    let (mut rule, mut lookup) = (function.rule.clone(), String::new());
    if function.exceptions.len() <= FEW_EXCEPTIONS {
        for &(argument, value) in function.exceptions.iter().rev() {
            rule = Op::If.of([super::X.with(Op::Equal, argument), Expr::Number(value), rule]);
        }
    } else {
        let pair = |(argument, value): &(Int, Int)| match language {
            Language::Rust => format!("({argument}, {value})"),
            Language::Cpp => format!("{{{argument}, {value}}}"),
            Language::Python => format!("{argument}: {value}"),
        };
        let (count, pairs) =
            (function.exceptions.len(), flowed(function.exceptions.iter().map(pair)));
        lookup = match language {
            Language::Rust => format!(
                "static EXCEPTIONS: [(Int, Int); {count}] = [{pairs}];\n\
                 if let Ok(index) = EXCEPTIONS.binary_search_by_key(&{x}, |pair| pair.0) {{\n    \
                 return EXCEPTIONS[index].1;\n}}\n"
            ),
            Language::Cpp => format!(
                "static const map<Int, Int> EXCEPTIONS = {{{pairs}}};\n\
                 if (EXCEPTIONS.count({x})) return EXCEPTIONS.at({x});\n"
            ),
            Language::Python => {
                let last = function.exceptions[count - 1].0;
                format!(
                    "if {x} <= {last}:\n    EXCEPTIONS = {{{}}}\n    if {x} in EXCEPTIONS:\n        \
                     return EXCEPTIONS[{x}]\n",
                    pairs.replace('\n', "\n    ")
                )
            }
        };
    }
    let body = lookup + &returning(writer, language, &rule, &|_| None, true);
    let head = match language {
        Language::Rust => format!("fn {name}({x}: Int) -> Int"),
        Language::Cpp => format!("Int {name}(Int {x})"),
        Language::Python => format!("def {name}({x}: int) -> int"),
    };
    language.block(&head, &body)
}

/// The items of a literal: on one line if they are few, and otherwise on lines of their own.
fn flowed(items: impl Iterator<Item = impl std::fmt::Display>) -> String {
    let mut lines = vec![String::new()];
    for item in items.map(|item| format!("{item}, ")) {
        if lines[lines.len() - 1].len() + item.len() > LINE_WIDTH - 8 {
            lines.push(String::new());
        }
        *lines.last_mut().expect("there is a line") += &item;
    }
    match &lines[..] {
        [line] if line.len() < LINE_WIDTH / 2 => line.trim_end_matches(", ").into(),
        _ => format!("\n{}", indented(&lines.iter().map(|line| line.trim_end()).join("\n"))),
    }
}
