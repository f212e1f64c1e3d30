//! Numbers as people type them: `12`, `1e18`, `2.5e3`, `2^64-1`, `1_000`, `-1/3`.

use anyhow::{Context, Result, anyhow, bail, ensure};
use num_bigint::{BigInt, BigUint};
use num_rational::BigRational;
use num_traits::{Signed, Zero};

use super::{excerpt, to_ascii_forms};

/// No number may be written with, or stand for, more digits than this.
pub const MAX_DIGITS: u32 = 100_000;
/// The same for numbers that files hold by the thousand, where `1e99999` would cost too much.
const SHORT_DIGITS: u32 = 400;

/// An integer, a decimal, a power or a fraction, exactly.
pub fn rational(typed: &str) -> Result<BigRational> {
    let (numerator, denominator) = fraction(typed, SHORT_DIGITS)?;
    Ok(BigRational::new(numerator, denominator))
}

pub fn integer(typed: &str) -> Result<BigInt> {
    integer_within(typed, MAX_DIGITS)
}

fn integer_within(typed: &str, most: u32) -> Result<BigInt> {
    let (numerator, denominator) = fraction(typed, most)?;
    ensure!((&numerator % &denominator).is_zero(), "`{}` is not a whole number", excerpt(typed));
    Ok(numerator / denominator)
}

/// A whole number that is not negative.
pub fn natural(typed: &str) -> Result<BigUint> {
    let number = integer(typed)?;
    ensure!(!number.is_negative(), "`{}` is negative", excerpt(typed));
    Ok(number.into_parts().1)
}

/// A whole number that `T` can hold, for example `whole::<u64>`.
pub fn whole<T: TryFrom<BigInt> + num_traits::Bounded + std::fmt::Display>(
    typed: &str,
) -> Result<T> {
    let number = match typed.parse::<i64>() {
        Ok(plain) => plain.into(),
        Err(_) => integer_within(typed, SHORT_DIGITS)?,
    };
    let negative = number.is_negative();
    let shown = || excerpt(typed);
    T::try_from(number).map_err(|_| match negative {
        true if T::try_from(BigInt::from(-1)).is_err() => anyhow!("`{}` is negative", shown()),
        true => anyhow!("`{}` is too small; the limit is {}", shown(), T::min_value()),
        false => anyhow!("`{}` is too large; the limit is {}", shown(), T::max_value()),
    })
}

/// The numbers in `words`, between which spaces, commas, semicolons or brackets may stand.
/// An error names the place, as in "heap 2" for the `noun` "heap".
pub fn list<T>(words: &[String], noun: &str, read: fn(&str) -> Result<T>) -> Result<Vec<T>> {
    let text = to_ascii_forms(&words.join(" "));
    for word in text.split_whitespace() {
        // Heaps of `1,000` would be read as 1 and 0.
        let is_group = |digits: &str| digits.len() == 3 && digits.starts_with('0');
        if word.split(',').skip(1).any(is_group) {
            bail!(
                "`{}` may be one number or several; write one number without commas",
                excerpt(word)
            );
        }
    }
    let items = text.split(|c: char| c.is_whitespace() || ",;[](){}".contains(c));
    let read = |(place, item)| read(item).with_context(|| format!("{noun} {place}"));
    (1..).zip(items.filter(|item| !item.is_empty())).map(read).collect()
}

/// Numerator and denominator, not reduced: a gcd of long numbers is slow.
fn fraction(typed: &str, most: u32) -> Result<(BigInt, BigInt)> {
    let plain = to_ascii_forms(typed.trim()).replace('_', "").to_ascii_lowercase();
    let (above, below) = plain.split_once('/').unwrap_or((&plain, "1"));
    let term = |text| term(text, most);
    let quotient = || -> Result<_> {
        if let Some((power, offset)) = split_offset(&plain) {
            let ((a, b), (c, d)) = (term(power)?, term(offset)?);
            return Ok((a * &d + c * &b, b * d));
        }
        let ((a, b), (c, d)) = (term(above)?, term(below)?);
        ensure!(!c.is_zero(), "divides by zero");
        Ok((a * d, b * c))
    };
    quotient().map_err(|fault| anyhow!("`{}` {fault}", excerpt(typed)))
}

