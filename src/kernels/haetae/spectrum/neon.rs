//! The bindings and tables of `spectrum.s`.

use super::roots::{ROOTS, TWIDDLES};
use super::{Complex, Largest, Powers, Scratch};
use crate::kernels::backend::Neon;
use crate::kernels::haetae::Poly;

assemble!("aarch64/haetae/spectrum.s",);

routines! {
    fn haetae_add_powers(
        powers: &mut Powers,
        poly: &Poly,
        scratch: &mut Scratch,
        roots: &Complex,
        twiddles: &Complex,
    );
    fn haetae_largest_powers(largest: &mut Largest, powers: &Powers);
}

/// The twiddles with 31 fractional bits, as SQRDMULH takes them.
static WIDE_TWIDDLES: Complex = {
    let mut twiddles = TWIDDLES;
    let mut parts = twiddles.as_flattened_mut();
    while let [part, rest @ ..] = parts {
        *part = part.saturating_mul(1 << 15);
        parts = rest;
    }
    twiddles
};

pub(super) fn add_powers(_: Neon, powers: &mut Powers, poly: &Poly, scratch: &mut Scratch) {
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { haetae_add_powers(powers, poly, scratch, &ROOTS, &WIDE_TWIDDLES) }
}

pub(super) fn largest(_: Neon, output: &mut Largest, powers: &Powers) {
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { haetae_largest_powers(output, powers) }
}
