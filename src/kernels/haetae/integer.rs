//! Products over the integers.

use super::{N, Poly};
use crate::kernels::Backend;
use crate::kernels::rotations::{Rotations, sum};
use crate::kernels::secret::Wiped;

/// For coefficients in [−2, 2].
pub(crate) fn rotations(output: &mut Rotations, poly: &Poly) {
    for (j, &coefficient) in poly.iter().enumerate() {
        (output[j], output[N + j]) = (-coefficient as i8, coefficient as i8);
    }
}

/// Multiplies by the sum of X^i for i in `exponents`, which are public, and negates the product
/// if `negation` is −1 rather than 0.
pub(crate) fn sparse_product(
    backend: Backend,
    output: &mut Poly,
    poly: &Rotations,
    exponents: &[u8],
    negation: i32,
) {
    /// How many coefficients of [−2, 2] can be added in a byte.
    const TERMS: usize = 63;
    let mut sums = Wiped::<[i8; N]>::zeroed();
    output.fill(0);
    for exponents in exponents.chunks(TERMS) {
        sum(backend, &mut sums, poly, exponents);
        add_signed(backend, output, &sums, negation as i8);
    }
}

vectorised! {
    /// The sum of the products of corresponding coefficients, which must fit.
    pub(crate) fn inner_product(a: &[Poly], b: &[Poly]) -> i64 {
        a.as_flattened().iter().zip(b.as_flattened()).map(|(&a, &b)| i64::from(a) * i64::from(b)).sum()
    }

    fn add_signed(output: &mut Poly, terms: &[i8; N], negation: i8) {
        for (output, term) in output.iter_mut().zip(terms) {
            *output += i32::from((term ^ negation) - negation);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::vec::Vec;

    use super::*;
    use crate::kernels::testing::{agreed, polys};

    #[test]
    fn sparse_products_are_negacyclic_and_never_overflow() {
        for (poly, stride) in polys(-2..=2).into_iter().zip([1, 2, 3, 5, 255, 256].into_iter().cycle()) {
            let (exponents, mut rotated) = (Vec::from_iter((0..=255).step_by(stride)), [0; 2 * N]);
            rotations(&mut rotated, &poly);
            for (negation, sign) in [(0, 1), (-1, -1)] {
                let product = agreed([7; N], |backend, output| {
                    sparse_product(backend, output, &rotated, &exponents, negation)
                });
                for (j, &x) in product.iter().enumerate() {
                    let term = |i: usize| if i <= j { poly[j - i] } else { -poly[N + j - i] };
                    assert_eq!(x, sign * exponents.iter().map(|&i| term(i.into())).sum::<i32>());
                }
            }
        }
    }
}
