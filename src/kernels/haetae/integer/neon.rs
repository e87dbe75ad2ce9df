//! The binding of `sparse.s`.

use super::Rotations;
use crate::kernels::backend::Neon;
use crate::kernels::haetae::N;

assemble!("aarch64/haetae/sparse.s",);

routines! {
    variable_time fn haetae_sparse_sums(sums: &mut [i8; N], poly: &Rotations, exponents: &[u8], count: usize);
}

/// Only the exponents steer addresses.
pub(super) fn sparse_sums(_: Neon, sums: &mut [i8; N], poly: &Rotations, exponents: &[u8]) {
    assert!(!exponents.is_empty());
    // SAFETY: the token shows that this CPU has NEON, and there is an exponent to start with.
    unsafe { haetae_sparse_sums(sums, poly, exponents, exponents.len()) }
}
