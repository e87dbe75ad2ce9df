//! The binding of `scale.s`.

use super::Factor;
use crate::kernels::backend::Neon;
use crate::kernels::haetae::{Bits, N, Poly};

assemble!("aarch64/haetae/scale.s",);

routines! {
    fn haetae_scale(output: &mut Poly, magnitudes: &[u64; N], signs: &Bits, factor: &Factor);
}

pub(super) fn scale(_: Neon, output: &mut Poly, magnitudes: &[u64; N], signs: &Bits, factor: &Factor) {
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { haetae_scale(output, magnitudes, signs, factor) }
}
