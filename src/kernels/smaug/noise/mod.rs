//! The discrete Gaussian noise of key generation.

#[cfg(target_arch = "x86_64")]
mod avx2;

use crate::kernels::Backend;
#[cfg(any(target_arch = "aarch64", target_arch = "x86_64"))]
use crate::kernels::backend::Isa;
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
    match backend.isa() {
        // SAFETY: the back end shows that the CPU has AVX2.
        #[cfg(target_arch = "x86_64")]
        Isa::Avx2(_) => unsafe { avx2::noise(bytes, poly) },
        // SAFETY: the back end shows that the CPU has NEON.
        #[cfg(target_arch = "aarch64")]
        Isa::Neon(_) => unsafe { smaug_noise(bytes, poly) },
        _ => portable(bytes, poly),
    }
}

#[cfg(target_arch = "aarch64")]
assemble!("aarch64/smaug_noise.s");

#[cfg(target_arch = "aarch64")]
routines! {
    fn smaug_noise(bytes: &[u8; NOISE_BYTES], poly: &mut Poly);
}

fn portable(bytes: &[u8; NOISE_BYTES], poly: &mut Poly) {
    for (planes, values) in bytes.as_chunks::<10>().0.iter().zip(poly.as_chunks_mut::<8>().0) {
        let [low @ .., ninth, sign] = *planes;
        let low = transpose_bits(u64::from_le_bytes(low)).to_le_bytes();
        for (n, value) in values.iter_mut().enumerate() {
            let x = u16::from(low[n]) | u16::from((ninth >> n) & 1) << 8;
            let magnitude: u16 = STEPS.iter().map(|step| step.wrapping_sub(x) >> 15).sum();
            let negative = u16::from((sign >> n) & 1).wrapping_neg();
            *value = (magnitude ^ negative).wrapping_sub(negative);
        }
    }
}

/// Bit j of byte i becomes bit i of byte j.
fn transpose_bits(mut bits: u64) -> u64 {
    for (distance, mask) in SWAPS {
        let swapped = (bits ^ (bits >> distance)) & mask;
        bits ^= swapped ^ (swapped << distance);
    }
    bits
}
