//! The one-line language of `stress --input`, which `docs/input-language.md` describes.
//!
//! [`Spec::parse`] reads a spec. [`Spec::generate`], [`Spec::largest`] and [`Spec::read`] give an
//! [`Input`] that obeys it, and [`Spec::shrink`] reduces one that fails. [`shrink_text`] does its
//! best for a text that has no spec.

mod expression;
mod fault;
#[allow(dead_code)]
mod fields;
mod generate;
mod graph;
mod parse;
mod pick;
mod read;
mod scope;
mod shrink;
mod spec;
mod survey;
#[cfg(test)]
mod tests;
#[allow(dead_code)]
mod typed;
mod values;

use anyhow::Result;
use num_bigint::BigInt;

use crate::random::Generator;
use fault::Fault;
#[allow(unused_imports)]
pub use fields::{Field, Length, Shape, Size, SizeOperator};
use generate::Mode;
pub use shrink::{Trial, shrink_text};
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
        let explain = |fault: Fault| fault.in_spec(typed);
        let mut spec = parse::parse(typed).map_err(explain)?;
        let random = &mut crate::random::generator(0, "probe", 0);
        (_, spec.least_size) = generate::generate(&spec, random, Mode::Probe).map_err(explain)?;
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
        Ok(Input { values: read::read(self, text)?, text: text.to_owned() })
    }

    /// The text of a minimal input that obeys the spec and fails.
    ///
    /// `failing` is taken to fail, and no text is tried twice. The result is the last text for
    /// which `trial` said [`Trial::Fails`], or that of `failing` if there was none.
    pub fn shrink(&self, failing: &Input, trial: impl FnMut(&str) -> Trial) -> String {
        shrink::shrink_input(self, failing, trial)
    }

    fn draw(&self, random: &mut Generator, mode: Mode) -> Result<Input> {
        let values = generate::generate(self, random, mode);
        let (values, _) = values.map_err(|fault| fault.in_spec(&self.source))?;
        Ok(Input { text: values.write(self), values })
    }
}

#[allow(dead_code)]
impl Spec {
    pub fn fields(&self) -> Vec<Field> {
        fields::fields(self, &self.body)
    }

    /// One for each of [`Self::fields`].
    pub fn values(&self, input: &Input) -> Vec<Value> {
        typed::typed(self, &input.values.numbers, &mut input.values.rows(self), self.body.len())
    }

    /// The input with these values, unless they break the spec.
    pub fn write(&self, values: &[Value]) -> Result<Input> {
        let mut flat = Values::default();
        typed::flatten(self, &self.body, values, &mut flat)?;
        let input = self.read(&flat.write(self))?;
        anyhow::ensure!(self.values(&input) == values, "a count does not fit what it counts");
        Ok(input)
    }
}

/// A count or an index that is known to be in range; any other number gives an absurdly large one.
fn to_index(number: &BigInt) -> usize {
    number.try_into().unwrap_or(usize::MAX)
}
