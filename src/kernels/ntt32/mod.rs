//! The NTT of Z[X]/(X^256 + 1) in 32-bit lanes, for any prime below 2^23. HAETAE and ML-DSA share it.
//!
//! Every back end does the same butterflies and gives the same unreduced numbers, so the worst cases
//! that `bounds.rs` computes hold for all. Each user states and tests the bounds for its own prime.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(test)]
mod bounds;
#[cfg(neon)]
mod neon;
mod portable;
mod ring;
mod twiddles;

use bytemuck::Pod;
pub(super) use ring::{Inputs, Ring};
pub(crate) use twiddles::{N, Poly};

use super::Backend;

impl Ring {
    /// Evaluates at the odd powers of the root, in bit-reversed order. The results are not reduced.
    pub(super) fn ntt(&self, backend: Backend, output: &mut Poly, input: &Poly) {
        dispatch!(backend, ntt(self, output, input));
    }

    /// Sums the entry-by-entry products of `row` and `vector`, and divides by 2^32 modulo q.
    /// The entries of `row` are `u16` or `i32`.
    pub(super) fn pointwise<T: Pod + Into<i32>>(
        &self,
        backend: Backend,
        output: &mut Poly,
        row: &[[T; N]],
        vector: &[Poly],
    ) {
        assert!(row.len() == vector.len() && !row.is_empty());
        dispatch!(backend, pointwise(self, output, row, vector));
    }

    /// Undoes both [`ntt`](Self::ntt) and the division in [`pointwise`](Self::pointwise).
    pub(super) fn inverse_ntt(&self, backend: Backend, poly: &mut Poly) {
        dispatch!(backend, inverse_ntt(self, poly));
    }
}
