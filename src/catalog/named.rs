//! The rules that a game's name stands for, where a position is a list of heaps.

use anyhow::{Result, bail};

use super::heap_game::HeapGame;
use super::{HEAP_GAMES, euclid, octal, wythoff};
use crate::rules::octal::Octal;

pub enum Named {
    Heaps(&'static HeapGame),
    Octal(Octal),
    Fibonacci,
}

/// The name of the game's snippet, and its rules.
pub fn find(typed: &str) -> Result<(&'static str, Named)> {
    let name = crate::names::find("game", typed, super::names())?.name;
    let heap_game = HEAP_GAMES.iter().find(|(entry, _)| entry.name == name);
    let rules = match (name, heap_game) {
        (_, Some((_, game))) => Named::Heaps(game),
        ("wythoff_big", _) => Named::Heaps(&wythoff::GAME),
        ("euclid", _) => Named::Heaps(&euclid::GAME),
        ("fibonacci_nim", _) => Named::Fibonacci,
        ("octal", _) => match octal::variant(typed) {
            Ok(rules) => Named::Octal(rules),
            Err(_) => bail!("`{typed}` is a family of games; give --octal CODE in place of --game"),
        },
        ("subtraction", _) => {
            bail!("`{typed}` is a family of games; give --take LIST in place of --game")
        }
        _ => bail!("`{typed}` is not played on heaps; write its moves in a rules file"),
    };
    Ok((name, rules))
}
