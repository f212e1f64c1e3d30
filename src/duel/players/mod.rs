//! The players. Each is given an observation and a generator of its own, and nothing else.

mod belief;
mod classic;
mod planning;

use anyhow::{Result, anyhow, bail};
use itertools::Itertools;
use rand::seq::IndexedRandom;

use super::choice::{Choice, Decision};
use super::sight::Observation;
use crate::equilibrium::payoff::to_float;
use crate::random::Generator;
use crate::rules::coin_duel::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Random,
    Greedy,
    Maximin,
    Minimax,
    Nash,
    Selfish,
    Bayes,
    /// Its moves are typed, and given to the match.
    Human,
}

impl Kind {
    /// All that play by themselves.
    pub const ALL: [Self; 7] = [
        Self::Random,
        Self::Greedy,
        Self::Maximin,
        Self::Minimax,
        Self::Nash,
        Self::Selfish,
        Self::Bayes,
    ];

    pub fn name(self) -> &'static str {
        ["random", "greedy", "maximin", "minimax", "nash", "selfish", "bayes", "human"]
            [self as usize]
    }

    pub fn find(typed: &str) -> Result<Self> {
        Self::find_among(typed, &Self::ALL)
    }

    pub fn find_with_human(typed: &str) -> Result<Self> {
        Self::find_among(typed, &[&Self::ALL[..], &[Self::Human]].concat())
    }

    fn find_among(typed: &str, kinds: &[Self]) -> Result<Self> {
        let names = || kinds.iter().map(|kind| kind.name());
        let found = crate::names::find("player", typed, names().zip(kinds));
        found.copied().map_err(|error| anyhow!("{error} (there are {})", names().join(", ")))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Strategy {
    pub kind: Kind,
    /// The plies that `minimax` searches.
    pub depth: usize,
}

/// A strategy, with the plans that it keeps from turn to turn of one match.
pub struct Mind {
    strategy: Strategy,
    plans: planning::Plans,
}

impl Mind {
    pub fn new(strategy: Strategy) -> Self {
        Self { strategy, plans: planning::Plans::default() }
    }

    pub fn decide(&mut self, seen: &Observation) -> Result<Decision> {
        Ok(match self.strategy.kind {
            Kind::Random => classic::random(),
            Kind::Greedy => classic::greedy(seen),
            Kind::Maximin => classic::look_ahead(seen, 1),
            Kind::Minimax => classic::look_ahead(seen, self.strategy.depth.div_ceil(2)),
            Kind::Nash => self.plans.nash(seen)?,
            Kind::Selfish => self.plans.selfish(seen)?,
            Kind::Bayes => self.plans.bayes(seen)?,
            Kind::Human => bail!("no move was typed"),
        })
    }
}

pub struct Player {
    mind: Mind,
    generator: Generator,
}

impl Player {
    pub fn new(strategy: Strategy, generator: Generator) -> Self {
        Self { mind: Mind::new(strategy), generator }
    }

    pub fn choose(&mut self, seen: &Observation) -> Result<(Move, Decision)> {
        let decision = self.mind.decide(seen)?;
        let step = match &decision.choice {
            Choice::Sure(step) => *step,
            Choice::Mixed(mix) => {
                mix.choose_weighted(&mut self.generator, |(_, share)| to_float(share))?.0
            }
        };
        Ok((step, decision))
    }
}
