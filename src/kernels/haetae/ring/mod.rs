//! Multiplication modulo q through the NTT, addition and subtraction.

#[cfg(neon)]
mod neon;
#[cfg(test)]
mod tests;

use super::{Poly, Q, Residues};
use crate::kernels::Backend;
use crate::kernels::ntt32::{Inputs, Ring};

/// An element of order 512.
const ROOT: i32 = 426;

static RING: Ring = Ring::new(Q, ROOT, Inputs::Short);

/// Evaluates at the odd powers of 426, in the bit-reversed order that keys use.
///
/// Coefficients must be at most 2^15 in magnitude. The results are not reduced.
pub(crate) fn ntt(backend: Backend, output: &mut Poly, input: &Poly) {
    RING.ntt(backend, output, input);
}

/// Sums the entry-by-entry products of `row` and `vector`, and divides by 2^32 modulo q.
///
/// Each has from 1 to 7 polynomials, which keeps the results within 2^18.
pub(crate) fn pointwise(backend: Backend, output: &mut Poly, row: &[Residues], vector: &[Poly]) {
    assert!(row.len() == vector.len() && (1..=7).contains(&row.len()));
    RING.pointwise(backend, output, row, vector);
}

/// Undoes both [`ntt`] and the division in [`pointwise`].
///
/// Magnitudes must be at most 2^18. Those of the results are at most q/2 + 2^10.
pub(crate) fn inverse_ntt(backend: Backend, poly: &mut Poly) {
    RING.inverse_ntt(backend, poly);
}

vectorised! {
    /// Adds without reduction.
    pub(crate) fn add(poly: &mut Poly, other: &Poly) where neon {
        poly.iter_mut().zip(other).for_each(|(a, b)| *a += b);
    }

    /// Subtracts without reduction.
    pub(crate) fn subtract(poly: &mut Poly, other: &Poly) where neon {
        poly.iter_mut().zip(other).for_each(|(a, b)| *a -= b);
    }
}
