//! Short polynomials whose coefficients are pairs, so two polynomials at a time. The constant term is first.

use core::ops::Range;

use bytemuck::Zeroable;

use super::primes::MOST_GIANTS;
use crate::kernels::field::Field;

/// Multiplies out `factors`, of `TERMS` coefficients each, in a balanced tree and in place.
pub(super) fn expand<F: Field, const TERMS: usize>(f: F, factors: &mut [[F::Pair; TERMS]]) -> &[F::Pair] {
    let terms = (TERMS - 1) * factors.len() + 1;
    if factors.len() > 1 {
        let (left, right) = factors.split_at_mut(factors.len() / 2);
        let second = TERMS * left.len();
        let (short, long) = (expand(f, left).len(), expand(f, right).len());
        multiply(f, factors.as_flattened_mut(), 0..short, second..second + long);
    }
    &factors.as_flattened()[..terms]
}

/// Writes the product of two polynomials in `buffer` over its start. Karatsuba's identity on every
/// two positions makes that n(n + 1)/2 products for n terms each.
#[inline(never)]
fn multiply<F: Field>(f: F, buffer: &mut [F::Pair], short: Range<usize>, long: Range<usize>) {
    let (short, long) = (&buffer[short], &buffer[long]);
    let product = &mut [F::Pair::zeroed(); 2 * MOST_GIANTS + 1][..short.len() + long.len() - 1];
    let mut diagonal = [F::Pair::zeroed(); MOST_GIANTS + 1];
    for (i, a) in short.iter().enumerate() {
        diagonal[i] = f.mul(a, &long[i]);
        product[2 * i] = diagonal[i];
        for j in 0..i {
            let mixed = f.mul(&f.sub(a, &short[j]), &f.sub(&long[j], &long[i]));
            product[i + j] = f.add(&f.add(&product[i + j], &mixed), &f.add(&diagonal[i], &diagonal[j]));
        }
    }
    for (i, a) in short.iter().enumerate() {
        for (j, b) in long.iter().enumerate().skip(short.len()) {
            product[i + j] = f.add(&product[i + j], &f.mul(a, b));
        }
    }
    buffer[..product.len()].copy_from_slice(product);
}

/// Horner's rule at `x`, except that the last multiplication is by `last`. There are two terms or more.
pub(super) fn evaluate<F: Field>(f: F, coefficients: &[F::Pair], x: &F::Pair, last: &F::Pair) -> F::Pair {
    let degree = coefficients.len() - 1;
    let mut value = coefficients[degree];
    for (power, coefficient) in coefficients[..degree].iter().enumerate().rev() {
        value = f.add(&f.mul(&value, if power == 0 { last } else { x }), coefficient);
    }
    value
}
