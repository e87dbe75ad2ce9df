//! The bindings of `sums.s`.

use crate::kernels::backend::Neon;
use crate::kernels::haetae::Poly;

assemble!("aarch64/haetae/sums.s");

routines! {
    fn haetae_add(poly: &mut Poly, other: &Poly);
    fn haetae_subtract(poly: &mut Poly, other: &Poly);
}

pub(super) fn add(_: Neon, poly: &mut Poly, other: &Poly) {
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { haetae_add(poly, other) }
}

pub(super) fn subtract(_: Neon, poly: &mut Poly, other: &Poly) {
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { haetae_subtract(poly, other) }
}
