//! `grundy precision` from outside. `tests/it/docs.rs` checks its text against the manual.

use std::sync::LazyLock;

use crate::common::{Folder, grundy, repository};
use grundy::oracle::{Oracle, from_fn};
use regex::Regex;
use serde_json::{Value, json};

static METHODS: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let run = grundy(&["precision", "--scan", "1e4", "--json"]).expect_status(0);
    run.json()["methods"].as_array().unwrap().clone()
});

fn method(name: &str) -> &'static Value {
    METHODS.iter().find(|method| method["name"] == name).unwrap()
}

fn document(path: &str) -> String {
    std::fs::read_to_string(repository().join("docs").join(path)).unwrap()
}

#[test]
fn finds_the_known_failures_and_says_what_is_proved() {
    for (name, k, proof) in [
        ("f32", json!("2584"), json!("scan")),
        ("f64", json!("102334155"), json!("error bound")),
        ("1.6180339887", json!("196418"), json!(null)),
        ("i32", json!("1327217885"), json!(null)),
        ("fixed-64", json!("2971215073"), json!("error bound")),
        ("fixed-128", json!(null), json!("error bound")),
        ("big", json!(null), json!(null)),
    ] {
        assert_eq!(
            [&method(name)["first_wrong_k"], &method(name)["proof"]],
            [&k, &proof],
            "{name}"
        );
    }
}

#[test]
fn the_f64_line_fails_inside_judge_limits() {
    let f64_line = method("f64");
    let missed = json!({"heaps": ["165580140", "267914295"], "winner": "second"});
    assert_eq!(f64_line["misjudged"], missed);
    assert_eq!(f64_line["safe_heap"], "267914294");
    assert_eq!(f64_line["wrong_pairs_to_1e9"], json!({"count": 14, "exact": true}));
}

#[test]
fn the_manual_allows_the_methods_that_are_safe() {
    let page = document("wythoff-precision.md");
    for exponent in [9, 18] {
        let safe_heap = |method: &Value| method["safe_heap"].as_str().unwrap().parse::<u64>();
        let safe =
            METHODS.iter().filter(|method| safe_heap(method).unwrap() >= 10u64.pow(exponent));
        let names: Vec<_> = safe.map(|it| format!("`{}`", it["name"].as_str().unwrap())).collect();
        let row = format!("| 10^{exponent} | {} |", names.join(", "));
        assert!(page.contains(&row), "the manual lacks {row}");
    }
}

#[test]
fn the_plot_names_every_method_and_jobs_change_nothing() {
    let folder = Folder::new();
    let call = ["precision", "--scan", "1e4", "--json", "--jobs", "1", "--plot", "a.svg"];
    assert_eq!(folder.grundy(&call).expect_status(0).json()["methods"], json!(*METHODS));
    for picture in [folder.read("a.svg"), document("pictures/wythoff-errors.svg")] {
        let words: Vec<_> = picture.split([' ', ',', ')', '\r', '\n']).collect();
        for method in METHODS.iter() {
            assert!(words.contains(&method["name"].as_str().unwrap()), "{}", method["name"]);
        }
    }
}

#[test]
fn bad_calls_are_refused() {
    let folder = Folder::new();
    folder.write("notes.svg", "mine");
    for (option, value, cause) in [
        ("--plot", "notes.svg", "notes.svg exists"),
        ("--scan", "1e30", "the limit is 100,000,000,000"),
        ("--scan", "0.5", "not a whole number"),
    ] {
        let run = folder.grundy(&["precision", option, value]).expect_status(2);
        assert!(run.stderr.contains(cause) && run.stdout.is_empty(), "{run}");
    }
    assert_eq!(folder.read("notes.svg"), "mine");
}

#[test]
fn the_picture_of_cold_positions_shows_the_oracles() {
    let picture = document("pictures/wythoff-cold.svg");
    let dot = Regex::new(r#"<circle cx="(\d+)" cy="(\d+)""#).unwrap();
    let centre = |dot: regex::Captures| dot.extract().1.map(|pixel| pixel.parse::<u64>().unwrap());
    let centres: Vec<[u64; 2]> = dot.captures_iter(&picture).map(centre).collect();
    // The first dot is (0, 0), and a square is 20 pixels wide.
    let [left, bottom] = centres[0];
    let mut shown: Vec<_> =
        centres.iter().map(|[x, y]| [(x - left) / 20, (bottom - y) / 20]).collect();
    shown.sort();

    let mut oracle = Oracle::new(from_fn(|&[a, b]: &[u64; 2]| {
        let takes = (1..=a.max(b)).flat_map(|take| [[take, 0], [0, take], [take, take]]);
        takes.filter_map(move |[x, y]| Some([a.checked_sub(x)?, b.checked_sub(y)?]))
    }));
    let board = (0..=26).flat_map(|a| (0..=26).map(move |b| [a, b]));
    let cold: Vec<_> = board.filter(|heaps| !oracle.first_player_wins(heaps).unwrap()).collect();
    assert_eq!(shown, cold);
}

#[test]
fn solves_the_longest_heaps_that_can_be_typed() {
    let run = grundy(&["solve", "wythoff_big", "1e99999", "1", "--json"]).expect_status(0);
    assert_eq!(run.json()["move_to"], json!(["2", "1"]));
}
