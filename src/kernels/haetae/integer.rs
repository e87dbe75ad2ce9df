//! Products over the integers.

use super::{N, Poly};
use crate::kernels::secret::Wiped;

/// A polynomial with coefficients in [−2, 2], after its own negation. Its product with X^i is the
/// window of 256 entries that starts at 256 − i.
pub(crate) type Rotations = [i8; 2 * N];

pub(crate) fn rotations(output: &mut Rotations, poly: &Poly) {
    for (j, &coefficient) in poly.iter().enumerate() {
        (output[j], output[N + j]) = (-coefficient as i8, coefficient as i8);
    }
}

vectorised! {
    /// The sum of the products of corresponding coefficients, which must fit.
    pub(crate) fn inner_product(a: &[Poly], b: &[Poly]) -> i64 {
        a.as_flattened().iter().zip(b.as_flattened()).map(|(&a, &b)| i64::from(a) * i64::from(b)).sum()
    }

    /// Multiplies by the sum of X^i for i in `exponents`, which are public, and negates the product
    /// if `negation` is −1 rather than 0.
    pub(crate) fn sparse_product(output: &mut Poly, poly: &Rotations, exponents: &[u8], negation: i32) {
        /// How many coefficients of [−2, 2] can be added in a byte.
        const TERMS: usize = 63;
        /// Few enough bytes to stay in vector registers.
        const WIDTH: usize = 128;
        let mut partial = Wiped::<[i8; WIDTH]>::zeroed();
        output.fill(0);
        for exponents in exponents.chunks(TERMS) {
            for (part, output) in output.as_chunks_mut::<WIDTH>().0.iter_mut().enumerate() {
                let mut sums = [0i8; WIDTH];
                for &exponent in exponents {
                    let window = &poly[part * WIDTH + N - usize::from(exponent)..][..WIDTH];
                    sums.iter_mut().zip(window).for_each(|(sum, term)| *sum = sum.wrapping_add(*term));
                }
                *partial = sums;
                for (output, &sum) in output.iter_mut().zip(&*partial) {
                    *output += (i32::from(sum) ^ negation) - negation;
                }
            }
        }
    }
}
