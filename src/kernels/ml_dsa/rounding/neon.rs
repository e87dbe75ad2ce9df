//! The bindings of `rounding.s`.

use super::Step;
use crate::kernels::backend::Neon;
use crate::kernels::ml_dsa::{Fields, Poly};

assemble!("aarch64/ml_dsa/rounding.s");

routines! {
    fn ml_dsa_decompose(high: &mut Fields, poly: &mut Poly, step: &Step);
    fn ml_dsa_make_hints(high: &Fields, low: &mut Poly, step: &Step, shift: &Poly) -> u32;
}

pub(super) fn decompose(_: Neon, high: &mut Fields, poly: &mut Poly, step: Step) {
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { ml_dsa_decompose(high, poly, &step) }
}

pub(super) fn make_hints(_: Neon, low: &mut Poly, shift: &Poly, high: &Fields, step: Step) -> u32 {
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { ml_dsa_make_hints(high, low, &step, shift) }
}
