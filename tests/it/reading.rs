//! How `guess --table` says that it read a file. The forms themselves are tested beside the reader.

use crate::common::{Folder, Run};

fn guess(options: &[&str], table: &str) -> Run {
    Folder::new().write("t", table).grundy(&[&["guess", "--table", "t"], options].concat())
}

#[test]
fn every_layout_of_one_game_is_described_and_gives_one_result() {
    let joined = |each: &dyn Fn(u64) -> String| (1..=40).map(each).collect::<String>();
    let is_lost = |n: u64| u8::from(n.is_multiple_of(4));
    let results = [
        (
            &[][..],
            format!("n,isLose\n{}", joined(&|n| format!("{n},{}\n", is_lost(n)))),
            "40 rows of one heap from 1 to 40; 1 is a loss",
        ),
        (
            &["--layout", "rows"],
            format!("n,winner\n{}", joined(&|n| format!("{n},{}\n", 1 + is_lost(n)))),
            "40 rows of one heap from 1 to 40; 2 is a loss",
        ),
        (
            &["--layout", "values", "--from", "1"],
            "WWWL".repeat(10),
            "40 values of one heap from 1 to 40; verdicts, such as a loss for 4 on line 1",
        ),
        (
            &["--layout", "losses", "--from", "1"],
            "4 8 12 16 20 24 28 32 36 40".into(),
            "10 lost positions of one heap from 1 to 40; 30 others among them are wins",
        ),
    ]
    .map(|(options, table, summary)| {
        let run = guess(options, &table).expect_status(0);
        assert!(run.stderr.starts_with(&format!("read t: {summary}\n")), "{run}");
        run.stdout
    });
    assert!(results.iter().all(|result| *result == results[0]), "{results:?}");
}

#[test]
fn a_grid_is_refused_until_its_layout_is_given() {
    let row = |a: u64| (0..8).map(|b| format!("{} ", a ^ b)).collect::<String>() + "\n";
    let grid: String = (0..8).map(row).collect();
    let refusal = guess(&[], &grid).expect_status(2);
    assert!(refusal.stdout.is_empty() && refusal.stderr.contains("--layout grid"), "{refusal}");
    let run = guess(&["--layout", "grid"], &grid).expect_status(0);
    assert!(run.stderr.starts_with("read t: 64 cells of 2 heaps from 0 to 7; Grundy"), "{run}");
    guess(&["--layout", "rows", "--from", "1"], "0 0").expect_status(2);
}
