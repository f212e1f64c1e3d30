//! `grundy play`

use std::io::{self, BufRead, IsTerminal, Read, Write};

use anyhow::{Context, Result, ensure};
use console::style;
use num_bigint::BigUint;

use super::common::Outcome;
use super::solve::Setup;
use crate::play::{Blunder, Game, NOTHING, Player};
use crate::text::{self, MEBIBYTE, number};

const LINE_LIMIT: u64 = 16 * MEBIBYTE;

/// Play any game of `solve` against perfect play, and see where the win was thrown away
#[derive(clap::Args)]
#[command(after_help = "Example:\n  grundy play nim 3 4 5\n  grundy play kayles 9\n  \
grundy play bash 20 --max-take 4 --second")]
pub struct Args {
    #[command(flatten)]
    setup: Setup,
    /// Let grundy make the first move
    #[arg(long)]
    second: bool,
}

pub fn run(args: Args) -> Result<Outcome> {
    let (name, solver, question) = args.setup.question("play")?;
    let starter = if args.second { Player::Machine } else { Player::Person };
    let mut game = Game::new(name, solver, question, starter)?;
    let had_a_win = game.winner() == Player::Person;
    outln!("{}", game.rules());
    outln!("Type each move as the position that it leaves, or `quit`.\n");
    outln!("start    {}", game.position());
    while let Some(player) = game.to_move() {
        if player == Player::Machine {
            game.play_machine()?;
            outln!("grundy   {}", game.position());
            continue;
        }
        let Some(line) = ask()? else { break };
        match numbers(&line).and_then(|left| game.check(left)) {
            Ok(legal) => game.play_person(legal)?,
            Err(reason) => outln!("{}  {reason:#}", style("illegal").red()),
        }
    }
    review(&game, had_a_win, starter);
    Ok(Outcome::Passed)
}

/// The next line that is not blank, or `None` if the person has left.
fn ask() -> Result<Option<String>> {
    const PROMPT: &str = "you      ";
    // Otherwise nothing echoes the moves, and the record of the game would lack them.
    let is_live = io::stdin().is_terminal() && io::stdout().is_terminal();
    loop {
        if is_live {
            out!("{PROMPT}");
            io::stdout().flush()?;
        }
        let mut bytes = Vec::new();
        let mut input = io::stdin().lock().take(LINE_LIMIT);
        if input.read_until(b'\n', &mut bytes).context("cannot read your move")? == 0 {
            out!("{}", if is_live { "\n" } else { "" });
            return Ok(None);
        }
        ensure!(input.limit() > 0, "a move is longer than the limit of {LINE_LIMIT} bytes");
        let line = text::decode(&bytes).trim().to_owned();
        if line.is_empty() {
            continue;
        }
        if !is_live {
            outln!("{PROMPT}{line}");
        }
        return Ok((!is_one_of(&line, &["quit", "q", "exit", "resign"])).then_some(line));
    }
}

fn is_one_of(line: &str, words: &[&str]) -> bool {
    words.iter().any(|word| line.eq_ignore_ascii_case(word))
}

fn numbers(line: &str) -> Result<Vec<BigUint>> {
    if is_one_of(line, &[NOTHING, "none"]) {
        return Ok(Vec::new());
    }
    number::list(&[line.into()], "number", number::natural)
}

fn review(game: &Game, had_a_win: bool, starter: Player) {
    let result = match (game.to_move(), game.winner()) {
        (None, Player::Person) => "You win.",
        (None, Player::Machine) => "grundy wins.",
        (Some(_), Player::Person) => "You left a game that you could still win.",
        (Some(_), Player::Machine) => "You left a lost game.",
    };
    outln!("\n{}", style(result).bold());
    if let Some(Blunder { number, from, to, better, reason }) = &game.blunder {
        outln!("You threw the win away on move {number}.");
        outln!("from     {from}\nyou left {to}\nwinning  {better}");
        outln!("why      {}", reason.join("\n         "));
    } else if !had_a_win {
        let other_side = if starter == Player::Person { "with" } else { "without" };
        outln!("It was lost from the start. Take the other side: play it {other_side} --second.");
    }
}
