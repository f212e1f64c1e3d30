//! `grundy matrix` from outside.

use crate::common::{Folder, Run};
use num_bigint::BigInt;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

fn two_files(first: &str, second: &str, options: &[&str]) -> Run {
    let folder = Folder::new();
    folder.write("a", first).write("b", second).grundy(&[&["matrix", "a", "b"], options].concat())
}

fn fraction(text: &Value) -> (BigInt, BigInt) {
    let text = text.as_str().unwrap();
    let (above, below) = text.split_once('/').unwrap_or((text, "1"));
    (above.parse().unwrap(), below.parse().unwrap())
}

#[test]
fn the_mixes_of_a_30_by_30_game_guarantee_its_value_exactly() {
    let mut generator = rand_pcg::Pcg64::seed_from_u64(1);
    let matrix = [(); 30].map(|()| [(); 30].map(|()| generator.random_range(-999..=999i64)));
    let result = Folder::new().grundy_with_input(&["matrix", "-", "--json"], format!("{matrix:?}"));
    let result = result.expect_status(0).json();
    let (above, below) = fraction(&result["value"]);
    for (side, sign) in [("row", 1), ("column", -1)] {
        let mix: Vec<_> = result[side].as_array().unwrap().iter().map(fraction).collect();
        let scale: BigInt = mix.iter().map(|(_, below)| below).product();
        let weights: Vec<_> = mix.iter().map(|(above, below)| above * &scale / below).collect();
        assert!(weights.iter().all(|weight| *weight >= BigInt::ZERO));
        assert_eq!(weights.iter().sum::<BigInt>(), scale);
        let entry = |own: usize, reply: usize| {
            if sign > 0 { matrix[own][reply] } else { matrix[reply][own] }
        };
        let result =
            |reply| (0..30).map(|own| &weights[own] * entry(own, reply) * sign).sum::<BigInt>();
        assert_eq!((0..30).map(result).min().unwrap() * &below, &above * &scale * sign);
    }
}

#[test]
fn the_battle_of_the_sexes_as_json() {
    let equilibrium = |row: [&str; 2], column: [&str; 2], payoffs: [&str; 2]| json!({ "row": row, "column": column, "payoffs": payoffs, "ess": null });
    let equilibria = [
        equilibrium(["1", "0"], ["1", "0"], ["3", "2"]),
        equilibrium(["0", "1"], ["0", "1"], ["2", "3"]),
        equilibrium(["3/5", "2/5"], ["2/5", "3/5"], ["6/5", "6/5"]),
    ];
    assert_eq!(
        two_files("3 0\n0 2", "2 0\n0 3", &["--json"]).json(),
        json!({ "equilibria": equilibria, "degenerate": false })
    );
}

#[test]
fn a_symmetric_game_without_an_ess_says_so() {
    let run = two_files("0 -1 1\n1 0 -1\n-1 1 0", "0 1 -1\n-1 0 1\n1 -1 0", &[]);
    assert!(run.stdout.ends_with("No strategy is evolutionarily stable.\n"), "{run}");
}

#[test]
fn files_that_do_not_make_a_game_are_refused() {
    let large = "1 ".repeat(11);
    for (first, second, expected) in [
        ("1 2 3\n4 5 6", "1 2\n3 4\n5 6", "a is 2 × 3 but b is 3 × 2"),
        ("up 1\ndown 2", "down 2\nup 1", "a has the labels `up, down` where b has `down, up`"),
        ("1 2\n3 4", "1 2\n3", "b: line 2: this row has 1 number,"),
        (&large, &large, "the limit for a general-sum game is 10 × 10"),
    ] {
        let run = two_files(first, second, &[]).expect_status(2);
        assert!(run.stderr.contains(expected), "{run}");
    }
}
