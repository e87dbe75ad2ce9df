//! Checking a foreign public key. Everything here is public, and takes variable time.

use core::ops::ControlFlow;

use super::curve::Curve;
use super::primes::{PRIMES, Prime};
use crate::Error;
use crate::kernels::field::integer::is_reduced;
use crate::kernels::field::{Field, Integer};

/// Accepts the Montgomery form of a supersingular curve's A, other than 0.
pub(super) fn check<F: Field>(field: F, coefficient: &Integer) -> Result<(), Error> {
    if !is_reduced(coefficient) {
        return Err(Error::InvalidPublicKey("its value is out of range, not below the prime"));
    }
    if *coefficient == [0; 8] {
        return Err(Error::InvalidPublicKey("it is all zero, the starting curve that hides no secret"));
    }
    let curve = Curve::from_coefficient(field, coefficient);
    if (field.is_zero::<0>(&curve.a_d) | field.is_zero::<1>(&curve.a_d)).to_bool() {
        return Err(Error::InvalidPublicKey("its curve is singular"));
    }
    if !is_supersingular(&curve) {
        return Err(Error::InvalidPublicKey("its curve is ordinary, not supersingular"));
    }
    Ok(())
}

/// 4√p is below 2^258.
const DECISIVE_BITS: u32 = 258;

/// The product of the primes from here on has 10 bits more than that, so they seldom fail to decide.
const FIRST_LARGE_PRIME: usize = 41;

/// Looks for a point whose order divides p + 1 and exceeds 4√p. By Hasse's bound, the group then has
/// p + 1 points. A point whose order does not divide p + 1 shows the opposite.
fn is_supersingular<F: Field>(curve: &Curve<F>) -> bool {
    let f = curve.field;
    let mut x = F::ONE;
    loop {
        // Multiplying keeps the sum short, as the field asks.
        x = f.mul(&f.add(&x, &F::ONE), &F::ONE);
        let mut point = f.pick::<0, 0>(&x, &F::ONE);
        curve.quadruple(&mut point);
        let mut search = Search { curve, order: 1, shifted_out: 0 };
        if let ControlFlow::Break(verdict) = search.split(&point, &PRIMES, FIRST_LARGE_PRIME) {
            return verdict;
        }
    }
}

/// Finds which primes divide the order of one point, the largest first.
struct Search<'a, F: Field> {
    curve: &'a Curve<F>,
    /// The product of those found so far is at least `order` · 2^`shifted_out`.
    order: u32,
    shifted_out: u32,
}

impl<F: Field> Search<'_, F> {
    /// `point` has been multiplied by every prime but `primes`.
    fn visit(&mut self, point: &F::Pair, primes: &[Prime]) -> ControlFlow<bool> {
        match primes {
            _ if self.curve.is_neutral(point).to_bool() => ControlFlow::Continue(()),
            [prime] => self.record(point, *prime),
            _ => self.split(point, primes, primes.len() / 2),
        }
    }

    fn split(&mut self, point: &F::Pair, primes: &[Prime], middle: usize) -> ControlFlow<bool> {
        let (lower, upper) = primes.split_at(middle);
        self.visit(&self.multiple(point, lower), upper)?;
        self.visit(&self.multiple(point, upper), lower)
    }

    fn multiple(&self, point: &F::Pair, primes: &[Prime]) -> F::Pair {
        let mut multiple = *point;
        for &prime in primes {
            self.curve.multiply(&mut multiple, &prime.into());
        }
        multiple
    }

    /// `point` is not neutral, and has been multiplied by every prime but `prime`.
    fn record(&mut self, point: &F::Pair, prime: Prime) -> ControlFlow<bool> {
        // This multiple is the same for every prime, p + 1 times the first point, so once is enough.
        if self.order == 1 && !self.curve.is_neutral(&self.multiple(point, &[prime])).to_bool() {
            return ControlFlow::Break(false);
        }
        self.order *= prime.value;
        let excess = self.order.ilog2().saturating_sub(20);
        self.order >>= excess;
        self.shifted_out += excess;
        if self.order.ilog2() + self.shifted_out >= DECISIVE_BITS {
            return ControlFlow::Break(true);
        }
        ControlFlow::Continue(())
    }
}
