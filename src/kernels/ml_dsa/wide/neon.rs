//! The bindings of `unpack.s`.

use super::layout::Layout;
use crate::kernels::backend::Neon;
use crate::kernels::ml_dsa::Poly;

assemble!("aarch64/ml_dsa/unpack.s");

routines! {
    fn ml_dsa_unpack_from_half(poly: &mut Poly, layout: &Layout, width: usize, bytes: &[u8]);
    fn ml_dsa_unpack_in_place(poly: &mut Poly, layout: &Layout) -> u32;
}

pub(super) fn unpack_from_half(_: Neon, poly: &mut Poly, layout: &Layout, bytes: &[u8]) {
    // SAFETY: the token shows that this CPU has NEON, and the one caller has checked the length of `bytes`.
    unsafe { ml_dsa_unpack_from_half(poly, layout, layout.width as usize, bytes) }
}

pub(super) fn unpack_in_place(_: Neon, poly: &mut Poly, layout: &Layout) -> u32 {
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { ml_dsa_unpack_in_place(poly, layout) }
}
