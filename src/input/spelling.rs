//! How the numbers behind an input are written and read.

use std::fmt::Write;

use num_bigint::BigInt;
use num_traits::Signed;

use super::to_index;
use crate::text::{excerpt, number::MAX_DIGITS};

#[derive(Clone, PartialEq)]
pub enum Spelling {
    /// With this many decimals. The number behind a real counts units of its last one.
    Number(u32),
    /// Written with no space between them.
    Letters(Vec<String>),
    Words(Vec<String>),
}

impl Spelling {
    pub const INTEGER: Self = Self::Number(0);

    pub fn is_number(&self) -> bool {
        matches!(self, Self::Number(_))
    }

    pub fn is_letters(&self) -> bool {
        matches!(self, Self::Letters(_))
    }

    /// The letters or the words. Empty for numbers.
    pub fn choices(&self) -> &[String] {
        match self {
            Self::Number(_) => &[],
            Self::Letters(all) | Self::Words(all) => all,
        }
    }

    pub fn write(&self, text: &mut String, number: &BigInt) {
        match (self, i64::try_from(number)) {
            // Several times faster than writing the `BigInt`.
            (Self::Number(0), Ok(small)) => _ = write!(text, "{small}"),
            (Self::Number(0), Err(_)) => _ = write!(text, "{number}"),
            (&Self::Number(decimals), _) => {
                let digits = number.magnitude().to_string();
                let zeros = (decimals as usize + 1).saturating_sub(digits.len());
                text.extend(number.is_negative().then_some('-'));
                text.extend(std::iter::repeat_n('0', zeros).chain(digits.chars()));
                text.insert(text.len() - decimals as usize, '.');
            }
            _ => *text += &self.choices()[to_index(number)],
        }
    }

    pub fn show(&self, number: &BigInt) -> String {
        let mut text = String::new();
        self.write(&mut text, number);
        text
    }

    /// Stricter than `text::number`: the programs under test take no `1e9`.
    pub fn read(&self, token: &str) -> Result<BigInt, String> {
        let &Self::Number(decimals) = self else {
            let place = self.choices().iter().position(|choice| choice == token);
            return place.map(BigInt::from).ok_or_else(|| refusal(token, "allowed"));
        };
        let is_plain = token.len() <= 2 * MAX_DIGITS as usize && !token.contains('_');
        if decimals == 0 {
            let small = token.parse::<i64>().ok().map(BigInt::from);
            let number = small.or_else(|| is_plain.then(|| token.parse().ok()).flatten());
            return number.ok_or_else(|| refusal(token, "an integer"));
        }
        let (whole, fraction) = token.split_once('.').unwrap_or((token, ""));
        let fraction = fraction.trim_end_matches('0');
        let zeros = (decimals as usize).checked_sub(fraction.len());
        let zeros = zeros.filter(|_| is_plain && whole.ends_with(|c: char| c.is_ascii_digit()));
        let number =
            zeros.and_then(|zeros| [whole, fraction, &"0".repeat(zeros)].concat().parse().ok());
        number.ok_or_else(|| refusal(token, &format!("a number of at most {decimals} decimals")))
    }
}

fn refusal(token: &str, wanted: &str) -> String {
    format!("`{}` is not {wanted}", excerpt(token))
}
