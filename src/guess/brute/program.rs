//! A formula as a whole program, which reads the spec's format and prints each test's answer.

use anyhow::{Result, ensure};
use itertools::Itertools;

use super::format::{Format, Framing, Step};
use crate::guess::expr::code::{self, Language};
use crate::guess::expr::words::Answers;
use crate::guess::expr::{Expr, Fields, Formula, Type};

const RUST_INPUT: &str = "struct Input(std::vec::IntoIter<String>);

impl Input {
    fn word(&mut self) -> String {
        self.0.next().unwrap()
    }
INT}";
const RUST_INT: &str = "
    fn int(&mut self) -> Int {
        self.word().parse().unwrap()
    }
";
const RUST_START: &str = "let mut text = String::new();
std::io::Read::read_to_string(&mut std::io::stdin(), &mut text).unwrap();
let words: Vec<String> = text.split_whitespace().map(String::from).collect();
let input = &mut Input(words.into_iter());";
const CPP_STREAM: [&str; 2] = [
    "string read_word() {\n    string word;\n    cin >> word;\n    return word;\n}",
    "Int read_int() {\n    long long number;\n    cin >> number;\n    return number;\n}",
];
/// For formats that run to the end of the input.
const CPP_TOKENS: [&str; 2] = [
    "vector<string> tokens{istream_iterator<string>(cin), istream_iterator<string>()};\n\
     size_t unread = tokens.size();\n\n\
     string read_word() { return tokens[tokens.size() - unread--]; }",
    "Int read_int() { return stoll(read_word()); }",
];
const CPP_WIDE_OUTPUT: &str = "ostream& operator<<(ostream& out, Int n) {
    if (n < 0) return out << '-' << -n;
    if (n > 9) out << n / 10;
    return out << int(n % 10);
}";

pub struct Submission<'a> {
    pub formula: &'a Formula,
    pub format: &'a Format,
    pub answers: &'a Answers,
    pub language: Language,
    /// Whether C++ needs more than 64 bits.
    pub is_wide: bool,
}

fn counts(steps: &[Step]) -> Vec<&Option<Expr>> {
    steps
        .iter()
        .flat_map(|step| {
            if let Step::Loop(count, inner) = step {
                [vec![count], counts(inner)].concat()
            } else {
                Vec::new()
            }
        })
        .collect()
}

/// Refuses a format in which a program could not tell where a list ends.
pub fn check(format: &Format) -> Result<()> {
    let open = counts(&format.steps).into_iter().filter(|count| count.is_none()).count();
    let ends_the_input =
        format.framing == Framing::One && matches!(format.steps.last(), Some(Step::Loop(None, _)));
    ensure!(
        open == usize::from(ends_the_input),
        "--emit cannot read a list whose length is not in the input, unless it ends an input of one test; \
         without --emit, the formula is still shown"
    );
    Ok(())
}