/// The parts of `1e9+7`. Only a power takes an offset: `1-9` is more likely a range.
fn split_offset(text: &str) -> Option<(&str, &str)> {
    let (power, offset) = text.split_at(text.rfind(['+', '-'])?);
    let is_power = power.contains(['e', '^']) && power.ends_with(|c: char| c.is_ascii_digit());
    is_power.then_some((power, offset))
}

const MALFORMED: &str = "is not a number";

/// A signed decimal with an optional exponent, or a power.
fn term(text: &str, most: u32) -> Result<(BigInt, BigInt)> {
    let check_length = |digits: f64| {
        ensure!(digits <= f64::from(most), "has more than the limit of {most} digits");
        Ok(())
    };
    let digits = |text: &str| -> Result<BigInt> {
        ensure!(!text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()), MALFORMED);
        check_length(text.len() as f64)?;
        Ok(text.parse()?)
    };
    let (sign, text) = match text.strip_prefix('-') {
        Some(rest) => (-1, rest),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    };
    if let Some((base, exponent)) = text.split_once('^') {
        let (base, exponent) = (digits(base)?, exponent.parse::<u32>().ok().context(MALFORMED)?);
        check_length(base.bits().saturating_sub(1) as f64 * f64::from(exponent) * 2f64.log10())?;
        return Ok((sign * base.pow(exponent), 1.into()));
    }
    let (mantissa, exponent) = text.split_once('e').unwrap_or((text, "0"));
    let (units, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let value = sign * digits(&[units, decimals].concat())?;
    let shift = i64::from(exponent.parse::<i32>().ok().context(MALFORMED)?) - decimals.len() as i64;
    check_length((shift + units.len() as i64 + decimals.len() as i64).abs() as f64)?;
    let scale = BigInt::from(10).pow(shift.unsigned_abs() as u32);
    Ok(if shift < 0 { (value, scale) } else { (value * scale, 1.into()) })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::random::property_config;

    #[test]
    fn reads_the_usual_spellings() {
        for typed in
            ["1000", "1e3", "1E+3", "10^3", "1_000", "+1000.0", "0.1e4", "2000/2", "１０００"]
        {
            assert_eq!(whole::<u64>(typed).unwrap(), 1000, "{typed}");
        }
        assert_eq!(whole::<u64>("2^64-1").unwrap(), u64::MAX);
        assert_eq!(whole::<u64>("1e+9+7").unwrap(), 1_000_000_007);
        assert!(rational("1-9").is_err() && rational("2^3-1/2").is_err());
        assert_eq!(rational("-.25").unwrap().to_string(), "-1/4");
        assert_eq!(rational("1.5/-2").unwrap().to_string(), "-3/4");
    }

    #[test]
    fn each_fault_is_named() {
        let error = |typed| whole::<u8>(typed).unwrap_err().to_string();
        assert_eq!(error("-3"), "`-3` is negative");
        assert_eq!(error("2.5"), "`2.5` is not a whole number");
        assert_eq!(error("256"), "`256` is too large; the limit is 255");
        assert_eq!(error("1/0"), "`1/0` divides by zero");
        assert_eq!(error("three"), "`three` is not a number");
        assert_eq!(error("1e999999999"), "`1e999999999` has more than the limit of 400 digits");
        assert_eq!(error("9^999999999"), "`9^999999999` has more than the limit of 400 digits");
        assert!(error("1e99999/1e99999").ends_with("limit of 400 digits"));
        assert!(natural("1e99999").is_ok() && natural("1e100000").is_err());
    }

    #[test]
    fn a_list_takes_any_separators_but_refuses_thousands() {
        let read =
            |text: &str| list(&[text.into()], "heap", whole::<u64>).map_err(|e| format!("{e:#}"));
        assert_eq!(read("[3，4; 5e2]"), Ok(vec![3, 4, 500]));
        assert_eq!(read("3,-4").unwrap_err(), "heap 2: `-4` is negative");
        assert!(read("1,000,000").unwrap_err().contains("one number or several"));
    }

    proptest! {
        #![proptest_config(property_config())]

        #[test]
        fn any_text_is_read_or_refused_by_name(typed in "[-+0-9e.^/_ x，]{0,7}") {
            if let Err(error) = rational(&typed) {
                prop_assert!(error.to_string().contains(&typed));
            }
        }

        #[test]
        fn printing_and_reading_agree(above in any::<i64>(), below in 1..i64::MAX) {
            let number = BigRational::new(above.into(), below.into());
            prop_assert_eq!(rational(&number.to_string()).unwrap(), number);
        }
    }
}
