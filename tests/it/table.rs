//! `grundy table` from outside, and the faults of rules files.

use crate::common::Folder;
use crate::guessed::{run, transcript};

#[test]
fn piped_tables_and_views() {
    let said = transcript(&[
        "table --take 1,3,4 --max 7",
        "table --take 1,2 --max 4 --misere",
        "table --game Wythoff --max 2 --outcomes",
        "table --take 1,3,4 --max 30 --view",
        "table --octal 0.77 --max 40 --view",
        "table --game wythoff --max 10 --view",
        "table --game anti-nim --max 5 --view",
        "table lasker.rs --max 19 --view",
        "table lasker.rs --heaps 2 --max 5 --misere --view",
    ]);
    insta::assert_snapshot!(said);
}

#[test]
fn wrong_calls_are_refused() {
    let said = transcript(&[
        "table --take 0,1",
        "table --take=",
        "table --octal 0.8",
        "table --game wytoff",
        "table --game bash",
        "table --game nim --max-take 3",
        "table --game wythoff --heaps 3",
        "table --game anti-nim --misere",
        "table --game nim --heaps 65",
        "table --game nim --max 1e18",
        "table rules.py",
        "table --take 1 --plot games.rs",
    ]);
    insta::assert_snapshot!(said);
}

#[test]
fn a_game_has_the_same_names_as_in_solve() {
    let table = |rules: &str| run(&format!("table {rules} --max 12"), "").expect_status(0).stdout;
    for (name, same) in [
        ("kayles", "--octal 0.77"),
        ("Dawsons-chess", "--octal 0.137"),
        ("grundys-game", "--game grundy"),
        ("wythoff_big", "--game wythoff"),
    ] {
        assert_eq!(table(&format!("--game {name}")), table(same));
    }
    assert!(table("--game grundys-game").starts_with("0 0\n1 0\n2 0\n3 1\n4 0\n5 2\n"));
    assert!(run("table --game octal", "").expect_status(2).stderr.contains("give --octal CODE"));
}

#[test]
fn a_plot_has_a_mark_for_every_loss() {
    let folder = Folder::new();
    for (rules, losses) in [(["--take", "1,2"], 4), (["--game", "wythoff"], 9)] {
        let options = ["--max", "10", "--plot", "a.svg"];
        folder.grundy(&[&["table"], &rules[..], &options].concat()).expect_status(0);
        assert_eq!(folder.read("a.svg").matches("fill=\"#D55E00\"").count(), losses);
    }
}

#[test]
fn rules_may_print() {
    assert_eq!(run("table games.rs --max 2", "talk").expect_status(0).stdout, "0 0\n1 1\n2 2\n");
}

#[test]
fn rules_that_misbehave_are_named() {
    for (game, fault) in [
        ("cycle", "the moves from [0] lead into a cycle"),
        ("rise", "budget of 4 million positions: a position grows without end"),
        ("lengthen", "a position grows without end: it is past 1000 numbers"),
        ("panic", "on [0] it panicked at games.rs:"),
        ("hang", "on [0] it hangs: no answer in 3 s"),
        ("exit", "the search ended early"),
    ] {
        let run = run("table games.rs", game).expect_status(2);
        assert!(run.stderr.starts_with("error: games.rs: ") && run.stderr.contains(fault), "{run}");
    }
}

#[test]
fn a_file_that_holds_no_rules_is_refused_at_its_own_line() {
    let moves = "fn moves(p: &[u64]) -> Vec<Vec<u64>> {";
    for (text, fault) in [
        (format!("\u{feff}// Nim\r\n{moves}\r\n    heaps\r\n}}\r\n"), "rules.rs:3:5"),
        (format!("{moves}\n    vec![]\n"), "rules.rs:2:"),
        ("\nfn moves(p: u64) -> Vec<u64> { vec![] }".into(), "2 | fn moves(p: u64)"),
        (format!("{moves} vec![] }}\nfn main() {{}}"), "it has a `fn main`"),
        (String::new(), "it needs `fn moves("),
        (format!("fn deep() {{ {}{} }}", "(".repeat(10_000), ")".repeat(10_000)), "it needs"),
    ] {
        let run = Folder::new().write("rules.rs", text).grundy(&["table", "rules.rs"]);
        assert!(run.status == 2 && run.stderr.contains(fault), "{fault}\n{run}");
    }
}
