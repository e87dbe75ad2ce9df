//! The bindings of `rounding.s`.

use super::Step;
use crate::kernels::backend::Neon;
use crate::kernels::haetae::{N, Poly, Residues};

assemble!("aarch64/haetae/rounding.s",);

routines! {
    fn haetae_reduce(output: &mut Residues, input: &Poly);
    fn haetae_split_low_bit(b: &mut Poly, error: &mut Poly);
    fn haetae_high_parts(output: &mut Poly, half: &Poly, parity: &Poly, step_bits: u32);
    fn haetae_use_hints(high: &mut Poly, half: &mut Poly, parity: &Poly, hints: &[i8; N], step_bits: u32);
}

pub(super) fn reduce(_: Neon, output: &mut Residues, input: &Poly) {
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { haetae_reduce(output, input) }
}

pub(super) fn split_low_bit(_: Neon, b: &mut Poly, error: &mut Poly) {
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { haetae_split_low_bit(b, error) }
}

pub(super) fn high_parts(_: Neon, output: &mut Poly, half: &Poly, parity: &Poly, step: Step) {
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { haetae_high_parts(output, half, parity, step.bits) }
}

pub(super) fn use_hints(
    _: Neon,
    high: &mut Poly,
    half: &mut Poly,
    parity: &Poly,
    hints: &[i8; N],
    step: Step,
) {
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { haetae_use_hints(high, half, parity, hints, step.bits) }
}
