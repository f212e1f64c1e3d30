//! `solve` for a game on heaps: by its snippet, or by search.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use rand::RngExt;

use super::{HeapGame, Limit};
use crate::catalog::solver::{Question, Solution, to_strings};
use crate::oracle::{Oracle, Rules};
use crate::rules::heaps::taken;
use crate::terminal::counted;

/// The most numbers, over all positions, that `solve --oracle` may remember.
const ORACLE_NUMBERS: usize = 4_000_000;

/// The most moves that it may look at, times the numbers in each.
const ORACLE_STEPS: u64 = 400_000_000;

impl HeapGame {
    pub fn solve(&self, question: &Question) -> Result<Solution> {
        if let Some(count) = self.heaps {
            question.expect_heaps(count)?;
        }
        let heaps = question.heaps()?;
        let limit = self.limit_from(question.max_take, question.max_heaps)?;
        let (wins, move_to, reason) = if question.by_oracle {
            let rules = (self.rules)(limit);
            let misere = rules.is_misere();
            let (wins, moves, reason) = with_oracle(rules, &heaps, heaps.len(), misere)?;
            (wins, moves.into_iter().next(), reason)
        } else {
            let answer = (self.snippet)(&heaps, limit);
            (answer.wins, answer.move_to, (self.explain)(&heaps, limit))
        };
        Ok(Solution {
            first_player_wins: wins,
            move_in_words: move_to.as_ref().and_then(|to| takes_in_words(&heaps, to)),
            move_to: move_to.map(to_strings),
            reason,
        })
    }

    /// The value of whichever option this game needs, or 0 if it needs none.
    pub fn limit_from(&self, max_take: Option<u64>, max_heaps: Option<u64>) -> Result<u64> {
        match self.limit {
            None => Ok(0),
            Some(Limit::MaxTake) => {
                max_take.context("this game needs --max-take K: the most stones that a move takes")
            }
            Some(Limit::MaxHeaps) => max_heaps
                .context("this game needs --max-heaps K: the most heaps that a move takes from"),
        }
    }
}

/// Searches from `position`, of about `numbers` numbers, within a few seconds and a few hundred
/// megabytes. Gives the verdict, the winning moves, and the reason to print.
pub fn with_oracle<R: Rules>(
    rules: R,
    position: &R::Position,
    numbers: usize,
    misere: bool,
) -> Result<(bool, Vec<R::Position>, Vec<String>)> {
    let numbers = numbers.max(1);
    let (most_positions, most_moves) = (ORACLE_NUMBERS / numbers, ORACLE_STEPS / numbers as u64);
    let advice = "the position is too large for --oracle";
    let past_moves =
        format!("{advice}: the search passes its budget of {}", counted(most_moves, "move"));
    // The margin is for the error of the estimate.
    ensure!(moves_in_sight(&rules, position, most_moves / 500) / 4 <= most_moves, past_moves);
    let rules = Metered { rules, moves_left: most_moves.into() };
    let mut oracle = Oracle::with_budget(rules, most_positions);
    let value = oracle.value(position).context(advice)?;
    let moves = match misere {
        true => oracle.winning_moves_misere(position)?,
        false => oracle.winning_moves(position)?,
    };
    ensure!(oracle.rules().moves_left.get() > 0, past_moves);
    let mut reason = vec![format!(
        "a search of {} found {}",
        counted(oracle.positions() as u64, "position"),
        counted(moves.len() as u64, "winning move")
    )];
    reason.extend((!misere).then(|| format!("the Grundy value is {}", value.grundy)));
    Ok((if misere { value.wins_misere } else { value.wins }, moves, reason))
}

/// Follows about `sample` moves from positions picked at random, and estimates how many moves
/// lead from all the positions that it has met. A whole search follows those and more.
fn moves_in_sight<R: Rules>(rules: &R, start: &R::Position, sample: u64) -> u64 {
    let mut random = crate::random::generator(0, "sample of moves", 0);
    let (mut met, mut waiting) = (HashSet::new(), vec![start.clone()]);
    let (mut followed, mut opened) = (0, 0);
    while followed < sample && !waiting.is_empty() {
        let from = waiting.swap_remove(random.random_range(0..waiting.len()));
        opened += 1;
        let _ = rules.moves(&from, |to| {
            followed += 1;
            if met.insert(to.clone()) {
                waiting.push(to.clone());
            }
            if followed < sample { Ok(()) } else { Err(()) }
        });
    }
    met.len() as u64 * followed / opened.max(1)
}

/// Offers no more moves once they are used up. The search then ends at once, and is void.
struct Metered<R> {
    rules: R,
    moves_left: std::cell::Cell<u64>,
}

impl<R: Rules> Rules for Metered<R> {
    type Position = R::Position;

    fn moves<E>(
        &self,
        from: &R::Position,
        mut visit: impl FnMut(&R::Position) -> Result<(), E>,
    ) -> Result<(), E> {
        if self.moves_left.get() == 0 {
            return Ok(());
        }
        self.rules.moves(from, |to| {
            self.moves_left.set(self.moves_left.get().saturating_sub(1));
            visit(to)
        })
    }
}

fn takes_in_words(from: &[u64], to: &[u64]) -> Option<String> {
    let takes = taken(from, to)?;
    if let [take] = takes[..] {
        return Some(format!("take {take}"));
    }
    let parts = (1..).zip(takes).filter(|&(_, take)| take > 0);
    let parts = parts.map(|(place, take)| format!("{take} from heap {place}")).join(" and ");
    Some(format!("take {parts}"))
}
