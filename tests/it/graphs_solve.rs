//! `grundy solve` for Fibonacci Nim and Euclid's game.

use crate::common::grundy;
use serde_json::{Value, json};

fn run(call: &str) -> crate::common::Run {
    grundy(&format!("solve {call}").split(' ').collect::<Vec<_>>())
}

fn winner_and_move(call: &str) -> Value {
    let answer = run(&format!("{call} --json")).expect_status(0).json();
    json!([answer["winner"], answer["move_to"]])
}

#[test]
fn the_formula_and_the_oracle_give_these_answers() {
    for (call, expected) in [
        ("fibonacci-nim 0", json!(["second", null])),
        ("fibonacci-nim 1", json!(["second", null])),
        ("fibonacci-nim 83", json!(["first", ["81"]])),
        ("fibonacci-nim 83 --max-take 1", json!(["second", null])),
        ("fibonacci-nim 89 --max-take 89", json!(["first", ["0"]])),
        ("fibonacci-nim 29 --factor 3", json!(["second", null])),
        ("fibonacci-nim 24 --factor 1", json!(["first", ["16"]])),
        ("euclid 34 12", json!(["first", ["10", "12"]])),
        ("euclid 12 34", json!(["first", ["12", "10"]])),
        ("euclid 7 7", json!(["first", ["7", "0"]])),
        ("euclid 0 7", json!(["second", null])),
        ("euclid 1800000000 1200000000", json!(["second", null])),
    ] {
        assert_eq!(winner_and_move(call), expected, "{call}");
        assert_eq!(winner_and_move(&format!("{call} --oracle")), expected, "{call} --oracle");
    }
}

#[test]
fn the_largest_fibonacci_numbers_of_64_bits() {
    let (before, last) = ("7540113804746346429", "12200160415121876738");
    assert_eq!(winner_and_move(&format!("fibonacci-nim {last}")), json!(["second", null]));
    assert_eq!(winner_and_move(&format!("euclid {before} {last}"))[0], "first");
    assert_eq!(winner_and_move(&format!("euclid {before} 4660046610375530309"))[0], "second");
}

#[test]
fn a_bad_call_names_its_fault() {
    for (call, fault) in [
        ("fibonacci-nim 5 6", "1 heap, not 2"),
        ("fibonacci-nim 5 --factor 0", "--factor must be from 1 to 1,000,000, not 0"),
        ("fibonacci-nim 5 --factor 1e7", "--factor must be from 1 to 1,000,000"),
        ("fibonacci-nim 1e18 --oracle", "too large for --oracle"),
        ("euclid 5", "2 heaps, not 1"),
        ("euclid 5 8 --factor 2", "takes no --factor"),
    ] {
        let refused = run(call).expect_status(2);
        assert!(refused.stderr.contains(fault), "{call}: {refused}");
    }
}
