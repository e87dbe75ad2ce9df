//! The Gaussian sampler in plain Rust.

use super::tables::{EXPONENTIAL, THRESHOLDS};
use super::{BATCH, Candidate, Samples};
use crate::kernels::haetae::signs::Signs;

/// `COUNT` bytes of a candidate, at most eight, as a number.
#[inline(always)]
fn field<const COUNT: usize>(candidate: &Candidate, start: usize) -> u64 {
    let mut bytes = [0; 8];
    bytes[..COUNT].copy_from_slice(&candidate[start..start + COUNT]);
    u64::from_le_bytes(bytes)
}

/// Counts the thresholds below each candidate's u.
pub(super) fn search(integers: &mut [u8; BATCH], candidates: &[Candidate; BATCH]) {
    /// Three limbs of this size hold 83 bits, and their differences fit 32-bit lanes.
    const LIMB_BITS: u32 = 28;
    const fn limbs(value: u128) -> [i32; 3] {
        let mask = (1 << LIMB_BITS) - 1;
        [
            value as i32 & mask,
            (value >> LIMB_BITS) as i32 & mask,
            (value >> (2 * LIMB_BITS)) as i32 & (mask >> 1),
        ]
    }
    /// The table by limb, padded to whole vectors with a threshold that no u exceeds.
    static COLUMNS: [[i32; THRESHOLDS.len().next_multiple_of(8)]; 3] = {
        let mut columns = [[1 << LIMB_BITS; _]; 3];
        let mut index = 0;
        while index < THRESHOLDS.len() {
            [columns[0][index], columns[1][index], columns[2][index]] = limbs(THRESHOLDS[index]);
            index += 1;
        }
        columns
    };

    let signs = Signs::new();
    for (integer, candidate) in integers.iter_mut().zip(candidates) {
        let u = limbs(u128::from(field::<8>(candidate, 0)) | u128::from(field::<3>(candidate, 8)) << 64);
        let borrows = (0..COLUMNS[0].len())
            .map(|index| (0..3).fold(0, |borrow, limb| signs.mask(COLUMNS[limb][index] - u[limb] + borrow)));
        *integer = -borrows.sum::<i32>() as u8;
    }
}

/// About 2^48·exp(−t/2^48), by Horner's rule with each product rounded up.
#[inline(always)]
fn exponential(t: u64) -> i64 {
    // Rounding the negated value down is rounding the value up. The shifts add up to 64 − 48.
    let factor = i128::from((t << 15) as i64);
    let step = |negated: i64, coefficient| ((i128::from(negated << 1) * factor) >> 64) as i64 - coefficient;
    -EXPONENTIAL.iter().rev().fold(0, step)
}

/// Fills in all that follows from the integer parts.
pub(super) fn finish(samples: &mut Samples, candidates: &[Candidate; BATCH]) {
    let signs = Signs::new();
    for (index, candidate) in candidates.iter().enumerate() {
        // G in limbs of 24, 24 and 32 bits.
        let whole = u64::from(samples.integer[index]) << 24;
        let (g0, g1) = (field::<3>(candidate, 17), field::<3>(candidate, 20));
        let g2 = field::<3>(candidate, 23) | whole;
        let magnitude = ((g0 + (1 << 15)) >> 16) + (g1 << 8) + (g2 << 32);

        // ⌊G²/2^72⌋ is high·2^24 + low.
        let mut low = ((g0 * g0) >> 24) + 2 * g0 * g1;
        low = (low >> 24) + g1 * g1 + 2 * g0 * g2;
        low = (low >> 24) + 2 * g1 * g2;
        let high = g2 * g2;
        let t = (high - whole * whole + (low >> 24) + (1 << 8)) >> 9;

        // The top bit of each says whether its condition holds.
        let v = field::<6>(candidate, 11);
        let below = ((v & !1) as i64 - exponential(t)) as u64;
        let nonzero_or_odd = magnitude | magnitude.wrapping_neg() | v << 63;

        samples.magnitude[index] = magnitude;
        samples.square_high[index] = high;
        samples.square_low[index] = low >> 4;
        samples.accepted[index] = i64::from(signs.mask(((below & nonzero_or_odd) >> 32) as i32)) as u64;
    }
}
