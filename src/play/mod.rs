//! A person against perfect play. The rules judge each move, and `solve`'s answers make the replies.

mod coins;
mod fibonacci;
mod heaps;
mod rectangles;
mod referee;
mod splits;
#[cfg(test)]
mod tests;
mod wythoff;

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use num_bigint::BigUint;

use crate::catalog;
use crate::catalog::solver::{Question, Solution, Solver};
use crate::rules::fibonacci_nim::FibonacciNim;
use crate::rules::nimber::Rectangles;
pub use referee::NOTHING;
use referee::{Position, Referee};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Person,
    Machine,
}

/// A move from a won position to one that is won for the machine. A game has at most one.
pub struct Blunder {
    /// Which of the person's moves it was, from 1.
    pub number: u64,
    pub from: String,
    pub to: String,
    /// What a winning move would have left.
    pub better: String,
    /// Why `from` is won.
    pub reason: Vec<String>,
}

pub struct Game {
    name: &'static str,
    solver: &'static Solver,
    /// The rules as `solve` takes them.
    question: Question,
    referee: Box<dyn Referee>,
    position: Position,
    /// Of `position`, unless the game is over.
    solution: Option<Solution>,
    to_move: Player,
    persons_moves: u64,
    pub blunder: Option<Blunder>,
}

impl Game {
    /// Refuses a position from which play could pass the limits of `solve`.
    pub fn new(
        name: &'static str,
        solver: &'static Solver,
        question: Question,
        to_move: Player,
    ) -> Result<Self> {
        // It names what is wrong with the options and the heaps, so it comes first.
        let solution = solver.answer(name, &question)?;
        let referee = referee(name, &question)?;
        let position = referee.start(&question)?;
        let solution = referee.some_move(&position).map(|_| solution);
        let (persons_moves, blunder) = (0, None);
        Ok(Self {
            name,
            solver,
            question,
            referee,
            position,
            solution,
            to_move,
            persons_moves,
            blunder,
        })
    }

    /// What a move is, who wins, and how a position is written.
    pub fn rules(&self) -> String {
        let fate = if self.referee.is_misere() { "wins" } else { "loses" };
        let rules = format!("A move {}.\nWhoever cannot move {fate}.", self.referee.rule());
        [&*rules].into_iter().chain(self.referee.notation()).join("\n")
    }

    pub fn position(&self) -> String {
        self.referee.show(&self.position)
    }

    /// `None` once the game is over.
    pub fn to_move(&self) -> Option<Player> {
        self.solution.is_some().then_some(self.to_move)
    }

    /// Who wins with best play from here on, or has won.
    pub fn winner(&self) -> Player {
        let mover_wins = self.solution.as_ref().map(|solution| solution.first_player_wins);
        match (mover_wins.unwrap_or(self.referee.is_misere()), self.to_move) {
            (true, Player::Person) | (false, Player::Machine) => Player::Person,
            _ => Player::Machine,
        }
    }

    /// The position that the person's move leaves, or why it is no move.
    pub fn check(&self, left: Vec<BigUint>) -> Result<Legal> {
        self.referee.after(&self.position, left).map(Legal)
    }

    pub fn play_person(&mut self, Legal(to): Legal) -> Result<()> {
        let (from, better) = (self.position(), self.winning_move()?);
        let solution = self.advance(to)?;
        self.persons_moves += 1;
        if let (Some(better), Some(solution), Player::Machine) = (better, solution, self.winner()) {
            let (number, better) = (self.persons_moves, self.referee.show(&better));
            let (to, reason) = (self.position(), solution.reason);
            self.blunder = Some(Blunder { number, from, to, better, reason });
        }
        Ok(())
    }

    pub fn play_machine(&mut self) -> Result<()> {
        let to = match self.winning_move()? {
            Some(to) => to,
            None => {
                let left = self.referee.some_move(&self.position).context("the game is over")?;
                self.check(left)?.0
            }
        };
        self.advance(to).map(drop)
    }

    fn winning_move(&self) -> Result<Option<Position>> {
        let Some(Solution { move_to: Some(left), .. }) = &self.solution else { return Ok(None) };
        let left = left.iter().map(|number| number.parse()).try_collect()?;
        Ok(Some(self.check(left).context("the formula's move is illegal")?.0))
    }

    /// Returns the solution of the position that is left behind.
    fn advance(&mut self, to: Position) -> Result<Option<Solution>> {
        self.question.position.clone_from(&to.numbers);
        self.question.max_take = to.max_take.or(self.question.max_take);
        let solve = |_| self.solver.answer(self.name, &self.question);
        let solution = self.referee.some_move(&to).map(solve).transpose()?;
        self.position = to;
        self.to_move = match self.to_move {
            Player::Person => Player::Machine,
            Player::Machine => Player::Person,
        };
        Ok(std::mem::replace(&mut self.solution, solution))
    }
}

/// A position that one move reaches.
pub struct Legal(Position);

fn referee(name: &str, question: &Question) -> Result<Box<dyn Referee>> {
    Ok(match name {
        "wythoff" | "wythoff_big" => Box::new(wythoff::Wythoff),
        "octal" => Box::new(catalog::octal::rules(question)?),
        "fibonacci_nim" => Box::new(FibonacciNim { factor: question.factor.unwrap_or(2) }),
        "coin_turning" => Box::new(coins::Coins(catalog::coin_turning::axes(question)?)),
        "nimber" => Box::new(Rectangles),
        _ => match heaps::referee(name, question)? {
            Some(referee) => referee,
            None => bail!("{name} cannot be played"),
        },
    })
}
