//! The bindings of `rounding.s`.

use crate::kernels::backend::Neon;
use crate::kernels::ml_kem::Poly;

assemble!("aarch64/ml_kem/rounding.s");

routines! {
    fn ml_kem_reduce(poly: &mut Poly);
    fn ml_kem_compress(poly: &mut Poly, width: usize, scale: usize);
    fn ml_kem_decompress(poly: &mut Poly, width: usize);
}

pub(super) fn reduce(_: Neon, poly: &mut Poly) {
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { ml_kem_reduce(poly) }
}

pub(super) fn compress(_: Neon, poly: &mut Poly, width: usize, scale: i16) {
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { ml_kem_compress(poly, width, scale as usize) }
}

pub(super) fn decompress(_: Neon, poly: &mut Poly, width: usize) {
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { ml_kem_decompress(poly, width) }
}
