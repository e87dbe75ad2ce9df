//! Multiplication modulo q through the NTT. `tests.rs` computes the bounds that are stated here.

use super::{Poly, Q};
use crate::kernels::Backend;
use crate::kernels::ntt32::{Inputs, Ring};

/// ζ, an element of order 512.
pub(super) const ROOT: i32 = 1753;

pub(super) static RING: Ring = Ring::new(Q, ROOT, Inputs::Any);

/// The most terms of a [`product`].
pub(super) const MOST_TERMS: usize = 8;

/// NTT (algorithm 41), for magnitudes below q. Those of the results are below 5.1q.
pub(crate) fn ntt(backend: Backend, output: &mut Poly, input: &Poly) {
    RING.ntt(backend, output, input);
}

/// NTT⁻¹ (algorithm 42) of the inner product of `row` and `vector`, which are residues or come from [`ntt`].
///
/// The magnitudes of the results are below 0.96q, and below 0.8q for one term. So a single product whose
/// true coefficients are below 0.2q comes out exactly.
pub(crate) fn product(backend: Backend, output: &mut Poly, row: &[Poly], vector: &[Poly]) {
    assert!(row.len() <= MOST_TERMS);
    RING.pointwise(backend, output, row, vector);
    RING.inverse_ntt(backend, output);
}
