//! What users stored with the first release, d6e7919, still gives its results.
//!
//! `first_release/` holds files as that release wrote or read them, and in `results/` what it
//! printed. They must never change. The contest folder lacks only its copy of the snippets, which
//! is for editors.

use std::path::Path;

use crate::common::{Folder, Run, repository};
use serde_json::{Value, json};

fn stored() -> Folder {
    fn copy(from: &Path, to: &str, folder: &Folder) {
        for entry in std::fs::read_dir(from).unwrap().map(Result::unwrap) {
            let name = format!("{to}/{}", entry.file_name().to_string_lossy());
            match entry.path().is_dir() {
                true => copy(&entry.path(), &name, folder),
                false => drop(folder.write(&name, std::fs::read(entry.path()).unwrap())),
            }
        }
    }
    let folder = Folder::new();
    copy(&repository().join("tests/first_release"), ".", &folder);
    folder
}

fn run(folder: &Folder, line: &str) -> Run {
    folder.grundy(&line.split(' ').collect::<Vec<_>>())
}

/// JSON may gain keys.
fn holds(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| holds(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| holds(now, then))
        }
        _ => now == then,
    }
}

#[test]
fn a_board_a_matrix_and_a_rules_file_give_the_same_results() {
    let folder = stored();
    for (line, result) in [
        ("duel solve --board small.board --against greedy --json", "results/board.json"),
        ("matrix payoffs.csv --json", "results/matrix.json"),
    ] {
        let now = run(&folder, line).expect_status(0).json();
        assert!(holds(&now, &serde_json::from_str(&folder.read(result)).unwrap()), "{line}: {now}");
    }
    let table = run(&folder, "table rules.rs --max 9").expect_status(0).stdout;
    assert_eq!(table, folder.read("results/table.txt"));
}

#[test]
fn a_contest_folder_keeps_its_samples_saved_case_and_limits() {
    let folder = stored();
    let passed = run(&folder, "test contest/a.rs").expect_status(0);
    assert!(passed.stdout.contains("2 of 2 tests passed"), "{passed}");

    // Only the saved case catches this, since the spec gives one heap.
    folder.write("contest/a.rs", folder.read("contest/a.rs").replace("xor ^ heap", "xor | heap"));
    for sample in ["1.in", "1.out"] {
        std::fs::remove_file(folder.path().join("contest/tests/a").join(sample)).unwrap();
    }
    let stress = ["stress", "contest/a.rs", "--brute", "contest/a_brute.rs", "--input", "1 / 1..4"];
    let failed = folder.grundy(&stress).expect_status(1);
    assert!(failed.stdout.contains("1 1\n"), "{failed}");

    // This passes only under the 512 MB of problem.toml, where the default is 256.
    let large = "fn main() { std::hint::black_box(vec![1u8; 300 << 20]); println!(\"second\"); }";
    run(folder.write("contest/a.rs", large), "test contest/a.rs").expect_status(0);

    let before = folder.read("contest/Cargo.toml");
    run(&folder, "new contest --problems a,b").expect_status(0);
    assert_eq!(folder.read("contest/a.rs"), large);
    let after = folder.read("contest/Cargo.toml");
    assert!(after.starts_with(&before) && after.contains("path = \"b.rs\""), "{after}");
}

#[test]
fn a_problem_folder_is_verified_as_before() {
    let now = run(&stored(), "verify ./problem --cases 2 --seed 1 --json").json();
    let then = json!({ "problems": [{
        "title": "Stone-Taking Game",
        "link": "http://poj.org/problem?id=1067",
        "topic": "Wythoff's game",
        "cases": { "samples": 1, "traps": 2, "small": 4, "largest": 4 },
        "caught": 2,
        "uncaught": [],
        "failure": null,
        "limits": { "bytes": 64 << 20, "seconds": 1.0 },
    }], "passed": true });
    assert!(holds(&now, &then), "{now}");
}

#[test]
fn guess_keeps_its_keys_and_its_function() {
    const KEYS: &str = "formula code status proof fitted confirmed checked reason suspects";
    // Heaps of 1 and 3 have equal values in the table's game.
    const MAIN: &str = "fn main() {
        for heap in (0..30).chain(1_000_000_000_000_000_000 - 1..1_000_000_000_000_000_030) {
            assert_eq!(table::first_player_wins(&[heap]), heap % 7 != 0 && heap % 7 != 2);
            assert_eq!(rules::first_player_wins(&[heap]), heap % 3 != 0);
        }
        assert!(!table::first_player_wins(&[1, 3]) && table::first_player_wins(&[4, 5]));
    }";
    let folder = stored();
    let mut program = MAIN.to_owned();
    for (module, source) in [("table", "--table table.csv"), ("rules", "rules.rs --max 60")] {
        let now = run(&folder, &format!("guess {source} --json")).expect_status(0).json();
        assert!(KEYS.split(' ').all(|key| now.get(key).is_some()), "{now}");
        assert!(holds(&now, &json!({ "status": "conjecture", "reason": null, "suspects": [] })));
        let code = run(&folder, &format!("guess {source} --emit rust")).expect_status(0).stdout;
        program += &format!("\nmod {module} {{\n{code}}}\n");
    }
    folder.write("a.rs", program);
    Run::of(folder.command("rustc").args(["--edition", "2018", "a.rs", "-o", "a.exe"]))
        .expect_status(0);
    Run::of(&mut folder.command(folder.path().join("a.exe"))).expect_status(0);
}
