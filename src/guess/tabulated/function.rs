//! A table's formula as one function, `first_player_wins`.

use itertools::Itertools;

use super::finding::Finding;
use crate::guess::expr::code::{self, Language};
use crate::guess::expr::words::Answers;
use crate::guess::expr::{Expr, Type};

/// Heaps up to the first of these on which a formula is defined are promised to work.
const SIZES: [u64; 5] = [u64::MAX, 10u64.pow(18), 10u64.pow(12), 10u64.pow(9), 10u64.pow(6)];

impl Finding {
    /// The largest number on which its arithmetic stays in range, if there is such a limit.
    pub fn largest_number(&self) -> Option<u64> {
        let count = self.layout.parameters + self.layout.named.max(2)
            - usize::from(self.layout.is_one_heap());
        let works = |&size: &u64| {
            let numbers = (0..count.min(6)).map(|_| [size, size / 3, 1]).multi_cartesian_product();
            let padded =
                |numbers: Vec<u64>| numbers.into_iter().pad_using(count, |_| size).collect_vec();
            numbers.map(padded).all(|position| self.value(&position).is_some())
        };
        Some(SIZES.into_iter().find(works).unwrap_or(0)).filter(|&size| size < u64::MAX && size > 0)
    }

    /// `about` is its comment.
    pub fn function(&self, language: Language, about: &str) -> String {
        let fields = code::legal(&self.layout.fields);
        let is_outcome = self.answers == Answers::Outcome;
        let truth = |value| {
            let words = language.pick(["false", "true"], ["false", "true"], ["False", "True"]);
            is_outcome.then(|| words[usize::from(value != 0)].to_owned())
        };
        let code = code::write(&self.formula, &fields, language, &truth);
        let uses = |field: Expr| {
            self.formula
                .definitions
                .iter()
                .chain([&self.formula.body])
                .any(|e| e.has(|part| *part == field))
        };
        let (parameters, is_sum) = (self.layout.parameters, self.extends_to_sums());
        let numbers =
            fields.numbers.iter().enumerate().filter(|(place, _)| uses(Expr::Field(*place)));
        let number = |(place, field): (usize, &crate::guess::expr::Field)| {
            let value = if is_sum && place == parameters {
                "heap".into()
            } else {
                format!("position[{place}]")
            };
            let value =
                if language == Language::Rust { format!("Int::from({value})") } else { value };
            (Type::Number, field.name.clone(), value)
        };
        let rest = language.pick(
            format!(
                "position[{parameters}..].iter().map(|&heap| Int::from(heap)).collect::<Vec<_>>()"
            ),
            format!("List(position.begin() + {parameters}, position.end())"),
            format!("position[{parameters}:]"),
        );
        let rest = rest.replace("[0..]", "").replace(" + 0", "").replace("[0:]", "");
        let heaps = uses(Expr::List(0)).then(|| (Type::List, "heaps".to_owned(), rest));
        let inputs = numbers.map(number).chain(heaps).collect_vec();
        let kind = |kind: Type| match kind {
            Type::List => language.pick("Vec<Int>", "const List&", "list"),
            _ => language.pick("Int", "Int", "int"),
        };
        let mut declared = inputs.iter().map(|(of, name, _)| match language {
            Language::Cpp => format!("{} {name}", kind(*of)),
            _ => format!("{name}: {}", kind(*of)),
        });
        let (name, result) =
            if is_outcome { ("wins", "bool") } else { ("grundy", kind(Type::Number)) };
        let head = match (language, declared.join(", ")) {
            (Language::Rust, all) => format!("fn {name}({all}) -> {result}"),
            (Language::Cpp, all) => format!("{result} {name}({all})"),
            (Language::Python, all) => format!("def {name}({all}) -> {result}"),
        };
        let call = format!("{name}({})", inputs.iter().map(|input| &input.2).join(", "));
        let parts =
            code.helpers.into_iter().chain([language.block(&head, &code.statements)]).collect_vec();
        let parts = language.kernels_for(&parts.concat()).into_iter().chain(parts).collect_vec();
        let verdict = self.verdict(language, &call);
        match language {
            Language::Rust => {
                let body = ["type Int = i128;".into()]
                    .into_iter()
                    .chain(parts)
                    .chain([verdict])
                    .join("\n\n");
                let function =
                    language.block("pub fn first_player_wins(position: &[u64]) -> bool", &body);
                // The fence keeps rustdoc from taking the indented lines for a test.
                format!(
                    "/// Whether the player to move wins.\n///\n/// ```text\n{about}/// ```\n{function}\n"
                )
            }
            Language::Cpp => {
                let head = "bool first_player_wins(const vector<unsigned long long>& position)";
                let body = parts.into_iter().chain([language.block(head, &verdict)]).join("\n\n");
                let (includes, types) =
                    (code::cpp_includes(&body), "using Int = __int128;\nusing List = vector<Int>;");
                format!(
                    "{includes}\n// Whether the player to move wins.\n//\n{about}namespace guessed {{\n\
                     using namespace std;\n{types}\n\n{body}\n}}\nusing guessed::first_player_wins;\n"
                )
            }
            Language::Python => {
                let function =
                    language.block("def first_player_wins(position: list) -> bool", &verdict);
                let body = parts.into_iter().chain([function]).join("\n\n\n");
                format!(
                    "# Whether the player to move wins.\n#\n{about}{}\n\n{body}\n",
                    code::python_imports(&body)
                )
            }
        }
    }

    /// The statements of `first_player_wins`, around a call of the formula.
    fn verdict(&self, language: Language, call: &str) -> String {
        let (first, count) = (self.layout.parameters, self.layout.parameters + self.layout.named);
        if self.extends_to_sums() {
            let heap = if call.contains("heap") { "&heap" } else { "_" };
            let sum = language.pick(
                format!("position[{first}..].iter().fold(0, |xor, {heap}| xor ^ {call}) != 0"),
                format!(
                    "Int total = 0;\nfor (size_t i = {first}; i < position.size(); i++) total ^= {};\nreturn total != 0;",
                    call.replace("heap", "position[i]")
                ),
                format!("total = 0\nfor heap in position[{first}:]:\n    total ^= {call}\nreturn total != 0"),
            );
            return sum.replace("[0..]", "").replace("[0:]", "");
        }
        let test =
            if self.answers == Answers::Outcome { call.into() } else { format!("{call} != 0") };
        // A formula that names single heaps insists on their number.
        let names_heaps = (first..count).any(|place| call.contains(&format!("position[{place}]")));
        let check = match (names_heaps, call.contains("position")) {
            (true, _) => language.pick(
                format!("assert_eq!(position.len(), {count}, \"wrong number of heaps\");\n"),
                format!("assert(position.size() == {count});\n"),
                format!("assert len(position) == {count}, \"wrong number of heaps\"\n"),
            ),
            (_, false) => language.pick("let _ = position;\n", "(void)position;\n", "").into(),
            _ => String::new(),
        };
        check + &language.pick(test.clone(), format!("return {test};"), format!("return {test}"))
    }
}
