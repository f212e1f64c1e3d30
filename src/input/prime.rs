//! Primes below 2^64.

use num_bigint::BigInt;

/// As witnesses, these expose every composite number below 2^64.
const FIRST_PRIMES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];

/// The test of Miller and Rabin. False outside `u64`.
pub fn is_prime(number: &BigInt) -> bool {
    let Ok(number @ 2..) = u64::try_from(number) else { return false };
    if let Some(&factor) = FIRST_PRIMES.iter().find(|&&prime| number.is_multiple_of(prime)) {
        return factor == number;
    }
    let times = |a: u64, b: u64| (u128::from(a) * u128::from(b) % u128::from(number)) as u64;
    let twos = (number - 1).trailing_zeros();
    let odd = (number - 1) >> twos;
    // The first four are enough below 3,215,031,751.
    let witnesses = if number < 1 << 31 { &FIRST_PRIMES[..4] } else { &FIRST_PRIMES };
    witnesses.iter().all(|&base| {
        let bits = (0..=odd.ilog2()).rev().map(|bit| odd >> bit & 1 == 1);
        let power = bits.fold(1, |x, is_set| times(times(x, x), if is_set { base } else { 1 }));
        let squares = std::iter::successors(Some(power), |&x| Some(times(x, x)));
        power == 1 || squares.take(twos as usize).any(|x| x == number - 1)
    })
}

#[test]
fn agrees_with_trial_division_and_sees_through_strong_pseudoprimes() {
    for number in (0..3000_u64).chain((1 << 31) - 50..(1 << 31) + 50) {
        let expected = number > 1 && (2..=number.isqrt()).all(|factor| number % factor != 0);
        assert_eq!(is_prime(&number.into()), expected, "{number}");
    }
    for composite in [151 * 751 * 28_351, 149_491 * 747_451 * 34_233_211_u64] {
        assert!(!is_prime(&composite.into()));
    }
    assert!(is_prime(&(u64::MAX - 58).into()) && !is_prime(&(-7).into()));
}
