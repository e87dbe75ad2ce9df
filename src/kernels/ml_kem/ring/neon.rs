//! The bindings of `ntt.s` and `products.s`.

use super::Factor;
use super::twiddles::vector::{FORWARD, INVERSE, Passes};
use super::twiddles::{RADIX, TWISTS, Twists};
use crate::kernels::backend::Neon;
use crate::kernels::ml_kem::Poly;

assemble!("aarch64/ml_kem/ntt.s", "aarch64/ml_kem/products.s");

routines! {
    fn ml_kem_ntt(poly: &mut Poly, twiddles: &Passes);
    fn ml_kem_inverse_ntt(poly: &mut Poly, twiddles: &Passes);
    fn ml_kem_prepare(factor: &mut Factor, transform: &Poly, twists: &Twists, radix: &[i16; 2]);
    fn ml_kem_inner_product(sum: &mut Poly, row: &[Poly], factors: &[Factor], rank: usize);
}

pub(super) fn ntt(_: Neon, poly: &mut Poly) {
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { ml_kem_ntt(poly, &FORWARD) }
}

pub(super) fn inverse_ntt(_: Neon, poly: &mut Poly) {
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { ml_kem_inverse_ntt(poly, &INVERSE) }
}

pub(super) fn prepare(_: Neon, transform: &Poly, factor: &mut Factor) {
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { ml_kem_prepare(factor, transform, &TWISTS, &[RADIX.value, RADIX.quotient]) }
}

pub(super) fn inner_product<const K: usize>(_: Neon, row: &[Poly; K], factors: &[Factor; K], sum: &mut Poly) {
    const { assert!(K >= 2) };
    // SAFETY: the token shows that this CPU has NEON, and both arrays have `K` entries, at least two.
    unsafe { ml_kem_inner_product(sum, row, factors, K) }
}