impl Submission<'_> {
    /// `about` is its comment.
    pub fn source(&self, about: &str) -> String {
        let (language, fields) = (self.language, code::legal(&self.format.fields));
        let words = if let Answers::Words(words) = self.answers { &words[..] } else { &[] };
        let word = |place: i128| words.get(place as usize).map(|word| literal(word));
        let code = code::write(self.formula, &fields, language, &word);
        let reading =
            self.format.steps.iter().map(|step| self.reading(step, &fields, true)).join("\n");
        let head = match (language, words.is_empty()) {
            (Language::Rust, true) => "fn solve(input: &mut Input) -> Int",
            (Language::Rust, false) => "fn solve(input: &mut Input) -> &'static str",
            (Language::Cpp, true) => "Int solve()",
            (Language::Cpp, false) => "string solve()",
            (Language::Python, true) => "def solve() -> int",
            (Language::Python, false) => "def solve() -> str",
        };
        let solve = language.block(head, &format!("{reading}\n{}", code.statements));
        let own = code.helpers.into_iter().chain([solve, self.main()]).collect_vec();
        let (text, is_open) = (own.concat(), counts(&self.format.steps).contains(&&None));
        let mut parts = language.kernels_for(&text).into_iter().chain(own).collect_vec();
        match language {
            Language::Rust => {
                let input =
                    RUST_INPUT.replace("INT", if text.contains(".int()") { RUST_INT } else { "" });
                let allowed = "#![allow(non_snake_case, unused_variables)]";
                format!(
                    "{about}{allowed}\n\ntype Int = i128;\n\n{input}\n\n{}\n",
                    parts.join("\n\n")
                )
            }
            Language::Cpp => {
                let input = if is_open || matches!(self.format.framing, Framing::UntilEnd(_)) {
                    CPP_TOKENS
                } else {
                    CPP_STREAM
                };
                let used =
                    [text.contains("read_word") || input == CPP_TOKENS, text.contains("read_int")];
                let wide_output = (self.is_wide && words.is_empty()).then_some(CPP_WIDE_OUTPUT);
                let input = input.into_iter().zip(used).filter(|pair| pair.1).map(|pair| pair.0);
                parts.splice(0..0, input.chain(wide_output).map(String::from));
                let (body, int) =
                    (parts.join("\n\n"), if self.is_wide { "__int128" } else { "long long" });
                let types =
                    format!("using namespace std;\nusing Int = {int};\nusing List = vector<Int>;");
                format!("{about}{}{types}\n\n{body}\n", code::cpp_includes(&body))
            }
            Language::Python => {
                let body = format!(
                    "tokens = sys.stdin.read().split()[::-1]\n\n\n{}",
                    parts.join("\n\n\n")
                );
                format!("{about}{}\n{body}\n", code::python_imports(&body))
            }
        }
    }

    fn main(&self) -> String {
        let language = self.language;
        let print = language.pick(
            "println!(\"{}\", solve(input));",
            "cout << solve() << '\\n';",
            "print(solve())",
        );
        let tests = match self.format.framing {
            Framing::One => print.into(),
            Framing::Counted => self.repeat(self.integer(), print),
            Framing::UntilEnd(marks) => self.until_end(marks, print),
        };
        match language {
            Language::Rust => language.block("fn main()", &format!("{RUST_START}\n{tests}")),
            Language::Cpp => language.block(
                "int main()",
                &format!("ios::sync_with_stdio(false);\ncin.tie(nullptr);\n{tests}"),
            ),
            Language::Python => tests,
        }
    }

    fn integer(&self) -> &'static str {
        self.language.pick("input.int()", "read_int()", "int(tokens.pop())")
    }

    fn repeat(&self, count: &str, body: &str) -> String {
        match self.language {
            Language::Rust => self.language.block(&format!("for _ in 0..{count}"), body),
            Language::Cpp => {
                self.cpp_loop(&format!("for (Int left = {count}; left > 0; left--)"), body)
            }
            Language::Python => self.language.block(&format!("for _ in range({count})"), body),
        }
    }

    fn until_end(&self, marks: usize, body: &str) -> String {
        match self.language {
            Language::Rust => self.language.block(&format!("while input.0.len() > {marks}"), body),
            Language::Cpp => self.cpp_loop(&format!("while (unread > {marks})"), body),
            Language::Python => self.language.block(&format!("while len(tokens) > {marks}"), body),
        }
    }

    fn cpp_loop(&self, head: &str, body: &str) -> String {
        if body.contains('\n') || body.starts_with("for") {
            self.language.block(head, body)
        } else {
            format!("{head} {body}")
        }
    }

    /// An outermost step also declares the lists that it fills.
    fn reading(&self, step: &Step, fields: &Fields, is_outermost: bool) -> String {
        let (language, integer) = (self.language, self.integer());
        let statement = match step {
            Step::Number(index) => {
                language.declare(Type::Number, &fields.numbers[*index].name, integer)
            }
            Step::Item(list) => {
                let name = &fields.lists[*list].name;
                language.pick(
                    format!("{name}.push({integer});"),
                    format!("{name}.push_back({integer});"),
                    format!("{name}.append({integer})"),
                )
            }
            Step::Letters(list) => {
                let (name, is_text) = (&fields.lists[*list].name, fields.lists[*list].is_text);
                let [rust, cpp, python] =
                    if is_text { ["", "", "ord"] } else { [" - b'0'", " - '0'", "int"] };
                language.pick(
                    format!(
                        "{name}.extend(input.word().bytes().map(|letter| Int::from(letter{rust})));"
                    ),
                    format!("for (char letter : read_word()) {name}.push_back(letter{cpp});"),
                    format!("{name}.extend(map({python}, tokens.pop()))"),
                )
            }
            Step::Loop(count, inner) => {
                let body = inner.iter().map(|step| self.reading(step, fields, false)).join("\n");
                match count {
                    Some(count) => self.repeat(&code::expression(count, fields, language), &body),
                    None => self.until_end(0, &body),
                }
            }
        };
        let declared = filled(step).into_iter().filter(|_| is_outermost).map(|list| {
            let name = &fields.lists[list].name;
            language.pick(
                format!("let mut {name} = Vec::new();"),
                format!("List {name};"),
                format!("{name} = []"),
            )
        });
        declared.chain([statement]).join("\n")
    }
}

fn filled(step: &Step) -> Vec<usize> {
    match step {
        Step::Number(_) => Vec::new(),
        Step::Item(list) | Step::Letters(list) => vec![*list],
        Step::Loop(_, inner) => inner.iter().flat_map(filled).collect(),
    }
}

/// A string literal that all three languages read alike.
fn literal(word: &str) -> String {
    format!("\"{}\"", word.replace('\\', "\\\\").replace('"', "\\\""))
}
