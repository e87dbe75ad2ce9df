//! The number-theoretic transform, and products of transforms (FIPS 203, section 4.3).

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(test)]
mod bounds;
#[cfg(neon)]
mod neon;
mod portable;
#[cfg(test)]
mod tests;
mod twiddles;

use super::{N, Poly};
use crate::kernels::Backend;

/// The most products that [`inner_product`] adds up.
const MAX_RANK: usize = 4;

/// 1/q modulo 2^16.
const Q_INVERSE: i16 = -3327;

/// A transform that is ready to multiply several others.
///
/// Modulo X^2 - γ, (a0 + a1 X)(b0 + b1 X) has the coefficients (a0, a1)·(b0, γ b1) and (a0, a1)·(b1, b0).
/// For each run of 16 coefficients this holds the first right-hand pairs and then the second, all times
/// the 2^16 that Montgomery's reduction takes away.
pub(crate) type Factor = [[[i16; 16]; 2]; N / 16];

/// Algorithm 9. Takes coefficients of at most q in size, and gives less than 8q.
pub(crate) fn ntt(backend: Backend, poly: &mut Poly) {
    dispatch!(backend, ntt(poly));
}

/// Algorithm 10. Takes coefficients of at most q in size, and gives the same.
pub(crate) fn inverse_ntt(backend: Backend, poly: &mut Poly) {
    dispatch!(backend, inverse_ntt(poly));
}

/// Makes a [`Factor`] of any transform.
pub(crate) fn prepare(backend: Backend, transform: &Poly, factor: &mut Factor) {
    dispatch!(backend, prepare(transform, factor));
}

/// The sum of the products (algorithm 11) of `row`, whose coefficients are below 2^12 in size, and
/// `factors`. Gives coefficients of at most q in size.
pub(crate) fn inner_product<const K: usize>(
    backend: Backend,
    row: &[Poly; K],
    factors: &[Factor; K],
    sum: &mut Poly,
) {
    const { assert!(K <= MAX_RANK) };
    dispatch!(backend, inner_product(row, factors, sum));
}

/// Adds without reducing, so the sums must fit in 16 bits.
pub(crate) fn add(sum: &mut Poly, term: &Poly) {
    sum.iter_mut().zip(term).for_each(|(sum, term)| *sum += term);
}

/// Subtracts without reducing, so the differences must fit in 16 bits.
pub(crate) fn subtract(difference: &mut Poly, term: &Poly) {
    difference.iter_mut().zip(term).for_each(|(difference, term)| *difference -= term);
}
