//! The one-line language of `stress --input`, which `docs/input-language.md` describes.
//!
//! [`Spec::parse`] reads a spec. [`Spec::generate`], [`Spec::largest`], [`Spec::read`] and
//! [`Spec::write`] give an [`Input`] that obeys it, and [`Spec::shrink`] reduces one that fails.
//! All of them are one walk over the spec, in `walk`, each with its own source of values.
//! [`shrink_text`] does its best for a text that has no spec.

mod domain;
mod expression;
mod fault;
mod fields;
mod fit;
mod forecast;
mod graph;
mod interval;
mod narrow;
mod parse;
mod prime;
mod rules;
mod scope;
mod shrink;
mod source;
mod spec;
mod spelling;
mod survey;
#[cfg(test)]
mod tests;
mod typed;
mod values;
mod walk;

use anyhow::{Result, anyhow};
use num_bigint::BigInt;

use crate::random::Generator;
use fault::Fault;
pub use fields::{Field, Length, Shape, Size, SizeOperator};
pub use shrink::{Difference, Trial, shrink_text};
use source::Mode;
pub use spec::Spec;
pub use typed::Value;
use values::Values;

/// The most numbers and letters in one input, and so the largest count.
const MAX_NUMBERS: usize = 10_000_000;

/// A text that obeys a spec. Pass it only to the spec that made it.
#[derive(Clone)]
pub struct Input {
    text: String,
    values: Values,
}

impl Input {
    pub fn text(&self) -> &str {
        &self.text
    }
}

impl Spec {
    /// Refuses a spec that is malformed, too large or impossible to obey, and shows the column.
    pub fn parse(typed: &str) -> Result<Self> {
        let explain = |fault: Fault| with_way_out(&fault, typed);
        let mut spec = parse::parse(typed).map_err(explain)?;
        let random = &mut crate::random::generator(0, "probe", 0);
        (_, spec.least_size) = source::generate(&spec, random, Mode::Probe).map_err(explain)?;
        Ok(spec)
    }

    /// A random input. `case` counts from 0: the first ones are tiny, and from 100 on every value
    /// of the spec can come up.
    pub fn generate(&self, random: &mut Generator, case: u64) -> Result<Input> {
        self.draw(random, Mode::Growing { case })
    }

    /// An input with every count at its maximum. In case 0 so is every value; later ones vary.
    pub fn largest(&self, random: &mut Generator, case: u64) -> Result<Input> {
        self.draw(random, Mode::Largest { case })
    }

    /// Takes `text` as an input, or names the line on which it breaks the spec.
    pub fn read(&self, text: &str) -> Result<Input> {
        source::read(self, text)
    }

    /// The text of a minimal input that obeys the spec and fails.
    ///
    /// `failing` is taken to fail, and no text is tried twice. The result is the last text for
    /// which `trial` said that it fails, or that of `failing` if there was none.
    /// It is quicker if it is told where the output for `failing` goes wrong.
    pub fn shrink(
        &self,
        failing: &Input,
        difference: Option<Difference>,
        trial: impl FnMut(&str) -> Trial,
    ) -> String {
        shrink::shrink_input(self, failing, difference, trial)
    }

    fn draw(&self, random: &mut Generator, mode: Mode) -> Result<Input> {
        let drawn = source::generate(self, random, mode);
        Ok(drawn.map_err(|fault| with_way_out(&fault, &self.source))?.0)
    }

    pub fn fields(&self) -> Vec<Field> {
        fields::fields(self, 0)
    }

    /// One for each of [`Self::fields`].
    pub fn values(&self, input: &Input) -> Vec<Value> {
        typed::typed(self, &input.values, 0, &mut 0)
    }

    /// The input with these values, unless they break the spec.
    pub fn write(&self, values: &[Value]) -> Result<Input> {
        source::write(self, values)
            .map_err(|fault| anyhow!("the values break the spec: {}", fault.message))
    }
}

/// A typo cannot be told from a wish for more than the language has, so each fault gets this.
fn with_way_out(fault: &Fault, spec: &str) -> anyhow::Error {
    let way_out = "for what a spec cannot say, write a generator and pass it to `stress --gen`";
    anyhow!("{}\n{way_out}", fault.in_spec(spec))
}

/// A count or an index that is known to be in range; any other number gives an absurdly large one.
fn to_index(number: &BigInt) -> usize {
    number.try_into().unwrap_or(usize::MAX)
}
