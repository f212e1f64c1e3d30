//! `grundy play`, with the moves on standard input.

use crate::common::{BINARY, Folder, Run, grundy};

fn play(call: &str, moves: &str) -> Run {
    let folder = Folder::new();
    let moves = std::fs::File::open(folder.write("moves", moves).path().join("moves")).unwrap();
    Run::of(folder.command(BINARY).arg("play").args(call.split(' ')).stdin(moves))
}

#[test]
fn every_example_of_solve_can_be_played() {
    let help = grundy(&["solve", "--help"]).stdout;
    let calls = help.lines().filter_map(|line| line.strip_prefix("  grundy solve "));
    let games: Vec<_> = calls.map(|call| play(&format!("{call} --second"), "")).collect();
    assert!(games.len() >= 14, "{help}");
    for game in games {
        assert!(game.expect_status(0).stdout.contains("\ngrundy   "));
    }
}

#[test]
fn games_are_recorded_and_reviewed() {
    let games = [
        ("nim 3 4 5", "3 4 9\n2 3 5\n3 4\n3 4 5\nx\n1 4 5\n1 2 4\n1 0 3\n0 0 1\n"),
        ("nim 1 2", "\u{feff}1，1\r\n\r\n0 0\r\n"),
        ("anti-nim 2", "0\n"),
        ("bash 5 --max-take 4", "0\n4\n"),
        ("bash 0 --max-take 4 --second", ""),
        ("bash 1e18 --max-take 6", "1e18-1\nQUIT\n"),
        ("staircase-nim 2 9 5", "2 9 2\n2 12 2\n"),
        ("euclid 12 12", "12 5\n0 12\n"),
        ("wythoff 1e30 5", "1e30-1 3\n3 5\n"),
        ("fibonacci-nim 12", "0\n8\n"),
        ("subtraction 10 --take 1,3,4", "8\n9\n"),
        ("kayles 3 6", "3 1 1\n1 1 1 3\n2 5\n6 3 1\n0 2 3 2\n"),
        ("ruler 1 7", "1 7 7\n1 5\n1 7 8\n1 4 5 6\n"),
        ("turning-corners 1 1", "0 0 0 1\n0,0 0,1 1,0\n"),
        ("nimber 2 2", "1\n1 2 2 1\n3 3\nnothing\n"),
    ];
    let record = |(call, moves)| format!("$ {call}\n{}", play(call, moves).expect_status(0).stdout);
    insta::assert_snapshot!(games.map(record).join("\n"));
}

#[test]
fn what_cannot_be_played_is_refused_before_the_first_move() {
    for (call, cause) in [
        ("hackenbush 3", "no positions that are lists of numbers"),
        ("nim", "for example: grundy play nim 3 4 5"),
        ("bash 5", "needs --max-take"),
        ("nim 1e20", "too large"),
        ("staircase-nim 1e19 1e19", "the limit is 18446744073709551615"),
        ("grundys-game 1e7", "out of reach"),
        ("nimber 2e6 2e6", "limit"),
        ("ruler 1e9", "more than 100,000 coins"),
    ] {
        let run = play(call, "").expect_status(2);
        assert!(run.stdout.is_empty() && run.stderr.contains(cause), "{call}: {run}");
    }
}
