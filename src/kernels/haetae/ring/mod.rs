//! Multiplication modulo q through the NTT, addition and subtraction.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(neon)]
mod neon;
mod portable;
#[cfg(test)]
mod tests;
mod twiddles;

use super::{Poly, Residues};
use crate::kernels::Backend;

/// Evaluates at the odd powers of 426, in the bit-reversed order that keys use.
///
/// Coefficients must be at most 2^15 in magnitude. The results are not reduced.
pub(crate) fn ntt(backend: Backend, output: &mut Poly, input: &Poly) {
    dispatch!(backend, ntt(output, input));
}

/// Sums the entry-by-entry products of `row` and `vector`, and divides by 2^32 modulo q.
///
/// Each has from 1 to 7 polynomials, which keeps the results within 2^18.
pub(crate) fn pointwise(backend: Backend, output: &mut Poly, row: &[Residues], vector: &[Poly]) {
    assert!(row.len() == vector.len() && (1..=7).contains(&row.len()));
    dispatch!(backend, pointwise(output, row, vector));
}

/// Undoes both [`ntt`] and the division in [`pointwise`].
///
/// Magnitudes must be at most 2^18. Those of the results are at most q/2 + 2^10.
pub(crate) fn inverse_ntt(backend: Backend, poly: &mut Poly) {
    dispatch!(backend, inverse_ntt(poly));
}

/// Adds without reduction.
pub(crate) fn add(backend: Backend, poly: &mut Poly, other: &Poly) {
    dispatch!(backend, add(poly, other));
}

/// Subtracts without reduction.
pub(crate) fn subtract(backend: Backend, poly: &mut Poly, other: &Poly) {
    dispatch!(backend, subtract(poly, other));
}
