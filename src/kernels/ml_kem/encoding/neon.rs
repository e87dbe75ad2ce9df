//! The bindings of `rounding.s`.

use super::Encoded;
use crate::kernels::backend::Neon;
use crate::kernels::ml_kem::Poly;

assemble!("aarch64/ml_kem/rounding.s");

routines! {
    fn ml_kem_encode(poly: &Poly, bytes: &mut Encoded);
    fn ml_kem_decode(poly: &mut Poly, bytes: &Encoded);
    fn ml_kem_compress(poly: &mut Poly, width: usize, scale: usize);
    fn ml_kem_decompress(poly: &mut Poly, width: usize);
}

pub(super) fn encode(_: Neon, poly: &Poly, bytes: &mut Encoded) {
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { ml_kem_encode(poly, bytes) }
}

pub(super) fn decode(_: Neon, bytes: &Encoded, poly: &mut Poly) {
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { ml_kem_decode(poly, bytes) }
}

pub(super) fn compress(_: Neon, poly: &mut Poly, width: usize, scale: i16) {
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { ml_kem_compress(poly, width, scale as usize) }
}

pub(super) fn decompress(_: Neon, poly: &mut Poly, width: usize) {
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { ml_kem_decompress(poly, width) }
}
