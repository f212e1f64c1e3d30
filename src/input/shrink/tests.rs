use std::collections::HashSet;

use itertools::Itertools;

use super::*;
use crate::input::tests::{SPECS, case, rewritten, rows};

/// The result and the number of trials. Every trial must be valid, and new.
fn shrunk(spec: &Spec, text: &str, fails: impl Fn(&str) -> bool) -> (String, usize) {
    assert!(fails(text));
    let mut seen = HashSet::new();
    let result = spec.shrink(&spec.read(text).unwrap(), None, |text| {
        spec.read(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert!(seen.insert(text.to_owned()));
        Trial::fails_if(fails(text))
    });
    (result, seen.len())
}

/// Shrinks ten random failures, and gives the different results and the most trials.
fn ends(spec: &str, fails: impl Fn(&str) -> bool) -> (Vec<String>, usize) {
    let spec = Spec::parse(spec).unwrap();
    let failing = (100..5000).map(|index| case(&spec, index).text).filter(|text| fails(text));
    let results = failing.take(10).map(|text| shrunk(&spec, &text, &fails)).collect_vec();
    let trials = results.iter().map(|(_, trials)| *trials).max().unwrap();
    (
        results.into_iter().map(|(text, _)| text.replace('\n', "/")).sorted().dedup().collect(),
        trials,
    )
}

#[track_caller]
fn assert_ends(spec: &str, fails: impl Fn(&str) -> bool, expected: &[&str], most_trials: usize) {
    let (results, trials) = ends(spec, fails);
    assert!(results.iter().all(|result| expected.contains(&&**result)), "{results:?}");
    assert!(trials <= most_trials, "{trials} trials");
}

/// Playing anti-Nim as Nim is wrong exactly when every heap is 1.
fn breaks_wrong_anti_nim(text: &str) -> bool {
    rows(text).iter().skip(2).step_by(2).any(|heaps| heaps.iter().all(|&heap| heap == 1))
}

fn three_tests_of_forty_heaps() -> String {
    let mixed = (0..40).map(|i| 1 + i * i % 9).join(" ");
    format!("3\n40\n{mixed}\n40\n{}\n40\n{mixed}\n", ["1"; 40].join(" "))
}

const HEAPS: &str = "t=1..3 / t*( n=1..40 / a[n]=1..9 )";

fn xor(heaps: &[i128]) -> i128 {
    heaps.iter().fold(0, |xor, heap| xor ^ heap)
}

#[test]
fn a_wrong_anti_nim_ends_as_one_heap() {
    let spec = Spec::parse(HEAPS).unwrap();
    let (text, trials) = shrunk(&spec, &three_tests_of_forty_heaps(), breaks_wrong_anti_nim);
    assert_eq!(text, "1\n1\n1\n");
    assert!(trials <= 12, "{trials}");
}

#[test]
fn heaps_that_cancel_shrink_together() {
    let spec = "n=1..40 / a[n]=1..1e9";
    assert_ends(spec, |text| xor(&rows(text)[1]) == 0, &["2/1 1/"], 150);
    let unequal = |heaps: &[i128]| xor(heaps) == 0 && heaps.iter().all_unique();
    assert_ends(spec, |text| unequal(&rows(text)[1]), &["3/1 2 3/"], 600);
    let large_twins = |row: &[i128]| row.iter().duplicates().any(|&heap| heap >= 1000);
    assert_ends(spec, |text| large_twins(&rows(text)[1]), &["2/1000 1000/"], 250);
}

#[test]
fn a_threshold_is_found_exactly() {
    let overflows = |text: &str| rows(text).concat().iter().any(|&number| number >= 1 << 31);
    assert_ends("1..9*( 1..1e18 ) / 0", overflows, &["2147483648/0/"], 150);
    assert_ends("-1e9..1e9", |text| rows(text)[0][0] < -77, &["-78/"], 60);
    assert_ends("1..1e9", |text| rows(text)[0][0] % 7 == 5, &["5/"], 100);
    let expected = format!("1{}/", "0".repeat(30));
    assert_ends("0..10^100", |text| text.trim().len() > 30, &[&expected], 450);
}

#[test]
fn bounds_and_parity_hold_all_the_way() {
    assert_ends("n=2..1e4 k=even(2..min(n,100)) d=1..k", |t| rows(t)[0][2] >= 3, &["4 4 3/"], 80);
    let gap = |text: &str| rows(text)[0][1] - rows(text)[0][0] == 2;
    assert_ends("a=0..1e9 b=a..1e9", gap, &["0 2/"], 150);
}

#[test]
fn rows_of_one_count_lose_the_same_element() {
    let meet = |text: &str| rows(text)[1].iter().zip(&rows(text)[2]).any(|(a, b)| *a > 6 && *b > 4);
    assert_ends("n=1..30 / a[n]=0..9 / b[n]=0..9", meet, &["1/7/5/"], 60);
    let grid = "n=1..9 m=1..9 / n*( s[m]='.#' )";
    assert_ends(grid, |text| text.contains("#.#"), &["1 3/#.#/"], 60);
}

#[test]
fn a_permutation_is_renumbered() {
    let falls_twice =
        |t: &str| rows(t)[1].iter().array_combinations().any(|[a, b, c]| a > b && b > c);
    assert_ends("n=1..20 / perm(n)", falls_twice, &["3/3 2 1/"], 60);
}

#[test]
fn trees_and_graphs_are_contracted() {
    let has_fork =
        |text: &str| rows(text)[1..].concat().into_iter().counts().values().any(|&d| d > 2);
    let stars = ["4/1 2/1 3/1 4/", "4/1 2/2 3/2 4/", "4/1 3/2 3/3 4/", "4/1 4/2 4/3 4/"];
    assert_ends("n=1..40 / tree(n)", has_fork, &stars, 60);
    let has_cycle = |text: &str| rows(text)[0][1] >= rows(text)[0][0];
    assert_ends("n=1..12 m=0..30 / connected(n,m)", has_cycle, &["3 3/1 2/1 3/2 3/"], 60);
    let is_deep = |text: &str| {
        let depths =
            rows(text)[1].iter().fold(vec![0], |d, &p| [&d[..], &[d[p as usize - 1] + 1]].concat());
        depths.contains(&3)
    };
    assert_ends("n=2..40 / parents(n)", is_deep, &["4/1 2 3/"], 60);
    let heavy = |text: &str| rows(text)[1..].iter().any(|edge| edge[2] > 50);
    assert_ends("n=1..9 m=0..20 / dag(n,m,1..99)", heavy, &["2 1/1 2 51/", "2 1/2 1 51/"], 80);
}

#[test]
fn every_trial_obeys_the_spec_whatever_fails() {
    for typed in SPECS {
        let spec = Spec::parse(typed).unwrap();
        for index in 100..104 {
            let hash =
                |text: &str| text.bytes().fold(7_u64, |h, byte| (h * 31 + u64::from(byte)) % 1009);
            let start = case(&spec, index).text;
            let fails = |text: &str| text == start || hash(text) % 5 == 0;
            assert!(fails(&shrunk(&spec, &start, fails).0));
        }
    }
}

#[test]
fn stop_ends_the_search_with_the_last_failure() {
    let spec = Spec::parse("n=1..1e4 / a[n]=1..1e9").unwrap();
    let start = spec.largest(&mut crate::random::generator(1, "test", 0), 0).unwrap();
    let mut tried = Vec::new();
    let result = spec.shrink(&start, None, |text| {
        tried.push(text.to_owned());
        [Trial::Fails, Trial::Passes, Trial::Stop][tried.len() - 1]
    });
    assert_eq!((tried.len(), &result), (3, &tried[0]));
}

#[test]
fn a_text_that_cannot_shrink_comes_back_as_it_was() {
    let (spec, text) = (Spec::parse("0..9 / 0..9").unwrap(), "5  6\r\n");
    assert_eq!(spec.shrink(&spec.read(text).unwrap(), None, |_| Trial::Passes), text);
    assert_eq!(shrink_text(text, |_| Trial::Passes), text);
    assert_eq!(shrink_text("", |_| Trial::Fails), "");
}

#[test]
fn without_a_spec_counts_are_guessed() {
    let shrunk = |validator: &str, text: &str, fails: &dyn Fn(&str) -> bool| {
        let validator = Spec::parse(validator).unwrap();
        let is_valid = |text: &str| {
            validator.read(text).is_ok_and(|input| rewritten(&validator, &input) == text)
        };
        shrink_text(text, |text| Trial::fails_if(is_valid(text) && fails(text)))
    };
    assert_eq!(shrunk(HEAPS, &three_tests_of_forty_heaps(), &breaks_wrong_anti_nim), "1\n1\n1\n");
    let large = |text: &str| rows(text).concat().iter().any(|&number| number > 500);
    assert_eq!(
        shrunk("1..9*( 1..999 1..999 ) / 0 0", "7 8\n9 777\n5 4\n0 0\n", &large),
        "1 501\n0 0\n"
    );
    assert_eq!(shrunk("1..9*( k=1..9 a[k]=1..999 )", "2 7 8\n4 9 1 600 3\n", &large), "1 501\n");
    let two_rows = "n=1..9 / a[n]=1..9 / b[n]=1..999";
    assert_eq!(shrunk(two_rows, "4\n5 6 7 8\n9 600 3 2\n", &large), "1\n1\n501\n");
    let grid = "n=1..9 m=1..9 / n*( s[m]='.#' )";
    let start = "3 5\n..#..\n.#.##\n##...\n";
    assert_eq!(shrunk(grid, start, &|text| text.contains("#.#")), "1 3\n#.#\n");
}

#[test]
fn every_form_shrinks_within_its_rules() {
    let any = |wanted: fn(&[i128]) -> bool| {
        move |text: &str| rows(text)[1..].iter().any(|row| wanted(row))
    };
    let queries = "n=1..50 q=1..30 / q*( ( 1 l=1..n r=l..n | 2 k=1..n ) )";
    assert_ends(queries, any(|row| row[0] == 2 && row[1] > 2), &["3 1/2 3/"], 80);
    let pairs = "n=2..50 q=1..30 / q*( u=1..n v=1..n where u!=v )";
    assert_ends(pairs, any(|row| row[0] > row[1]), &["2 1/2 1/"], 80);
    assert_ends("let k=0..6 n=2^k / a[n]=0..9", |text| rows(text)[0][0] > 2, &["4/0 0 0 0/"], 80);
    assert_ends("n=1..30 / a[i:n]=1..i", any(|row| row.contains(&3)), &["3/1 1 3/"], 150);
    assert_ends(
        "n=1..20 s=1..500 / a[n]=1..40 sum(a)==s",
        any(|row| row.contains(&7)),
        &["1 7/7/"],
        150,
    );
    assert_ends("n=1..20 / a[n]=0..99 sum(a)==99", |text| rows(text)[0][0] > 1, &["2/0 99/"], 150);
    assert_ends("0.000..9.000", |text| text.trim().parse::<f64>().unwrap() > 2.5, &["2.501/"], 60);
    let points = "n=1..30 / n*( x=1..99 y=1..99 ) distinct(x,y)";
    assert_ends(
        points,
        |text| rows(text).len() > 2,
        &["2/1 1/1 2/", "2/1 1/2 1/", "2/1 2/1 1/", "2/2 1/1 1/"],
        150,
    );
    let maze = "n=1..6 m=1..6 / n*( s[m]='.#SG' ) count(s,'S')==1 count(s,'G')==1";
    assert_ends(maze, |text| text.contains("S#G"), &["1 3/S#G/"], 150);
    assert_ends("n=2..40 / s[n]=balanced('()')", |text| text.contains("(("), &["4/(())/"], 100);
    assert_ends(
        "n=1..9 / a[n]=prime(1..1e9)",
        any(|row| row.iter().any(|&p| p > 90)),
        &["1/97/"],
        200,
    );
    assert_ends("n=1..30 / a[n]=-1|1..n", any(|row| row.contains(&-1)), &["1/-1/"], 60);
    let weights = "n=2..9 / sorted(tree(n,1..99,1..99))";
    assert_ends(weights, any(|edge| edge[3] > 50), &["2/1 2 1 51/"], 100);
}

/// One answer a query. They are wrong for the query `7 7`, but only if the row has stayed long.
fn shrink_queries(spec: &str, text: &str, tells: bool, trials: usize) -> Vec<Vec<i128>> {
    let judge = |text: &str| {
        let lines = rows(text);
        let queries = lines.iter().filter(|line| line.len() == 2).collect_vec();
        let is_long = lines.iter().any(|line| line.len() > 590);
        let wrong = queries.iter().position(|query| **query == [7, 7]).filter(|_| is_long)?;
        Some(Difference::at("0\n".repeat(queries.len()).as_bytes(), 2 * wrong))
    };
    let (spec, mut left) = (Spec::parse(spec).unwrap(), 0..trials);
    let first = judge(text).filter(|_| tells);
    rows(&spec.shrink(&spec.read(text).unwrap(), first, |text| match judge(text) {
        _ if left.next().is_none() => Trial::Stop,
        Some(difference) if tells => Trial::FailsAt(difference),
        wrong => Trial::fails_if(wrong.is_some()),
    }))
}

#[test]
fn a_large_count_that_cannot_shrink_does_not_hold_up_the_others() {
    let spec = "t=1..9 / t*( n=3..600 / a[n]=0..9 / q=1..600 / q*( 1..9 1..9 ) )";
    let queries = (0..600).map(|query| if query == 378 { "7 7\n" } else { "1 2\n" }).join("");
    let small = "3\n1 1 1\n2\n1 2\n3 4\n";
    let text = format!("3\n{small}600\n{}\n600\n{queries}{small}", "5 ".repeat(600));
    for (tells, trials) in [(true, 4), (false, 60)] {
        let lines = shrink_queries(spec, &text, tells, trials);
        assert_eq!((&lines[0][..], &lines[3..]), (&[1][..], &[vec![1], vec![7, 7]][..]));
    }
}

#[test]
fn a_difference_counts_the_lines_and_tokens_before_it() {
    let Difference { line, token } = Difference::at(b"1 2\r\n\r\n3 45 6\r\n7\r\n", 10);
    assert_eq!([line.index, line.count, token.index, token.count], [1, 3, 3, 6]);
}
