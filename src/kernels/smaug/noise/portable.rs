//! The noise of eight coefficients at a time, in a 64-bit word.

use super::{NOISE_BYTES, STEPS, SWAPS};
use crate::kernels::ring::Poly;

pub(super) fn noise(bytes: &[u8; NOISE_BYTES], poly: &mut Poly) {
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
