//! The binding of `rotations.s`.

use super::Rotations;
use crate::kernels::backend::Neon;
use crate::kernels::ntt32::N;

assemble!("aarch64/rotations.s");

routines! {
    variable_time fn rotations_sum(sums: &mut [i8; N], poly: &Rotations, exponents: &[u8], count: usize);
}

/// Only the exponents steer addresses.
pub(super) fn sum(_: Neon, sums: &mut [i8; N], poly: &Rotations, exponents: &[u8]) {
    if exponents.is_empty() {
        return sums.fill(0);
    }
    // SAFETY: the token shows that this CPU has NEON, and there is an exponent to start with.
    unsafe { rotations_sum(sums, poly, exponents, exponents.len()) }
}
