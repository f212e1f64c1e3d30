//! Every printer against the evaluator, on every operator.

use std::process::Command;

use itertools::Itertools;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::code::{self, Language};
use super::words::{self, Answers};
use super::*;
use crate::random::{Generator, generator};

const FORMULAS_AN_OPERATOR: usize = 2;
const POSITIONS: usize = 24;

/// Numbers `n` and `z` and lists `a` and `b`, of which `z` and `b` may be negative.
fn fields() -> Fields {
    let signed = |name| Field { may_be_negative: true, ..Field::natural(name) };
    Fields {
        numbers: vec![Field::natural("n"), signed("z")],
        lists: vec![Field::natural("a"), signed("b")],
    }
}

/// Some have empty lists, and some huge numbers.
fn position(random: &mut Generator, index: usize) -> Position {
    let top: Int = [3, 12, 100, 1 << 40][index % 4];
    let mut list =
        |low: Int| (0..index % 7).map(|_| random.random_range(low..=top.min(50))).collect_vec();
    let lists = vec![list(0), list(-top.min(50))];
    Position { numbers: vec![random.random_range(0..=top), random.random_range(-top..=top)], lists }
}

fn any(kind: Type, depth: usize, items: usize, random: &mut Generator) -> Expr {
    let ops = Op::ALL.iter().filter(|op| op.row().gives == kind).collect_vec();
    match kind {
        Type::Truth if depth == 0 => applied(Op::Less, 0, items, random),
        _ if depth > 0 && (kind == Type::Truth || random.random_bool(0.5)) => {
            applied(**ops.choose(random).unwrap(), depth - 1, items, random)
        }
        Type::List => [Expr::List(0), Expr::List(1), table([1, 2]), table([2])]
            .choose(random)
            .unwrap()
            .clone(),
        _ => match random.random_range(0..4 + 2 * items) {
            0 | 1 => number(random.random_range(0..6)),
            field @ (2 | 3) => Expr::Field(field - 2),
            item => Expr::Item(item / 2 - 2),
        },
    }
}

fn applied(op: Op, depth: usize, items: usize, random: &mut Generator) -> Expr {
    let takes = op.row().takes;
    let operands = takes.iter().enumerate().map(|(place, &kind)| {
        any(
            kind,
            depth,
            if op.is_loop() && place + 1 == takes.len() { place } else { items },
            random,
        )
    });
    Expr::Op(op, operands.collect())
}

/// A number that depends on all of a list, or on a truth.
fn digest(expr: Expr) -> Expr {
    match expr.gives() {
        Type::Number => expr,
        Type::Truth => expr.then(Op::Indicator),
        Type::List => Op::EachPair
            .of([expr.clone(), expr.then(Op::Places), Op::Multiply.of([X, Y])])
            .then(Op::SumOf),
    }
}

/// Formulas with their values on the positions on which they are defined.
fn cases(positions: &[Position]) -> Vec<(Formula, Vec<(usize, Int)>)> {
    let with_values = |expr: Expr| {
        let formula = Formula::new(&expr);
        let values =
            positions.iter().enumerate().filter_map(|(place, p)| Some((place, formula.value(p)?)));
        let values = values.collect_vec();
        (formula, values)
    };
    let random = &mut generator(1, "formulas", 0);
    let mut cases = Vec::new();
    for &op in Op::ALL {
        // Trial division would take too long on a product of huge numbers.
        let is_quick = |expr: &Expr| {
            !expr.has(|part| matches!(part.as_op(), Some((Op::PrimeFactors | Op::IsPrime, [inner])) if !inner.operands().is_empty()))
        };
        let tried =
            (0..5000).map(|_| digest(applied(op, 2, 0, random))).filter(is_quick).map(with_values);
        let telling = tried.filter(|(_, values)| {
            values.len() >= POSITIONS / 3 && !values.iter().map(|v| v.1).all_equal()
        });
        let count = cases.len();
        cases.extend(telling.take(FORMULAS_AN_OPERATOR));
        assert_eq!(cases.len() - count, FORMULAS_AN_OPERATOR, "{op:?} is not tried");
    }
    let halved =
        X.then(Op::Odd).choose(Expr::Again([X.with(Op::Divide, 2)].into()), X.with(Op::Divide, 2));
    let cycle = Op::At.of([table([4, -1, 2]), X.with(Op::Modulo, 3)]);
    let functions = [
        Function::new(halved, vec![(0, 0), (3, 7)]),
        Function::new(cycle, (0..6).map(|n| (2 * n, 9)).collect()),
    ];
    cases.extend(
        functions.map(|f| {
            with_values(Expr::List(0).each(&f.of(&X).with(Op::Modulo, 5)).then(Op::XorOf))
        }),
    );
    let spelled =
        Op::Occurrences.of([Expr::List(0).each(&X.with(Op::Add, 96)), Expr::Text([97].into())]);
    cases.push(with_values(Op::Add.of([spelled, Expr::Letter(b'\'')])));
    cases
}

