//! The paper's evaluation and interpolation in assembly.

use super::{INVERSE_OF_3, INVERSE_OF_9, INVERSE_OF_15, Points, Product, Values};
use crate::kernels::backend::Neon;
use crate::kernels::ring::Poly;

assemble!("aarch64/papers/toom_evaluate.s", "aarch64/papers/toom_interpolate.s");

routines! {
    fn toom_evaluate_interleaved(points: &mut Points, factor: &Poly);
    fn toom_evaluate_neon(points: &mut Points, factor: &Poly);
    fn toom_interpolate(product: &mut Product, values: &Values, constants: &[u16; 8]);
}

static CONSTANTS: [u16; 8] = [INVERSE_OF_3, INVERSE_OF_9, INVERSE_OF_15, 65, 20, 0, 0, 0];

pub(super) fn evaluate_interleaved(_: Neon, points: &mut Points, factor: &Poly) {
    // SAFETY: the `Neon` value shows that the CPU has NEON.
    unsafe { toom_evaluate_interleaved(points, factor) }
}

pub(super) fn evaluate(_: Neon, points: &mut Points, factor: &Poly) {
    // SAFETY: the `Neon` value shows that the CPU has NEON.
    unsafe { toom_evaluate_neon(points, factor) }
}

pub(super) fn interpolate(_: Neon, product: &mut Product, values: &Values) {
    // SAFETY: the `Neon` value shows that the CPU has NEON.
    unsafe { toom_interpolate(product, values, &CONSTANTS) }
}
