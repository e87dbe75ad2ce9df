//! The discrete Gaussian noise of key generation.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(neon)]
mod neon;
mod portable;

use crate::kernels::Backend;
use crate::kernels::ring::Poly;

pub(crate) const NOISE_BYTES: usize = 320;

/// The magnitude of a coefficient is the number of these that its nine bits exceed.
const STEPS: [u16; 3] = [190, 437, 504];

/// Transposing 8 × 8 bits: each step swaps the bits under a mask with those a distance above them.
const SWAPS: [(u32, u64); 3] = [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0xf0f0_f0f0)];

/// No coefficient is larger.
pub(crate) const NOISE_BOUND: u16 = STEPS.len() as u16;

/// Each ten bytes are the bit planes of eight coefficients: nine for the magnitude, then the sign.
pub(crate) fn noise(backend: Backend, bytes: &[u8; NOISE_BYTES], poly: &mut Poly) {
    dispatch!(backend, noise(bytes, poly));
}
