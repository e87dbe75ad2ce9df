//! Four-way Toom-Cook multiplication for Saber, as Song, Kim and Seo (2021) optimise it.
//!
//! A factor is split into four parts of 64 coefficients and evaluated at seven points. The seven
//! pairs of values are multiplied, and the product is interpolated from the results. Lanes wrap
//! modulo 2^16 and interpolation divides by 8, so a product is right modulo 2^13.

mod karatsuba;
#[cfg(neon)]
mod neon;
mod plain;
#[cfg(test)]
mod tests;

use crate::kernels::Backend;
use crate::kernels::ring::Poly;

/// A factor at 0, 1, -1, 1/2, -1/2, 2 and infinity. The values at the halves are scaled by 8.
pub(crate) type Points = [[u16; 64]; 7];

/// The product at the same points. Each row has 127 coefficients and a final zero.
pub(crate) type Values = [[u16; 128]; 7];

/// The product before it is reduced modulo x^256 + 1.
pub(crate) type Product = [u16; 512];

/// How to evaluate and interpolate. Without NEON, every method is the plain one.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Evaluator {
    /// What the compiler makes of plain loops.
    Plain,
    /// The paper's: evaluation in NEON and general registers at once.
    Interleaved,
    /// The paper's, but evaluating in NEON alone.
    NeonOnly,
}

const INVERSE_OF_3: u16 = inverse(3);
const INVERSE_OF_9: u16 = inverse(9);
const INVERSE_OF_15: u16 = inverse(15);

/// The odd numbers modulo 2^16 have orders that divide 2^14.
const fn inverse(odd: u16) -> u16 {
    odd.wrapping_pow((1 << 14) - 1)
}

impl Evaluator {
    /// Methods may differ in whether they first cut a coefficient to the 13 bits that matter.
    pub(crate) fn evaluate(self, backend: Backend, points: &mut Points, factor: &Poly) {
        dispatch!(backend, {
            Neon(cpu) if matches!(self, Self::Interleaved) => neon::evaluate_interleaved(cpu, points, factor),
            Neon(cpu) if matches!(self, Self::NeonOnly) => neon::evaluate(cpu, points, factor),
            _ => plain::evaluate(points, factor),
        })
    }

    pub(crate) fn interpolate(self, backend: Backend, product: &mut Product, values: &Values) {
        dispatch!(backend, {
            Neon(cpu) if matches!(self, Self::Interleaved | Self::NeonOnly) => neon::interpolate(cpu, product, values),
            _ => plain::interpolate(product, values),
        })
    }

    /// Adds `a * b` modulo x^256 + 1 to `sum`, whose low 13 bits are then right.
    pub(crate) fn multiply_add(self, backend: Backend, sum: &mut Poly, a: &Poly, b: &Poly) {
        let (mut a_points, mut b_points) = ([[0; 64]; 7], [[0; 64]; 7]);
        self.evaluate(backend, &mut a_points, a);
        self.evaluate(backend, &mut b_points, b);
        let mut values = [[0; 128]; 7];
        for ((value, a), b) in values.iter_mut().zip(&a_points).zip(&b_points) {
            karatsuba::multiply(value, a, b);
        }
        let mut product = [0; 512];
        self.interpolate(backend, &mut product, &values);
        for (i, sum) in sum.iter_mut().enumerate() {
            *sum = sum.wrapping_add(product[i]).wrapping_sub(product[i + 256]);
        }
    }
}
