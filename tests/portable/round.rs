//! The round of `docs/contest-guide.md`, from the browser's button to the submission, in each
//! language. The game is Nim in which whoever takes the last stone loses.

use serde_json::{Value, json};

use crate::common::browser::Listening;
use crate::common::{Folder, Run};
use crate::judged::Setup;

const SPEC: &str = "t=1..5 / t*( n=1..4 / a[n]=1..5 )";
const LARGEST: &str = "t=1 / t*( n=1..2e4 / a[n]=1..1e9 )";
const SAMPLE: &str = "2\n3\n1 2 3\n2\n4 1\n";
const ANSWER: &str = "Second\nFirst\n";

/// What a contestant types into the templates: each is a text to find, and its replacement.
type Edits = &'static [(&'static str, &'static str)];

struct Contestant {
    language: &'static str,
    extension: &'static str,
    /// It plays ordinary Nim.
    attempt: Edits,
    rules: Edits,
    repair: Edits,
}

const CPP: Contestant = Contestant {
    language: "cpp",
    extension: "cpp",
    attempt: &[(
        "void solve() {\n",
        r#"#include <grundy/nim>
        void solve() {
            int n;
            cin >> n;
            vector<int> heaps(n);
            for (int& heap : heaps) cin >> heap;
            cout << (nim::first_player_wins(heaps) ? "First" : "Second") << '\n';"#,
    )],
    rules: &[
        (
            "    return reached;",
            "for (size_t i = 0; i < from.size(); i++)
                for (Position to = from; to[i]-- > 0;) reached.push_back(to);
            return reached;",
        ),
        ("return false;", "return true;"),
    ],
    repair: &[("grundy/nim", "grundy/anti_nim"), ("nim::", "anti_nim::")],
};

const PYTHON: Contestant = Contestant {
    language: "python",
    extension: "py",
    attempt: &[(
        "    pass",
        "    input()
    heaps, xor = list(map(int, input().split())), 0
    for heap in heaps:
        xor ^= heap
    print('First' if xor != 0 else 'Second')",
    )],
    rules: &[
        (
            "    return reached",
            "    for i, heap in enumerate(position):
        reached += [position[:i] + (left,) + position[i + 1 :] for left in range(heap)]
    return reached",
        ),
        ("return False", "return True"),
    ],
    repair: &[("xor != 0", "(xor != 0) == (max(heaps) > 1)")],
};

const RUST: Contestant = Contestant {
    language: "rust",
    extension: "rs",
    attempt: &[(
        "    Ok(())",
        r#"let n = input.read();
        let first_wins = grundy::snippets::nim::first_player_wins(&input.vec(n));
        writeln!(output, "{}", if first_wins { "First" } else { "Second" })"#,
    )],
    rules: &[
        (
            "    reached\n",
            "for i in 0..from.len() {
                reached.extend((0..from[i]).map(|left| [&from[..i], &[left], &from[i + 1..]].concat()));
            }
            reached\n",
        ),
        ("first_player_wins(", "first_player_wins_misere("),
    ],
    repair: &[("nim::", "anti_nim::")],
};

fn edit(folder: &Folder, file: &str, edits: Edits) {
    let text = edits.iter().fold(folder.read(file), |text, (from, to)| {
        assert!(text.contains(from), "no {from:?} in {file}");
        text.replace(from, to)
    });
    folder.write(file, text);
}

/// The limit is generous, since outside Linux it is on the wall clock.
fn problem(title: &str) -> Value {
    json!({
        "name": title, "url": "https://judge.example/1", "timeLimit": 60_000, "memoryLimit": 256,
        "input": {"type": "stdin"}, "output": {"type": "stdout"},
        "tests": [{"input": SAMPLE, "output": ANSWER}], "batch": {"id": "round", "size": 2},
    })
}

fn play(contestant: &Contestant) {
    let (folder, Contestant { language, extension: e, .. }) = (Folder::new(), contestant);
    let mut with_files = problem("B. Barn Stones");
    with_files["input"] = json!({"type": "file", "fileName": "barn.in"});
    with_files["output"] = json!({"type": "file", "fileName": "barn.out"});
    let listening = Listening::with(&folder, &["--lang", language]);
    listening.send(&problem("A. Last Stone"));
    listening.send(&with_files);
    let printed = listening.finish().replace('\\', "/");
    if *language == "cpp" {
        assert!(include_str!("../../docs/contest-guide.md").contains(&printed), "{printed}");
    }

    let (a, b) = (format!("round/a.{e}"), format!("round/b.{e}"));
    edit(&folder, &a, contestant.attempt);
    folder.run(&format!("test {a}"), 0).says("1 of 1 test passed");
    let run = folder.grundy_with_input(&["run", &a], SAMPLE).expect_status(0);
    assert_eq!(run.stdout.replace('\r', ""), ANSWER);
    edit(&folder, &b, contestant.attempt);
    folder.run(&format!("test {b}"), 0).says("1 of 1 test passed");

    edit(&folder, &format!("round/a_brute.{e}"), contestant.rules);
    folder
        .run(&format!("stress {a} --input '{SPEC}' --seed 1"), 1)
        .says("input     1\n          1\n          1\nexpected  Second\ngot       First\n");
    folder.run(&format!("test {a}"), 1).says("1 of 2 tests passed");

    let guessed = folder.run(&format!("guess {a} --emit {language} --budget 600s --seed 1"), 0);
    folder.write(&format!("round/guessed.{e}"), guessed.stdout);
    folder.run(&format!("test round/guessed.{e} round/tests/a"), 0).says("2 of 2 tests passed");

    edit(&folder, &a, contestant.repair);
    folder.run(&format!("stress {a} -n 20"), 0).says("AC on ");
    folder.run(&format!("stress {a} --max --input '{LARGEST}' -n 2"), 0).says("no crash on ");

    let submission = match *language {
        "python" => folder.read(&a),
        _ => folder.run(&format!("bundle {a}"), 0).stdout,
    };
    assert_eq!(on_the_judge(&submission, e, "2\n2\n1 1\n2\n2 2\n"), "First\nSecond\n");
}

/// What the source prints where there is no `grundy`.
fn on_the_judge(source: &str, extension: &str, input: &str) -> String {
    let (judge, file) = (Folder::new(), format!("main.{extension}"));
    judge.write(&file, source).write("input", input);
    let build = |compiler, version: &str| {
        Run::of(judge.command(compiler).args([version, &file, "-o", "main.exe"])).expect_status(0);
        judge.command(judge.path().join("main.exe"))
    };
    let mut program = match extension {
        // A Mac's own `g++` lacks `bits/stdc++.h`, which a judge has.
        "cpp" if cfg!(target_os = "macos") => {
            return judge.grundy_with_input(&["run", &file], input).stdout;
        }
        "cpp" => build("g++", "-std=c++11"),
        "rs" => build("rustc", "--edition=2021"),
        _ => judge.command(if cfg!(windows) { "python" } else { "python3" }),
    };
    let input = std::fs::File::open(judge.path().join("input")).unwrap();
    Run::of(program.arg(&file).stdin(input)).expect_status(0).stdout.replace('\r', "")
}

#[test]
fn in_cpp() {
    play(&CPP);
}

#[test]
fn in_python() {
    play(&PYTHON);
}

#[test]
fn in_rust() {
    play(&RUST);
}
