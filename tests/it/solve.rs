//! `grundy solve` on the classic games.

use crate::common::grundy;
use serde_json::json;

fn transcript(calls: &[&str]) -> String {
    let run = |call: &&str| {
        let arguments: Vec<&str> = ["solve"].into_iter().chain(call.split(' ')).collect();
        format!("$ grundy solve {call}\n{}\n", grundy(&arguments))
    };
    calls.iter().map(run).collect()
}

fn answer(call: &str) -> serde_json::Value {
    let arguments: Vec<&str> = ["solve", "--json"].into_iter().chain(call.split(' ')).collect();
    let object = grundy(&arguments).expect_status(0).json();
    json!([object["winner"], object["move_to"]])
}

#[test]
fn explains_wins_and_losses() {
    insta::assert_snapshot!(transcript(&[
        "nim 1 2 3",
        "nim 1 2 3 4 5 6 7 8 9 10 11 12 13",
        "anti_nim 0 0",
        "anti_nim 1 1 1",
        "moore_nim 3 3 3 3 3 3 3 3 3 3 1 --max-heaps 9",
        "wythoff 165580140 267914295",
        "wythoff 5 8 --oracle",
        "staircase_nim 2 9 5 --oracle",
        "bash 1e18 --max-take 18446744073709551615",
    ]));
}

#[test]
fn names_each_fault() {
    insta::assert_snapshot!(transcript(&[
        "wytof 1 2",
        "nim",
        "nim 3 -4",
        "nim 2.5",
        "nim 3 x",
        "nim 18446744073709551616",
        "nim 1,000,000",
        "nim 3 --max-take 2",
        "bash 7",
        "bash 7 8 --max-take 2",
        "bash 7 --max-take -2",
        "wythoff 1",
        "scanner 1",
        "nim 1e18 5 --oracle",
    ]));
}

#[test]
fn json_keeps_the_order_and_every_digit() {
    assert_eq!(answer("nim 3,4,5"), json!(["first", ["1", "4", "5"]]));
    assert_eq!(answer("NIM 1e18 1e18"), json!(["second", null]));
    assert_eq!(answer("Misere-Nim 0"), json!(["first", null]));
    assert_eq!(answer("威佐夫博弈 8 5"), json!(["first", ["7", "4"]]));
    assert_eq!(answer("wythoff 1e100 3"), json!(["first", ["5", "3"]]));
    assert_eq!(answer("nim-k 1 1 --max-heaps 1e19"), json!(["first", ["0", "0"]]));
    assert_eq!(
        answer("staircase-nim 0 18446744073709551615 2"),
        json!(["first", ["0", "18446744073709551617", "0"]])
    );
}

#[test]
fn every_example_in_the_help_agrees_with_its_oracle() {
    let help = grundy(&["solve", "--help"]).stdout;
    let calls: Vec<&str> =
        help.lines().filter_map(|line| line.strip_prefix("  grundy solve ")).collect();
    assert!(calls.len() >= 7);
    for call in calls {
        let winner = &answer(call)[0];
        if !call.contains("1e") {
            assert_eq!(winner, &answer(&format!("{call} --oracle"))[0], "{call}");
        }
    }
}