/// A program that prints each formula's value on each of its positions.
fn program(
    language: Language,
    positions: &[Position],
    cases: &[(Formula, Vec<(usize, Int)>)],
) -> String {
    let literal = |list: &[Int]| match language {
        Language::Rust => format!("vec!{list:?}"),
        Language::Cpp => format!("{{{}}}", list.iter().join(", ")),
        Language::Python => format!("{list:?}"),
    };
    let mut all = positions.iter().map(|p| {
        let parts = [&p.numbers, &p.lists[0], &p.lists[1]].map(|list| literal(list)).join(", ");
        if language == Language::Cpp { format!("{{{parts}}}") } else { format!("[{parts}]") }
    });
    let (all, mut functions, mut calls) = (all.join(", "), String::new(), String::new());
    for (index, (formula, values)) in cases.iter().enumerate() {
        let code = code::write(formula, &fields(), language, &|_| None);
        let (helpers, places) =
            (code.helpers.join("\n"), values.iter().map(|value| value.0).join(", "));
        let body = format!("{helpers}\n{}", code.statements);
        functions += &language.pick(
            language.block(&format!("fn f{index}(n: Int, z: Int, a: Vec<Int>, b: Vec<Int>) -> Int"), &body),
            format!("namespace f{index} {{\n{helpers}\nInt of(Int n, Int z, List a, List b) {{\n{}\n}}\n}}", code.statements),
            language.block(&format!("def f{index}(n, z, a, b)"), &body),
        );
        functions += "\n";
        calls += &language.pick(
            format!("show(f{index}, &[{places}], &all);\n"),
            format!("show(f{index}::of, {{{places}}});\n"),
            format!("show(f{index}, [{places}])\n"),
        );
    }
    let kernels = language.kernels_for(&functions).join("\n");
    match language {
        Language::Rust => format!(
            "#![deny(warnings)]\n#![allow(unused_variables, unconditional_panic)]\ntype Int = i128;\n{kernels}\n{functions}
            fn show(f: fn(Int, Int, Vec<Int>, Vec<Int>) -> Int, places: &[usize], all: &[[Vec<Int>; 3]]) {{
                for [n, a, b] in places.iter().map(|&place| all[place].clone()) {{ println!(\"{{}}\", f(n[0], n[1], a, b) as i64); }}
            }}
            fn main() {{ let all = [{all}];\n{calls}}}"
        ),
        Language::Cpp => format!(
            "{}using namespace std;\nusing Int = __int128;\nusing List = vector<Int>;\n{kernels}\n{functions}
            vector<vector<List>> all = {{{all}}};
            void show(Int (*f)(Int, Int, List, List), vector<int> places) {{
                for (int p : places) cout << (long long)f(all[p][0][0], all[p][0][1], all[p][1], all[p][2]) << '\\n';
            }}
            int main() {{\n{calls}}}",
            code::cpp_includes(&format!("cin {kernels}{functions}"))
        ),
        Language::Python => format!(
            "{}{kernels}\n{functions}ALL = [{all}]\ndef show(f, places):\n for p in places:\n  \
             print((f(*ALL[p][0], *ALL[p][1:]) + 2**63) % 2**64 - 2**63)\n{calls}",
            code::python_imports(&kernels)
        ),
    }
}

fn assert_agrees(language: Language) {
    let random = &mut generator(1, "positions", 0);
    let positions = (0..POSITIONS).map(|index| position(random, index)).collect_vec();
    let (cases, folder) = (cases(&positions), tempfile::tempdir().unwrap());
    let source = folder.path().join(language.pick("a.rs", "a.cpp", "a.py"));
    let built = folder.path().join("a.exe");
    std::fs::write(&source, program(language, &positions, &cases)).unwrap();
    let output = |command: &mut Command| {
        let output = command.output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    };
    let printed = if language == Language::Python {
        output(Command::new(if cfg!(windows) { "python" } else { "python3" }).arg(&source))
    } else {
        let rustc = std::env::var("OLD_RUSTC").unwrap_or("rustc".into());
        let [compiler, standard] =
            language.pick([&rustc, "--edition=2018"], ["g++", "-std=gnu++11"], [""; 2]);
        output(Command::new(compiler).args([standard, "-o"]).args([&built, &source]));
        output(&mut Command::new(&built))
    };
    let mut lines = printed.lines();
    for (formula, values) in &cases {
        for &(place, value) in values {
            let words = || words::lines(formula, &fields(), &Answers::Integers);
            assert_eq!(
                lines.next(),
                Some(&*(value as i64).to_string()),
                "{:?} on {:?}",
                words(),
                positions[place]
            );
        }
    }
}

#[test]
fn rust_agrees_with_the_evaluator() {
    assert_agrees(Language::Rust);
}

#[test]
fn cpp_agrees_with_the_evaluator() {
    assert_agrees(Language::Cpp);
}

#[test]
fn python_agrees_with_the_evaluator() {
    assert_agrees(Language::Python);
}

#[test]
fn naming_parts_and_negating_change_no_value() {
    let random = &mut generator(2, "naming", 0);
    for index in 0..3000 {
        let (test, position) = (any(Type::Truth, 3, 0, random), position(random, index % 3));
        let expr =
            test.choose(digest(any(Type::List, 2, 0, random)), test.negated().then(Op::Indicator));
        if let Some(value) = Formula::new(&expr).value(&position) {
            assert_eq!(expr.number(&position), Some(value), "{expr:?}");
        }
        assert_eq!(test.negated().number(&position), test.number(&position).map(|truth| 1 - truth));
    }
}

#[test]
fn division_rounds_down_and_overflow_is_undefined() {
    let value = |expr: Expr| expr.value_at(-7);
    assert_eq!([value(X.with(Op::Divide, 2)), value(X.with(Op::Modulo, 3))], [Some(-4), Some(2)]);
    assert_eq!(value(X.with(Op::Modulo, 0)), None);
    assert_eq!(X.then(Op::Square).value_at(1 << 60), None);
}

#[test]
fn a_deep_or_endless_recursion_needs_little_stack() {
    let counting = |step: Int| {
        let again = Expr::Again([X.with(Op::Subtract, step)].into());
        Function::new(again.with(Op::Add, 1), vec![(0, 0)])
    };
    let values = move || (counting(1).value_at(600), counting(0).value_at(600));
    let thread = std::thread::Builder::new().stack_size(32 << 10).spawn(values).unwrap();
    assert_eq!(thread.join().unwrap(), (Some(600), None));
}

#[test]
fn a_rule_may_call_itself_twice() {
    let back = |step: Int| Expr::Again([X.with(Op::Subtract, step)].into());
    for (first, second) in [(1, 2), (2, 1)] {
        let fibonacci =
            Function::new(Op::Add.of([back(first), back(second)]), vec![(0, 0), (1, 1)]);
        assert_eq!(fibonacci.value_at(20), Some(6765));
    }
}
