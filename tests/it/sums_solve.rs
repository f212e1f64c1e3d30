//! `grundy solve` for subtraction, octal and coin-turning games, and for nimbers.

use crate::common::{Run, grundy};

fn solve(call: &str) -> Run {
    grundy(&["solve"].into_iter().chain(call.split(' ')).collect::<Vec<_>>())
}

fn transcript(calls: &[&str], status: i32) -> String {
    let entry = |call: &&str| {
        let run = solve(call).expect_status(status);
        format!("$ {call}\n{}{}", run.stdout, run.stderr)
    };
    calls.iter().map(entry).collect()
}

#[test]
fn a_variants_name_is_its_game() {
    for (name, in_full) in [
        ("Kayles", "octal --octal 0.77"),
        ("dawsons-chess", "octal --octal 0.137"),
        ("mock_turtles", "coin-turning --variant mock-turtles"),
    ] {
        let answer = |game| solve(&format!("{game} 5 9")).expect_status(0).stdout;
        assert_eq!(answer(name), answer(in_full));
    }
    assert!(solve("kayles 5 --octal 0.137").expect_status(2).stderr.contains("rules of its own"));
}

#[test]
fn answers() {
    insta::assert_snapshot!(transcript(
        &[
            "subtraction 1 0 --take 2,5",
            "subtraction 1e15 4 --take 1,3,1e18",
            "subtraction 6 5 --take 4,3,1 --oracle",
            "octal 0 1 --octal .7",
            "octal 8 --variant Grundys_Game",
            "octal 3 9 --variant kayles --oracle",
            "nimber 18446744073709551615 18446744073709551615",
            "nimber 2 3 1 1",
            "nimber 3 2 2 2 --oracle",
            "coin-turning 3 --variant turning-turtles",
            "coin-turning 63 15 --variant ruler",
            "coin-turning 3 3 1 2 --variant ruler,twins --oracle",
        ],
        0
    ));
}

#[test]
fn refusals() {
    insta::assert_snapshot!(transcript(
        &[
            "subtraction 5",
            "subtraction 5 --take 0,1",
            "subtraction 1e18 --take 1,1e9",
            "octal 5",
            "octal 5 --octal 0.77 --variant kayles",
            "octal 5 --octal 0.79",
            "octal 5 --variant keyles",
            "octal 1e7 --variant grundys-game",
            "nimber 1 2 3",
            "coin-turning 1 2",
            "coin-turning 1 1 --variant ruler",
            "coin-turning 1 2 --variant rular",
            "coin-turning 1 2 --variant ruler,ruler,ruler",
            "coin-turning 1 2 3 --variant turning-corners",
            "coin-turning 1 1e5 --variant turning-corners",
            "coin-turning 1e19 --variant twins",
            "coin-turning 1048575 524287 --variant ruler",
            "coin-turning 64 --variant twins --oracle",
        ],
        2
    ));
}

#[test]
fn the_search_confirms_each_verdict_and_move() {
    for (game, positions) in [
        ("subtraction --take 2,5,6", ["11 4", "7 9 1", "1 11"]),
        ("octal --octal 4.37", ["6 3", "7", "4 4"]),
        ("octal --variant dawsons-chess", ["13", "8", "3 0 10"]),
        ("nimber", ["2 3 3 3", "2 2 1 3", "4 2 1 1"]),
        ("coin-turning --variant mock-turtles", ["0 3 9", "0 1 2 3", "4 5 7"]),
        ("coin-turning --variant ruler,turning-turtles", ["3 1 1 2", "0 0 2 0", "1 1 3 2"]),
    ] {
        let ask = |position: &str, how: &str| solve(&format!("{game} {position} {how}")).json();
        for position in positions {
            let answer = ask(position, "--json");
            assert_eq!(
                answer["winner"],
                ask(position, "--json --oracle")["winner"],
                "{game} {position}"
            );
            assert_eq!(answer["winner"] == "first", answer["move_to"].is_array());
            if let Some(to) = answer["move_to"].as_array().filter(|to| !to.is_empty()) {
                let to: Vec<_> = to.iter().filter_map(|number| number.as_str()).collect();
                assert_eq!(
                    ask(&to.join(" "), "--json --oracle")["winner"],
                    "second",
                    "{game} {position}"
                );
            }
        }
    }
}
