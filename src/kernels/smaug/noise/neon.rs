//! The binding of `smaug_noise.s`.

use super::NOISE_BYTES;
use crate::kernels::backend::Neon;
use crate::kernels::ring::Poly;

assemble!("aarch64/smaug_noise.s");

routines! {
    fn smaug_noise(bytes: &[u8; NOISE_BYTES], poly: &mut Poly);
}

pub(super) fn noise(_: Neon, bytes: &[u8; NOISE_BYTES], poly: &mut Poly) {
    // SAFETY: the token shows that this CPU has NEON.
    unsafe { smaug_noise(bytes, poly) }
}
