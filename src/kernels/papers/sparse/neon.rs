//! The paper's three kernels in assembly.

use super::Scratch;
use crate::kernels::backend::Neon;
use crate::kernels::ring::Poly;

assemble!("aarch64/papers/sparse.s");

routines! {
    fn sparse_add(window: &mut Poly, dense: &Poly);
    fn sparse_sub(window: &mut Poly, dense: &Poly);
    fn sparse_reduce(sum: &mut Poly, scratch: &Scratch);
}

pub(super) fn add(_: Neon, window: &mut Poly, dense: &Poly) {
    // SAFETY: the `Neon` value shows that the CPU has NEON.
    unsafe { sparse_add(window, dense) }
}

pub(super) fn sub(_: Neon, window: &mut Poly, dense: &Poly) {
    // SAFETY: the `Neon` value shows that the CPU has NEON.
    unsafe { sparse_sub(window, dense) }
}

pub(super) fn reduce(_: Neon, sum: &mut Poly, scratch: &Scratch) {
    // SAFETY: the `Neon` value shows that the CPU has NEON.
    unsafe { sparse_reduce(sum, scratch) }
}
